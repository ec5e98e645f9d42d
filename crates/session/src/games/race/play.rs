//! The rules of playing a race.

use on_target_engine::letters::Dictionary;
use on_target_engine::marks::Mark;
use on_target_engine::race::{self, HINT_STAGES, Plan, Verdict};
use on_target_engine::{ByColour, Colour, SeededRng};
use on_target_formats::daily::DailyOutcome;
use on_target_formats::games::race::{Player, RaceMode, RaceMove, RaceSettings, list_race_moves};
use on_target_formats::save::{Action, Panel};

use super::plan::{PlanInput, PlanUi};
use super::stars::{record_proof, record_win};
use super::tally::Tally;
use crate::device::{Device, InputContext};
use crate::error::MoveError;
use crate::game::{Game, GameView};
use crate::intent::{Actor, Intent, MoveEffect};
use crate::state::{Purpose, SessionState};

/// Long enough for a person to see their own card land before the reply.
const CARD_DELAY_MS: u32 = 750;
/// The young look animates a card one stone at a time, and the computer waits for that too.
pub const HOP_MS: u32 = 320;

#[derive(Clone, Debug)]
pub struct Race {
    settings: RaceSettings,
    position: race::Game,
}

impl Race {
    pub fn settings(&self) -> &RaceSettings {
        &self.settings
    }

    /// Whether `plan` wins this race against every reply.
    pub fn is_winning_plan(&self, plan: &Plan) -> bool {
        matches!(self.position.prove(plan), Some(Verdict::Proved { .. }))
    }

    /// The position before the latest card that a person played.
    fn get_undone_position(&self) -> Option<race::Game> {
        self.position.undone(|colour| self.settings.is_human(colour))
    }
}

impl GameView<'_, Race> {
    /// Until a card is played, unless the link sets the starter. A marked round always allows it.
    pub fn may_choose_starter(self) -> bool {
        !self.has_begun()
            && Colour::BOTH.into_iter().any(|colour| self.is_human(colour))
            && (self.settings.first.is_none() || self.state.is_marked())
    }

    /// The plan that is marked in Prove it.
    pub fn get_plan(self) -> Plan {
        self.game_ui.to_plan(self.settings.get_viewer())
    }
}

/// In a marked round, the computer must wait for the student to choose who starts.
pub(super) fn adapt_starter(settings: RaceSettings, purpose: Purpose) -> RaceSettings {
    let first = if purpose == Purpose::Marked { settings.get_student() } else { settings.first };
    RaceSettings { first, ..settings }
}

impl Game for Race {
    type Settings = RaceSettings;
    type Position = race::Game;
    type Move = RaceMove;
    type Ui = PlanUi;
    type Input = PlanInput;

    fn accepts(settings: &RaceSettings) -> bool {
        settings.mode == RaceMode::Play
    }

    fn adapt_settings(settings: RaceSettings, purpose: Purpose) -> RaceSettings {
        adapt_starter(settings, purpose)
    }

    fn start(&settings: &RaceSettings, _seed: &str) -> Self {
        let [blue, red] = Colour::BOTH.map(|seat| settings.ask.filter(|_| settings.is_human(seat)));
        let position = race::Game::new(settings.rules, settings.first.unwrap_or(Colour::Blue));
        Self { settings, position: position.asking(ByColour { blue, red }) }
    }

    fn position(&self) -> &race::Game {
        &self.position
    }

    fn apply_move(
        &mut self,
        game_move: &mut RaceMove,
        _: &SessionState,
        _: Option<&Dictionary>,
    ) -> Result<MoveEffect, MoveError> {
        let position = &mut self.position;
        let effect = match *game_move {
            RaceMove::Starter(first) => position.let_start(first).map(|()| MoveEffect::end_turn()),
            RaceMove::Card(card) => position.offer(card).ok().map(|()| MoveEffect::end_turn()),
            RaceMove::Sum(answer) => position.answer(answer).map(|_| MoveEffect {
                restarts_clock: position.question().is_none(),
                clears_text: true,
                ..MoveEffect::default()
            }),
            RaceMove::TestPlan { .. } => {
                Some(MoveEffect { is_annotation: true, ..MoveEffect::default() })
            }
        };
        effect.ok_or(MoveError::NotAllowed)
    }

    fn rewind_to(&mut self, move_count: usize) -> Result<(), MoveError> {
        if move_count >= self.position.cards().len() + self.position.held_card().iter().len() {
            return Err(MoveError::NotAllowed);
        }
        self.position = self.position.rewound(move_count);
        Ok(())
    }

    fn list_moves(&self) -> Vec<RaceMove> {
        list_race_moves(&self.position)
    }

    fn is_over(&self) -> bool {
        self.position.outcome().is_some()
    }

    fn has_begun(&self) -> bool {
        !self.position.cards().is_empty() || self.position.held_card().is_some()
    }

    fn compute_mark(&self, _: Option<&Dictionary>) -> Option<Mark> {
        race::marks::compute_mark(&self.position, self.settings.get_student()?)
    }

    fn get_turn(&self) -> Option<Colour> {
        Some(self.position.turn())
    }

    fn is_human(&self, seat: Colour) -> bool {
        self.settings.is_human(seat)
    }

    fn get_actor(game_move: &RaceMove) -> Actor {
        match game_move {
            RaceMove::Card(_) | RaceMove::Sum(_) => Actor::Active,
            RaceMove::Starter(_) | RaceMove::TestPlan { .. } => Actor::AnyHuman,
        }
    }

    fn may_play(view: GameView<Self>, game_move: &RaceMove) -> bool {
        let is_visible = view.ui.panel == Panel::Game;
        match game_move {
            RaceMove::Starter(_) => view.may_choose_starter(),
            RaceMove::Card(_) => is_visible && view.get_human_to_move().is_some(),
            RaceMove::Sum(_) => is_visible,
            RaceMove::TestPlan { .. } => Self::may_show_panel(view, Panel::Verdict),
        }
    }

    fn may_rewind(view: GameView<Self>) -> bool {
        !view.state.is_marked()
    }

    fn get_undo_action(view: GameView<Self>) -> Option<Action> {
        let is_allowed = Self::may_rewind(view) && view.ui.panel == Panel::Game;
        is_allowed.then_some(Action::RewindTo(view.get_undone_position()?.cards().len()))
    }

    fn submit(view: GameView<Self>, context: InputContext) -> Intent {
        if view.position().question().is_none() {
            return Intent::None;
        }
        // The response repeats the number, so the box is cleared whether or not it is correct.
        Intent::play_number(context.normalize_numbers(&view.ui.text), RaceMove::Sum, true)
    }

    fn handle_input(
        _: GameView<Self>,
        &input: &PlanInput,
        ui: &mut PlanUi,
        _: InputContext,
    ) -> Intent {
        ui.apply_input(input);
        Intent::None
    }

    /// Prove it is available before a person's first card and after the last card. In a marked
    /// round it is available only after.
    fn may_show_panel(view: GameView<Self>, panel: Panel) -> bool {
        match panel {
            Panel::Review => view.is_over(),
            Panel::Plan | Panel::Verdict => {
                let is_before = view.get_undone_position().is_none() && !view.state.is_marked();
                view.settings.rules.total_decides() && (is_before || view.is_over())
            }
            Panel::Game | Panel::FinalScores => false,
        }
    }

    fn get_panel_move(view: GameView<Self>, panel: Panel) -> Option<RaceMove> {
        (panel == Panel::Verdict).then(|| RaceMove::TestPlan {
            goes_second: view.game_ui.goes_second,
            stones: view.game_ui.stones.iter().copied().filter(|&stone| stone >= 0).collect(),
        })
    }

    fn count_hint_stages(view: GameView<Self>, _: Option<&Dictionary>) -> u8 {
        if view.position().question().is_some() {
            return 0;
        }
        let advised = view.get_human_to_move().unwrap_or(view.settings.get_viewer());
        let has_winning_card =
            view.settings.rules.total_decides() && view.position().favourite() == advised;
        // A student must not pay for a stage that adds nothing.
        let skips_last = view.state.is_marked() && !has_winning_card;
        // The first stage is a question, which the young look has no picture for.
        HINT_STAGES - u8::from(skips_last) - u8::from(view.state.link.is_young())
    }

    fn get_due_move(view: GameView<Self>, _: Option<&Dictionary>) -> Option<(RaceMove, u32)> {
        let position = view.position();
        let Player::Computer(strength) = view.settings.players[position.turn()] else {
            return None;
        };
        let stream = format!("race {} {}", position.cards().len(), position.total());
        let card =
            position.computer_card(strength, &mut SeededRng::new(&view.state.seed, &stream))?;
        let is_visible = !view.ui.is_covered && view.ui.panel == Panel::Game;
        let animated_card = position.cards().last().filter(|_| view.state.link.is_young());
        let hop_count = animated_card.map_or(0, |&card| card.into());
        is_visible.then_some((RaceMove::Card(card), CARD_DELAY_MS + HOP_MS * hop_count))
    }

    fn record_result(
        view: GameView<Self>,
        is_first_result: bool,
        device: &dyn Device,
    ) -> Option<DailyOutcome> {
        let winner = view.position().outcome()?.winner;
        let is_won = view.settings.get_student() == Some(winner);
        if is_won && let Player::Computer(strength) = view.settings.players[winner.other()] {
            record_win(&view.settings.rules, strength, view.state.hints.taken == 0, device);
        }
        if is_first_result {
            Self::import_win_counts(view, ByColour::default(), device);
        }
        Some(if is_won { DailyOutcome::Won } else { DailyOutcome::Lost })
    }

    fn record_panel(view: GameView<Self>, device: &dyn Device) {
        if view.ui.panel == Panel::Verdict && view.is_winning_plan(&view.get_plan()) {
            record_proof(&view.settings.rules, device);
        }
    }

    /// The winner of this race, if it has one, is added too.
    fn import_win_counts(view: GameView<Self>, wins: ByColour<u32>, device: &dyn Device) -> bool {
        Tally::add_wins(&view.state.link, view.position().counted_in(wins), device)
    }

    fn has_rematch(&self) -> bool {
        true
    }

    fn get_rematch_move(&self) -> Option<RaceMove> {
        let starter = self.settings.get_rematch_starter(&self.position);
        (starter != self.settings.first.unwrap_or(Colour::Blue))
            .then_some(RaceMove::Starter(starter))
    }
}
