use std::any::Any;
use std::fmt;

use on_target_engine::letters::Dictionary;
use on_target_engine::marks::Mark;
use on_target_engine::{Colour, Hints};
use on_target_formats::link::GameLink;
use on_target_formats::save::{Entry, Panel};

use super::factory::SessionFactory;
use crate::command::Update;
use crate::erased_game::{ErasedGame, GameWithUi, Scope};
use crate::game::{Game, GameView};
use crate::state::{Purpose, SessionState, UiState};

#[derive(Clone)]
pub struct Session {
    pub(super) factory: SessionFactory,
    pub(super) log: Vec<Entry>,
    pub(super) state: SessionState,
    pub(super) game: Box<dyn ErasedGame>,
    pub(super) ui: UiState,
    /// The one seat that this device controls, if another device has the other.
    pub(super) local_seat: Option<Colour>,
    /// Updates that the other device has yet to be sent.
    pub(super) outbox: Vec<Update>,
}

impl Session {
    /// The game and its state, if the game has the type `G`.
    pub fn game<G: Game>(&self) -> Option<GameView<'_, G>> {
        let game = (&*self.game as &dyn Any).downcast_ref::<GameWithUi<G>>()?;
        Some(game.view(self.scope()))
    }

    pub fn factory(&self) -> &SessionFactory {
        &self.factory
    }

    pub fn link(&self) -> &GameLink {
        &self.state.link
    }

    pub fn seed(&self) -> &str {
        &self.state.seed
    }

    pub fn state(&self) -> &SessionState {
        &self.state
    }

    pub fn ui(&self) -> &UiState {
        &self.ui
    }

    pub fn log(&self) -> &[Entry] {
        &self.log
    }

    pub fn hints(&self) -> Hints {
        self.state.hints
    }

    pub fn is_marked(&self) -> bool {
        self.state.is_marked()
    }

    pub fn is_coached(&self) -> bool {
        self.state.purpose == Purpose::Coached
    }

    pub fn is_over(&self) -> bool {
        self.game.is_over()
    }

    /// Whether it has begun, and is not over.
    pub fn is_under_way(&self) -> bool {
        !self.is_over() && self.game.has_begun()
    }

    /// Whether it has ever reached a result. Only the first counts towards a tally.
    pub fn has_ended(&self) -> bool {
        self.state.has_ended
    }

    /// Whether its log has anything to show to someone else.
    pub fn has_been_played(&self) -> bool {
        self.has_ended() || self.is_under_way() || self.state.has_annotation
    }

    /// The student's mark before hints, once it is settled.
    pub fn compute_mark(&self, dictionary: Option<&Dictionary>) -> Option<Mark> {
        self.game.compute_mark(dictionary)
    }

    /// The tokens of the moves in effect, separated by commas.
    pub fn format_moves(&self) -> String {
        self.game.list_move_tokens().join(",")
    }

    /// The seat to move, whether a person or the computer has it.
    pub fn get_turn(&self) -> Option<Colour> {
        self.game.get_turn().filter(|_| !self.is_over())
    }

    pub fn get_human_to_move(&self) -> Option<Colour> {
        self.get_turn().filter(|&seat| self.is_human(seat))
    }

    pub fn is_human(&self, seat: Colour) -> bool {
        self.game.is_human(seat)
    }

    pub fn may_undo(&self) -> bool {
        self.game.get_undo_action(self.scope()).is_some()
    }

    /// A marked round's first result is final.
    pub fn may_rewind(&self) -> bool {
        self.game.may_rewind(self.scope())
    }

    pub fn may_show_panel(&self, panel: Panel) -> bool {
        panel == Panel::Game || self.game.may_show_panel(self.scope(), panel)
    }

    /// Whether restarting would discard so much that it must be confirmed.
    pub fn needs_restart_confirmation(&self) -> bool {
        self.is_under_way() && self.game.needs_restart_confirmation()
    }

    /// A copy with another seed. The game must not have begun, and `seed` must deal the same puzzle.
    pub fn with_seed(&self, seed: &str) -> Self {
        let mut session = self.clone();
        session.state.seed = seed.into();
        session
    }

    pub(crate) fn erased_game(&self) -> &dyn ErasedGame {
        &*self.game
    }

    pub(crate) fn scope(&self) -> Scope<'_> {
        Scope { state: &self.state, ui: &self.ui }
    }

    /// Whether a clock would be running.
    pub(super) fn is_timed(&self) -> bool {
        self.game.is_timed().unwrap_or_else(|| self.get_human_to_move().is_some())
    }

    /// Whether a person can see the game and is to move.
    pub(super) fn is_thinking(&self) -> bool {
        let is_visible =
            !self.ui.is_covered && !self.state.is_paused && self.ui.panel == Panel::Game;
        is_visible && !self.ui.has_pending_moves() && self.get_human_to_move().is_some()
    }

    pub(super) fn update_think_time(&mut self, time_ms: u64) {
        self.ui.think_time.update(self.is_thinking(), time_ms);
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = formatter.debug_struct("Session");
        fields.field("state", &self.state).field("log", &self.log).field("ui", &self.ui);
        fields.finish_non_exhaustive()
    }
}
