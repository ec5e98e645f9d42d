//! Drives an activity as its screen would.

use on_target_lms::{ActivityRunner, DeliveryStatus, Launch, Stage};
use on_target_session::{Device, Input, Session, SessionEvent, Timer, UiInput};

use crate::device::FakeDevice;
use crate::playing::{CONUNDRUM, METHOD, NUMBERS, create_activity};

/// A tab with an activity open.
pub struct ActivityTab<'a> {
    pub device: &'a FakeDevice,
    pub runner: ActivityRunner,
}

impl<'a> ActivityTab<'a> {
    /// The activity has two rounds, whose answers are [`METHOD`] and "countless".
    pub fn open(launch: Launch, device: &'a FakeDevice) -> Self {
        Self::open_rounds(&[NUMBERS, CONUNDRUM], launch, device)
    }

    pub fn open_rounds(rounds: &[&str], launch: Launch, device: &'a FakeDevice) -> Self {
        Self { device, runner: ActivityRunner::open(create_activity(rounds), launch, device) }
    }

    pub fn get_session(&self) -> Session {
        let Stage::Round(session) = self.runner.get_stage(self.device) else {
            panic!("the stage is not a round")
        };
        *session
    }

    pub fn handle_input(&mut self, input: impl Into<Input>) -> Vec<SessionEvent> {
        let mut session = self.get_session();
        self.runner.handle_input(&mut session, input.into(), self.device)
    }

    pub fn submit_text(&mut self, text: &str) {
        let timer = self.get_session().get_next_timer(self.device.get_dictionary());
        if let Some((Timer::Move, _)) = timer {
            self.handle_input(Timer::Move);
        }
        self.handle_input(UiInput::SetText(text.into()));
        self.handle_input(Input::Submit);
    }

    pub fn advance_round(&mut self) {
        self.runner.advance_round(self.device);
    }

    /// Earns full marks in the rounds of [`Self::open`], and advances to the summary.
    pub fn finish_both_rounds(&mut self) {
        for answer in [METHOD, "countless"] {
            self.submit_text(answer);
            self.advance_round();
        }
    }

    /// Runs each queued check of the package's host, and returns the resulting status.
    pub fn run_host_checks(&mut self) -> DeliveryStatus {
        while let Some(check) = self.runner.take_host_check() {
            self.runner.handle_host_status(check, self.device.lms().get_host_status(), self.device);
        }
        self.runner.get_delivery_status()
    }

    /// Each marked round's percentage.
    pub fn get_percents(&self) -> Vec<u32> {
        self.runner.attempt().marks().iter().map(|mark| mark.percent()).collect()
    }

    pub fn needs_identity_check(&self) -> bool {
        matches!(self.runner.get_stage(self.device), Stage::IdentityCheck)
    }
}
