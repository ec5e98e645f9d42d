//! The trait that each game implements in this crate.

use std::ops::Deref;

use on_target_engine::letters::Dictionary;
use on_target_engine::marks::Mark;
use on_target_engine::{ByColour, Colour};
use on_target_formats::daily::DailyOutcome;
use on_target_formats::link::{GameLink, GameSettings};
use on_target_formats::save::{Action, Entry, GameMove, Panel, SavedUi};

use crate::device::{Device, InputContext};
use crate::error::MoveError;
use crate::intent::{Actor, Intent, MoveEffect};
use crate::state::{Purpose, SessionState, UiState};

/// The rules that a [`Session`](crate::Session) needs from a game. The value is a fold of the log.
///
/// Every method is linked into the download that opens the game, so analysis for a replay belongs
/// in [`GameReplay`](crate::replay::GameReplay). The defaults suit a game for one person with no
/// hints, undo, timers or records.
pub trait Game: Clone + Send + Sync + 'static {
    type Settings: GameSettings;
    /// The engine's game.
    type Position: Clone + PartialEq + std::fmt::Debug + Send + Sync + 'static;
    type Move: GameMove + Clone;
    /// The game's own UI state, or `()`.
    type Ui: GameUi;
    /// The game's own UI input, or `()`.
    type Input: 'static;

    /// Whether this implementation plays `settings`, where several share a settings type.
    fn accepts(_settings: &Self::Settings) -> bool {
        true
    }

    /// The settings in effect for `purpose`, which replace the link's.
    fn adapt_settings(settings: Self::Settings, _purpose: Purpose) -> Self::Settings {
        settings
    }

    fn start(settings: &Self::Settings, seed: &str) -> Self;

    fn position(&self) -> &Self::Position;

    // The fold of the log.

    /// Normalizes `game_move` in place to the form that is logged.
    ///
    /// # Errors
    ///
    /// If the move is illegal. The game is then unchanged.
    fn apply_move(
        &mut self,
        game_move: &mut Self::Move,
        state: &SessionState,
        dictionary: Option<&Dictionary>,
    ) -> Result<MoveEffect, MoveError>;

    /// Undoes all but the first `move_count` moves.
    fn rewind_to(&mut self, _move_count: usize) -> Result<(), MoveError> {
        Err(MoveError::NotAllowed)
    }

    /// Called after each entry of any kind has been applied.
    fn observe_entry(&mut self, _entry: &Entry) {}

    /// The moves that rebuild the position.
    fn list_moves(&self) -> Vec<Self::Move>;

    fn is_over(&self) -> bool;

    /// Whether a move has been made, apart from setup.
    fn has_begun(&self) -> bool;

    /// The student's mark before hints, once it is settled.
    fn compute_mark(&self, dictionary: Option<&Dictionary>) -> Option<Mark>;

    // Who may do what. The engine then validates the move itself.

    /// The seat to move, while the game is not over.
    fn get_turn(&self) -> Option<Colour> {
        Some(Colour::Blue)
    }

    fn is_human(&self, seat: Colour) -> bool {
        seat == Colour::Blue
    }

    fn get_actor(_game_move: &Self::Move) -> Actor {
        Actor::Active
    }

    /// Whether a person may attempt `game_move` now.
    fn may_play(_view: GameView<Self>, _game_move: &Self::Move) -> bool {
        true
    }

    fn may_rewind(_view: GameView<Self>) -> bool {
        false
    }

    /// What Undo does now, if anything.
    fn get_undo_action(_view: GameView<Self>) -> Option<Action> {
        None
    }

    /// Whether a move that was queued for the word list is still made after the turn has passed.
    fn survives_turn_change(_game_move: &Self::Move) -> bool {
        false
    }

    /// Whether `error` rejects a blocked word, which must be neither shown nor logged.
    fn is_blocked_word(_error: &MoveError) -> bool {
        false
    }

    // UI state.

    /// Turns the UI state into a command.
    fn submit(_view: GameView<Self>, _context: InputContext) -> Intent {
        Intent::None
    }

    /// `ui` is a copy of `view.game_ui`, and replaces it afterwards.
    fn handle_input(
        _view: GameView<Self>,
        _input: &Self::Input,
        _ui: &mut Self::Ui,
        _context: InputContext,
    ) -> Intent {
        Intent::None
    }

    /// [`Panel::Game`] is always allowed.
    fn may_show_panel(_view: GameView<Self>, _panel: Panel) -> bool {
        false
    }

    /// An annotation to log when a person opens `panel`.
    fn get_panel_move(_view: GameView<Self>, _panel: Panel) -> Option<Self::Move> {
        None
    }

    // Hints.

    fn count_hint_stages(_view: GameView<Self>, _dictionary: Option<&Dictionary>) -> u8 {
        0
    }

    /// The typed working that a hint would be about, with no comma. Empty means the board.
    fn get_hint_subject(_view: GameView<Self>) -> String {
        String::new()
    }

    // Timers.

    /// Whether a link's clock applies.
    fn has_clock(&self) -> bool {
        true
    }

    /// Whether a clock would be running. `None` means whenever a person is to move.
    fn is_timed(&self) -> Option<bool> {
        None
    }

    /// The move that is due from the computer or the dealer, and its delay in milliseconds.
    fn get_due_move(
        _view: GameView<Self>,
        _dictionary: Option<&Dictionary>,
    ) -> Option<(Self::Move, u32)> {
        None
    }

    /// The milliseconds left for an answer that has its own deadline, apart from the clock.
    fn get_answer_time_ms(_view: GameView<Self>) -> Option<u32> {
        None
    }

    /// The move that ends the turn, if time has run out. Without one, a clock is only advisory.
    fn get_timeout_move(_view: GameView<Self>) -> Option<Self::Move> {
        None
    }

    /// An unsent answer that is valid, and is submitted when time runs out.
    fn get_timeout_answer(
        _view: GameView<Self>,
        _dictionary: Option<&Dictionary>,
    ) -> Option<Self::Move> {
        None
    }

    /// Whether another device's timer may make `game_move`, where that depends on its clock.
    fn is_clock_move(_view: GameView<Self>, _game_move: &Self::Move) -> bool {
        false
    }

    // Free play.

    /// Stores what a finished game has earned, and returns its outcome as a daily puzzle. After an
    /// undo a game can end again, and then `is_first_result` is false.
    fn record_result(
        _view: GameView<Self>,
        _is_first_result: bool,
        _device: &dyn Device,
    ) -> Option<DailyOutcome> {
        None
    }

    /// Stores what opening `view.ui.panel` has earned.
    fn record_panel(_view: GameView<Self>, _device: &dyn Device) {}

    /// Adds the wins that an older record held to the tally. Returns whether the tally changed.
    fn import_win_counts(
        _view: GameView<Self>,
        _wins: ByColour<u32>,
        _device: &dyn Device,
    ) -> bool {
        false
    }

    /// Whether playing again stays at this link, as a rematch.
    fn has_rematch(&self) -> bool {
        false
    }

    /// The setup move of the game that follows this one at the same link.
    fn get_rematch_move(&self) -> Option<Self::Move> {
        None
    }

    /// Adjusts the link that playing again navigates to, which already has the next seed.
    fn adapt_next_link(link: GameLink) -> GameLink {
        link
    }

    /// Whether restarting would discard so much that it must be confirmed.
    fn needs_restart_confirmation(&self) -> bool {
        false
    }
}

/// A game's own UI state.
pub trait GameUi: Clone + Default + Send + Sync + 'static {
    fn load(_saved: &SavedUi) -> Self {
        Self::default()
    }

    fn store(&self, _saved: &mut SavedUi) {}

    /// Called when a person has typed in the text box.
    fn observe_text(&mut self, _text: &str) {}

    /// Called after each accepted move.
    fn observe_move(&mut self) {}
}

impl GameUi for () {}

/// A game together with its session's state. It dereferences to the game, and each game adds its
/// own queries to it.
pub struct GameView<'a, G: Game> {
    pub game: &'a G,
    pub game_ui: &'a G::Ui,
    pub state: &'a SessionState,
    pub ui: &'a UiState,
}

impl<'a, G: Game> GameView<'a, G> {
    /// The engine's game.
    pub fn position(self) -> &'a G::Position {
        self.game.position()
    }

    pub fn get_human_to_move(self) -> Option<Colour> {
        self.game.get_turn().filter(|&seat| !self.game.is_over() && self.game.is_human(seat))
    }

    /// The game after `game_move`, and the move as it would be logged.
    pub fn try_move(
        self,
        mut game_move: G::Move,
        dictionary: Option<&Dictionary>,
    ) -> Result<(G, G::Move), MoveError> {
        let mut game = self.game.clone();
        game.apply_move(&mut game_move, self.state, dictionary)?;
        Ok((game, game_move))
    }
}

impl<G: Game> Clone for GameView<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for GameView<'_, G> {}

impl<G: Game> Deref for GameView<'_, G> {
    type Target = G;

    fn deref(&self) -> &G {
        self.game
    }
}
