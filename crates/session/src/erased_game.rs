//! [`Game`] with its types erased, so that a session is not generic. Moves cross as tokens.

use std::any::Any;

use on_target_engine::letters::Dictionary;
use on_target_engine::marks::Mark;
use on_target_engine::{ByColour, Colour};
use on_target_formats::daily::DailyOutcome;
use on_target_formats::link::GameLink;
use on_target_formats::save::{Action, Entry, GameMove, Panel, SavedUi};

use crate::any_value::AnyValue;
use crate::device::{Device, InputContext};
use crate::error::MoveError;
use crate::game::{Game, GameUi, GameView};
use crate::intent::{Actor, Intent, MoveEffect};
use crate::state::{SessionState, UiState};

/// The part of a [`GameView`] that belongs to no game.
#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub state: &'a SessionState,
    pub ui: &'a UiState,
}

#[derive(Clone)]
pub(crate) struct GameWithUi<G: Game> {
    pub game: G,
    pub ui: G::Ui,
}

impl<G: Game> GameWithUi<G> {
    pub fn view<'a>(&'a self, Scope { state, ui }: Scope<'a>) -> GameView<'a, G> {
        GameView { game: &self.game, game_ui: &self.ui, state, ui }
    }
}

/// Declares `ErasedGame` and implements it for every game, so that each signature is written once.
macro_rules! erase_game {
    ($(fn $name:ident($($parameters:tt)*) $(-> $output:ty)? $body:block)*) => {
        /// Each method forwards to the method of [`Game`] or [`GameUi`] that its body names.
        pub(crate) trait ErasedGame: Any + Send + Sync {
            $(fn $name($($parameters)*) $(-> $output)?;)*
        }

        impl<G: Game> ErasedGame for GameWithUi<G> {
            $(fn $name($($parameters)*) $(-> $output)? $body)*
        }
    };
}

erase_game! {
    fn clone_box(&self) -> Box<dyn ErasedGame> { Box::new(self.clone()) }

    fn apply_move(
        &mut self,
        token: &mut String,
        state: &SessionState,
        dictionary: Option<&Dictionary>
    ) -> Result<MoveEffect, MoveError> {
        let mut game_move = G::Move::decode(token).ok_or(MoveError::NotAllowed)?;
        let effect = self.game.apply_move(&mut game_move, state, dictionary)?;
        *token = game_move.encode_for_log();
        Ok(effect)
    }
    fn rewind_to(&mut self, move_count: usize) -> Result<(), MoveError> {
        self.game.rewind_to(move_count)
    }
    fn observe_entry(&mut self, entry: &Entry) { self.game.observe_entry(entry) }
    fn list_move_tokens(&self) -> Vec<String> {
        self.game.list_moves().iter().map(GameMove::encode_for_log).collect()
    }
    fn is_over(&self) -> bool { self.game.is_over() }
    fn has_begun(&self) -> bool { self.game.has_begun() }
    fn compute_mark(&self, dictionary: Option<&Dictionary>) -> Option<Mark> {
        self.game.compute_mark(dictionary)
    }

    fn get_turn(&self) -> Option<Colour> { self.game.get_turn() }
    fn is_human(&self, seat: Colour) -> bool { self.game.is_human(seat) }
    fn get_actor(&self, token: &str) -> Option<Actor> {
        G::Move::decode(token).as_ref().map(G::get_actor)
    }
    fn may_play(&self, scope: Scope, token: &str) -> bool {
        G::Move::decode(token).is_some_and(|game_move| G::may_play(self.view(scope), &game_move))
    }
    fn may_rewind(&self, scope: Scope) -> bool { G::may_rewind(self.view(scope)) }
    fn get_undo_action(&self, scope: Scope) -> Option<Action> {
        G::get_undo_action(self.view(scope))
    }
    fn survives_turn_change(&self, token: &str) -> bool {
        G::Move::decode(token).as_ref().is_some_and(G::survives_turn_change)
    }
    fn is_blocked_word(&self, error: &MoveError) -> bool { G::is_blocked_word(error) }
    fn get_typed_text(&self, token: &str) -> Option<String> {
        G::Move::decode(token)?.get_typed_text().map(String::from)
    }

    fn load_ui(&mut self, saved: &SavedUi) { self.ui = G::Ui::load(saved) }
    fn store_ui(&self, saved: &mut SavedUi) { self.ui.store(saved) }
    fn observe_text(&mut self, text: &str) { self.ui.observe_text(text) }
    fn observe_move(&mut self) { self.ui.observe_move() }
    fn submit(&self, scope: Scope, context: InputContext) -> Intent {
        G::submit(self.view(scope), context)
    }
    fn handle_input(&mut self, scope: Scope, input: &AnyValue, context: InputContext) -> Intent {
        let Some(input) = input.downcast_ref() else { return Intent::None };
        let mut ui = self.ui.clone();
        let intent = G::handle_input(self.view(scope), input, &mut ui, context);
        self.ui = ui;
        intent
    }
    fn may_show_panel(&self, scope: Scope, panel: Panel) -> bool {
        G::may_show_panel(self.view(scope), panel)
    }
    fn get_panel_move(&self, scope: Scope, panel: Panel) -> Option<String> {
        Some(G::get_panel_move(self.view(scope), panel)?.encode())
    }

    fn count_hint_stages(&self, scope: Scope, dictionary: Option<&Dictionary>) -> u8 {
        G::count_hint_stages(self.view(scope), dictionary)
    }
    fn get_hint_subject(&self, scope: Scope) -> String { G::get_hint_subject(self.view(scope)) }

    fn has_clock(&self) -> bool { self.game.has_clock() }
    fn is_timed(&self) -> Option<bool> { self.game.is_timed() }
    fn get_due_move(&self, scope: Scope, dictionary: Option<&Dictionary>) -> Option<(String, u32)> {
        let (game_move, delay_ms) = G::get_due_move(self.view(scope), dictionary)?;
        Some((game_move.encode(), delay_ms))
    }
    fn get_answer_time_ms(&self, scope: Scope) -> Option<u32> {
        G::get_answer_time_ms(self.view(scope))
    }
    fn get_timeout_move(&self, scope: Scope) -> Option<String> {
        Some(G::get_timeout_move(self.view(scope))?.encode())
    }
    fn get_timeout_answer(&self, scope: Scope, dictionary: Option<&Dictionary>) -> Option<String> {
        Some(G::get_timeout_answer(self.view(scope), dictionary)?.encode())
    }
    fn is_timer_move(&self, scope: Scope, token: &str, dictionary: Option<&Dictionary>) -> bool {
        let (view, Some(game_move)) = (self.view(scope), G::Move::decode(token)) else {
            return false;
        };
        // The sender logged the move in its normalized form.
        let is_same = |(due_move, _): (G::Move, u32)| {
            let logged = view.try_move(due_move.clone(), dictionary).map_or(due_move, |pair| pair.1);
            logged.encode_for_log() == token
        };
        G::is_clock_move(view, &game_move) || G::get_due_move(view, dictionary).is_some_and(is_same)
    }

    fn record_result(
        &self,
        scope: Scope,
        is_first_result: bool,
        device: &dyn Device
    ) -> Option<DailyOutcome> {
        G::record_result(self.view(scope), is_first_result, device)
    }
    fn record_panel(&self, scope: Scope, device: &dyn Device) {
        G::record_panel(self.view(scope), device)
    }
    fn import_win_counts(&self, scope: Scope, wins: ByColour<u32>, device: &dyn Device) -> bool {
        G::import_win_counts(self.view(scope), wins, device)
    }
    fn has_rematch(&self) -> bool { self.game.has_rematch() }
    fn get_rematch_move(&self) -> Option<String> { Some(self.game.get_rematch_move()?.encode()) }
    fn adapt_next_link(&self, link: GameLink) -> GameLink { G::adapt_next_link(link) }
    fn needs_restart_confirmation(&self) -> bool { self.game.needs_restart_confirmation() }
}

impl Clone for Box<dyn ErasedGame> {
    fn clone(&self) -> Self {
        self.clone_box()
    }
}
