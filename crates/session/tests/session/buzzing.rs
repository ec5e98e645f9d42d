//! The few seconds after a buzz.

use on_target_engine::Colour::{Blue, Red};
use on_target_engine::countdown::{Answer, Move};
use on_target_session::games::countdown::Countdown;
use on_target_session::{Timer, UiInput};
use on_target_test_support::device::FakeDevice;
use on_target_test_support::playing::{CONUNDRUM, Tab};

fn open_and_buzz<'a>(settings: &str, device: &'a FakeDevice) -> Tab<'a> {
    let mut tab = Tab::open(&format!("{CONUNDRUM}&{settings}"), device);
    tab.play_next_move();
    tab.handle_input(Move::Buzz(Blue));
    tab
}

fn run_clock(tab: &mut Tab, seconds: u64) {
    for _ in 0..4 * seconds {
        tab.device.advance_time(250);
        tab.handle_input(Timer::Clock);
    }
}

#[test]
fn buzz_timeout_passes_conundrum_to_opponent() {
    let device = FakeDevice::new();
    let mut tab = open_and_buzz("opponent=human", &device);
    run_clock(&mut tab, 4);
    assert_eq!(tab.session.get_seconds_to_answer(), Some(2));
    tab.handle_input(UiInput::SetText("c".into()));
    run_clock(&mut tab, 35);
    let round = tab.session.game::<Countdown>().unwrap().game.round();
    assert_eq!((round.dropped_out(Blue), round.was_late(Blue)), (Some(&Answer::Pass), true));
    assert!(
        tab.session.game::<Countdown>().unwrap().may_buzz(Red) && tab.session.ui().text.is_empty()
    );
}

#[test]
fn typing_extends_buzz_deadline_and_complete_word_is_submitted() {
    let device = FakeDevice::new();
    let mut tab = open_and_buzz("opponent=human", &device);
    for letters in 1..=9 {
        run_clock(&mut tab, 2);
        tab.handle_input(UiInput::SetText("countless"[..letters].into()));
    }
    run_clock(&mut tab, 10);
    assert_eq!(tab.session.game::<Countdown>().unwrap().game.round().points(Blue), 10);
}

#[test]
fn wrong_answer_is_final_and_pass_is_not_a_timeout() {
    let device = FakeDevice::new();
    let mut tab = open_and_buzz("opponent=human", &device);
    tab.submit_text("lesscount");
    assert_eq!(
        tab.session.game::<Countdown>().unwrap().game.round().dropped_out(Blue),
        Some(&Answer::Wrong)
    );
    let mut tab = open_and_buzz("clock=30", &device);
    tab.handle_input(Move::Pass);
    assert!(
        tab.session.is_over()
            && !tab.session.game::<Countdown>().unwrap().game.round().was_late(Blue)
    );
}
