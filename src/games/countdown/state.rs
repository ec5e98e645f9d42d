//! The state that the components of a Countdown screen share.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_engine::countdown::{Game, Move, Opponent, Phase, Programme, Round};
use on_target_engine::numbers::{AnswerForm, Working};
use on_target_formats::save::Panel;
use on_target_session::GameView;
use on_target_session::games::countdown::Countdown;

use super::hints::OpenHint;
use super::search_cache::{SearchCache, provide_search_cache};
use crate::components::preferences::get_player_name;
use crate::platform::device::{BrowserDevice, use_device};
use crate::platform::word_list::{WordList, use_word_list};
use crate::play::session::{SessionHandle, use_session};

#[derive(Clone, Copy)]
pub struct CountdownState {
    pub session: SessionHandle,
    pub hint: Memo<Option<OpenHint>>,
    pub search_cache: SearchCache,
    pub word_list: WordList,
    game: Memo<Arc<Game>>,
    device: BrowserDevice,
}

/// The stage is remounted for each scene, with nothing selected.
#[derive(Clone, Copy, PartialEq)]
pub enum Scene {
    Picking { round_number: usize },
    Tiles { round_number: usize },
    FinalScores,
}

/// Derives the state from the session in context, and provides it as context.
pub fn provide_countdown() -> CountdownState {
    let (session, word_list) = (use_session(), use_word_list());
    let state = CountdownState {
        session,
        hint: Memo::new(move |_| {
            OpenHint::from_session(&session.get_session(), word_list.get_dictionary())
        }),
        search_cache: provide_search_cache(),
        word_list,
        game: session.create_position_memo::<Countdown>(),
        device: use_device(),
    };
    provide_context(state);
    state
}

pub fn use_countdown() -> CountdownState {
    expect_context()
}

impl CountdownState {
    /// Calls `read` with the session's game. See [`SessionHandle::with_game`].
    pub fn with_game<T>(self, read: impl FnOnce(GameView<Countdown>) -> T) -> T {
        self.session.with_game(read)
    }

    pub fn get_game(self) -> Arc<Game> {
        self.game.get()
    }

    pub fn get_round(self) -> Round {
        self.get_game().round().clone()
    }

    pub fn get_phase(self) -> Phase {
        self.get_game().round().phase()
    }

    pub fn get_working(self) -> Option<Working> {
        self.get_game().round().working().cloned()
    }

    pub fn get_scene(self) -> Scene {
        let round_number = self.get_game().round_number();
        match self.get_phase() {
            _ if self.session.get_session().ui().panel == Panel::FinalScores => Scene::FinalScores,
            Phase::Picking(_) => Scene::Picking { round_number },
            _ => Scene::Tiles { round_number },
        }
    }

    pub fn get_answer_form(self) -> AnswerForm {
        match self.get_game().programme() {
            Programme::Numbers(deal) => deal.answer,
            _ => AnswerForm::Any,
        }
    }

    pub fn get_player_name(self, colour: Colour) -> String {
        if self.has_two_humans() {
            get_player_name(colour, self.device)
        } else if self.is_addressed_as_you(colour) {
            t!(countdown_you).into()
        } else {
            t!(countdown_computer).into()
        }
    }

    /// Returns whether sentences refer to the player with `colour` in the second person.
    pub fn is_addressed_as_you(self, colour: Colour) -> bool {
        colour == Colour::Blue && !self.has_two_humans()
    }

    pub fn is_solo(self) -> bool {
        self.get_game().opponent() == Opponent::None
    }

    pub fn has_two_humans(self) -> bool {
        self.get_game().opponent() == Opponent::Human
    }

    pub fn is_junior(self) -> bool {
        matches!(self.get_game().programme(), Programme::Numbers(deal) if deal.junior.is_some())
    }

    pub fn is_young(self) -> bool {
        self.session.get_session().link().is_young()
    }

    pub fn is_round_over(self) -> bool {
        self.get_phase() == Phase::Over
    }

    pub fn may_answer(self) -> bool {
        self.with_game(|game| game.may_answer())
    }

    pub fn may_buzz(self, colour: Colour) -> bool {
        self.with_game(|game| game.may_buzz(colour))
    }

    pub fn are_tiles_hidden(self) -> bool {
        self.with_game(|game| game.are_tiles_hidden())
    }

    /// Returns the value of the method on the tiles, if that is what Submit would send.
    pub fn get_tapped_value(self) -> Option<u64> {
        let session = self.session.get_session_with_text();
        Some(session.game::<Countdown>()?.get_tapped_method()?.value())
    }

    pub fn play_move(self, game_move: Move) {
        self.session.send_input(game_move);
    }
}
