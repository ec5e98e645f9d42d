use on_target_engine::SeededRng;
use on_target_formats::activity::Activity;
use on_target_lms::{ActivityRunner, Launch, Stage};
use on_target_session::{Device, Input, Session, dispatch_game};

use super::strategy::StudentStrategy;
use crate::activity_tab::ActivityTab;
use crate::device::FakeDevice;
use crate::playing::choose_next_input;

impl ActivityTab<'_> {
    /// Returns the text of the submission's envelope.
    pub fn submit_as(&mut self, name: &str) -> String {
        self.runner.set_student_name(name, self.device).unwrap();
        self.runner.create_submission().encode().unwrap().as_str().into()
    }
}

/// A device whose seeds differ from those of any other `student_index`.
pub fn create_student_device(student_index: usize) -> FakeDevice {
    let device = FakeDevice::new();
    (0..4 * student_index).for_each(|_| _ = device.generate_seed());
    device
}

/// Plays every round, with `random_percent` of the inputs chosen at random.
pub fn play_activity<'a>(
    activity: &Activity,
    random_percent: u32,
    rng: &mut SeededRng,
    device: &'a FakeDevice,
) -> ActivityTab<'a> {
    let mut runner = ActivityRunner::open(activity.clone(), Launch::Standalone, device);
    while let Stage::Round(mut session) = runner.get_stage(device) {
        while runner.attempt().marks().len() == runner.attempt().round_index() {
            device.advance_time(rng.between(300, 15_000) as u64);
            let inputs = if rng.below(100) < random_percent {
                choose_random_inputs(&session, rng)
            } else {
                choose_best_inputs(&session, device)
            };
            for input in inputs {
                runner.handle_input(&mut session, input, device);
            }
        }
        runner.advance_round(device);
    }
    ActivityTab { device, runner }
}

fn choose_best_inputs(session: &Session, device: &FakeDevice) -> Vec<Input> {
    dispatch_game!(session.link(), G => session.game::<G>().unwrap().choose_best_inputs())
        .unwrap_or_else(|| vec![choose_next_input(session, device)])
}

fn choose_random_inputs(session: &Session, rng: &mut SeededRng) -> Vec<Input> {
    match rng.below(6) {
        0 => vec![Input::Hint],
        1 => vec![Input::Undo, Input::TogglePause, Input::TogglePause],
        variant => dispatch_game!(session.link(), G => {
            session.game::<G>().unwrap().choose_random_inputs(variant, rng)
        }),
    }
}
