//! The state that the race's components share.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_engine::race::Game;
use on_target_formats::games::race::RaceSettings;
use on_target_formats::save::Panel;
use on_target_session::UiInput;
use on_target_session::games::race::Race;
use on_target_session::preferences::Preference;

use crate::components::display_settings::{DisplaySettings, use_display_settings};
use crate::components::preferences::get_player_name;
use crate::i18n::get_colour_name;
use crate::platform::device::{BrowserDevice, use_device};
use crate::play::session::{SessionHandle, SessionOwner};

#[derive(Clone, Copy)]
pub struct RaceContext {
    /// Most closures copy the context, so its large parts are stored behind one handle.
    constants: StoredValue<Constants>,
    position: Memo<Arc<Game>>,
    /// Whether the link has the look for children who cannot read.
    pub is_young: bool,
}

struct Constants {
    session: SessionHandle,
    settings: RaceSettings,
    device: BrowserDevice,
    display_settings: DisplaySettings,
}

pub fn use_race() -> RaceContext {
    expect_context()
}

impl RaceContext {
    pub fn new(session: SessionHandle, settings: RaceSettings, position: Memo<Arc<Game>>) -> Self {
        let (device, display_settings) = (use_device(), use_display_settings());
        let constants = StoredValue::new(Constants { session, settings, device, display_settings });
        Self { constants, position, is_young: session.get_session().link().is_young() }
    }

    /// The game of `session` must be a [`Race`].
    pub fn from_session(session: SessionHandle) -> Self {
        let settings = session.with_game::<Race, _>(|game| *game.settings());
        Self::new(session, settings, session.create_position_memo::<Race>())
    }

    pub fn session(self) -> SessionHandle {
        self.constants.read_value().session
    }

    pub fn settings(self) -> RaceSettings {
        self.constants.read_value().settings
    }

    pub fn get_position(self) -> Arc<Game> {
        self.position.get()
    }

    /// Returns the player whose hand is nearest, and whom the screen addresses.
    pub fn get_viewer(self) -> Colour {
        self.settings().get_viewer()
    }

    /// The names on this device apply only to two human players, and never to a replay.
    pub fn get_player_name(self, colour: Colour) -> String {
        let is_replay = matches!(self.session().get_owner(), SessionOwner::Replay);
        if self.settings().has_two_humans() && !is_replay {
            get_player_name(colour, self.constants.read_value().device)
        } else {
            get_colour_name(colour).into()
        }
    }

    pub fn is_over(self) -> bool {
        self.get_position().outcome().is_some()
    }

    pub fn is_marked(self) -> bool {
        self.session().get_session().is_marked()
    }

    /// Returns whether a sum question is waiting for its answer.
    pub fn has_question(self) -> bool {
        self.get_position().question().is_some()
    }

    /// Returns the human player who may play a card. It is `None` while a question is open.
    pub fn get_human_to_play(self) -> Option<Colour> {
        self.session().get_session().get_human_to_move().filter(|_| !self.has_question())
    }

    /// A hidden total is revealed when the race is over, so that it can be checked.
    pub fn shows_total(self) -> bool {
        self.settings().show_total || self.is_over()
    }

    /// Returns whether there are two human players and the face-to-face preference is enabled.
    pub fn is_face_to_face(self) -> bool {
        self.settings().has_two_humans()
            && self.constants.read_value().display_settings.is_enabled(Preference::FACE_TO_FACE)
    }

    /// Returns whether the player to move sees the screen upside down.
    pub fn is_turn_rotated(self) -> bool {
        self.is_face_to_face() && self.get_position().turn() != self.get_viewer()
    }

    pub fn show_panel(self, panel: Panel) {
        self.session().send_input(UiInput::ShowPanel(panel));
    }
}
