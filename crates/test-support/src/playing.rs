//! What a screen would do: open a link, and forward inputs.

use on_target_formats::activity::Activity;
use on_target_formats::games::race::RaceMove;
use on_target_formats::link::GameLink;
use on_target_formats::route::Route;
use on_target_session::{
    Arrival, Device, FreePlay, GameView, Input, Session, SessionEvent, SessionFactory, Timer,
    UiInput, dispatch_game,
};

use crate::device::FakeDevice;
pub use crate::games::countdown::{CONUNDRUM, METHOD, NUMBERS};
use crate::simulation::Strategies;

pub fn parse_link(text: &str) -> GameLink {
    match Route::parse(text) {
        Ok(Route::Game(link)) => link,
        other => panic!("expected {text} to be a game, found {other:?}"),
    }
}

pub fn create_activity(rounds: &[&str]) -> Activity {
    Activity { rounds: rounds.iter().copied().map(parse_link).collect(), ..Activity::default() }
}

/// An input that brings the game nearer to its end.
pub fn choose_next_input(session: &Session, device: &FakeDevice) -> Input {
    if let Some((Timer::Move, _)) = session.get_next_timer(device.get_dictionary()) {
        return Timer::Move.into();
    }
    dispatch_game!(session.link(), G => G::choose_next_input(session.game().unwrap()))
}

/// Whether the engine's games are equal.
pub fn has_same_position(left: &Session, right: &Session) -> bool {
    dispatch_game!(left.link(), G => {
        left.game::<G>().map(GameView::position) == right.game::<G>().map(GameView::position)
    })
}

#[track_caller]
pub fn assert_same_position(actual: &Session, expected: &Session) {
    assert!(has_same_position(actual, expected), "actual: {actual:?}\nexpected: {expected:?}");
}

/// A tab with a game open by its own link.
pub struct Tab<'a> {
    pub device: &'a FakeDevice,
    pub free_play: FreePlay,
    pub session: Session,
}

impl<'a> Tab<'a> {
    pub fn open(route: &str, device: &'a FakeDevice) -> Self {
        Self::open_link(&parse_link(route), Arrival::Navigated, device)
    }

    pub fn open_link(link: &GameLink, arrival: Arrival, device: &'a FakeDevice) -> Self {
        let factory = SessionFactory::for_link(link);
        let (free_play, session) = FreePlay::open(&factory, arrival, device).unwrap();
        Self { device, free_play, session }
    }

    pub fn reload(&mut self) {
        *self = Self::open_link(self.session.link(), Arrival::Restored, self.device);
    }

    pub fn handle_input(&mut self, input: impl Into<Input>) -> Vec<SessionEvent> {
        let events = self.free_play.handle_input(&mut self.session, input.into(), self.device);
        events.iter().for_each(|event| self.handle_event(event));
        events
    }

    /// Plays each card for whichever person is to move.
    pub fn play_cards(&mut self, cards: &[u8]) {
        cards.iter().for_each(|&card| _ = self.handle_input(RaceMove::Card(card)));
    }

    pub fn submit_text(&mut self, text: &str) -> Vec<SessionEvent> {
        self.handle_input(UiInput::SetText(text.into()));
        self.handle_input(Input::Submit)
    }

    pub fn play_next_move(&mut self) {
        self.handle_input(choose_next_input(&self.session, self.device));
    }

    pub fn play_to_end(&mut self) {
        for _ in 0..200 {
            if self.session.is_over() {
                return;
            }
            self.play_next_move();
        }
        panic!("{} did not end after {}", self.session.link(), self.format_moves());
    }

    pub fn restart(&mut self) {
        let event = self.free_play.restart(&self.session, self.device);
        self.handle_event(&event);
    }

    pub fn play_again(&mut self) {
        let event = self.free_play.play_again(&mut self.session, self.device);
        self.handle_event(&event);
    }

    pub fn change_settings(&mut self, link: GameLink) {
        let event = self.free_play.change_settings(&self.session, link, self.device);
        self.handle_event(&event);
    }

    pub fn handle_event(&mut self, event: &SessionEvent) {
        match event {
            SessionEvent::Reopen => {
                let arrival = self.free_play.next_arrival();
                *self = Self::open_link(self.session.link(), arrival, self.device);
            }
            SessionEvent::Navigate(link) => {
                *self = Self::open_link(link, Arrival::Navigated, self.device);
            }
            _ => {}
        }
    }

    pub fn format_moves(&self) -> String {
        self.session.format_moves()
    }
}
