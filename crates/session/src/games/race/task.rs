//! The rules of the tasks about races: choosing an opening, proving a plan, and stating the rule.

use on_target_engine::letters::Dictionary;
use on_target_engine::marks::Mark;
use on_target_engine::race::{self, Gap, Openings, Plan, Proving, Stating, Task, Verdict};
use on_target_formats::daily::DailyOutcome;
use on_target_formats::games::race::{RaceMode, RaceSettings, TaskMove, list_task_moves};
use on_target_formats::save::Panel;

use super::plan::{PlanInput, PlanUi};
use super::play::adapt_starter;
use super::stars::record_task;
use crate::device::{Device, InputContext};
use crate::error::MoveError;
use crate::game::{Game, GameView};
use crate::intent::{Intent, MoveEffect};
use crate::state::{Purpose, SessionState};

/// A question to think about, then two steps towards the answer.
pub const TASK_HINT_STAGES: u8 = 3;

/// Its [`MoveError::Game`] holds a [`race::GapRefusal`].
#[derive(Clone, Debug)]
pub struct RaceTask {
    settings: RaceSettings,
    task: Task,
}

impl RaceTask {
    pub fn settings(&self) -> &RaceSettings {
        &self.settings
    }

    /// Whether `plan` wins the race of a proving task against every reply.
    pub fn is_winning_plan(&self, plan: &Plan) -> bool {
        let Task::Prove(proving) = &self.task else { return false };
        matches!(proving.game().prove(plan), Some(Verdict::Proved { .. }))
    }
}

impl GameView<'_, RaceTask> {
    /// Whether the task is waiting for an opening, a plan or a rule.
    pub fn is_awaiting_answer(self) -> bool {
        match self.position() {
            Task::First(openings) => openings.answers().len() == openings.place(),
            Task::Prove(_) | Task::Rule(_) => !self.is_over() && self.ui.panel == Panel::Game,
        }
    }

    /// The plan that is marked.
    pub fn get_plan(self) -> Plan {
        self.game_ui.to_plan(self.settings.get_viewer())
    }
}

impl Game for RaceTask {
    type Settings = RaceSettings;
    type Position = Task;
    type Move = TaskMove;
    type Ui = PlanUi;
    type Input = PlanInput;

    fn accepts(settings: &RaceSettings) -> bool {
        settings.mode != RaceMode::Play
    }

    fn adapt_settings(settings: RaceSettings, purpose: Purpose) -> RaceSettings {
        adapt_starter(settings, purpose)
    }

    fn start(&settings: &RaceSettings, seed: &str) -> Self {
        let task = match settings.mode {
            RaceMode::First => Task::First(Openings::deal(&settings.rules, seed)),
            RaceMode::Rule => Task::Rule(Stating::new(&settings.rules)),
            RaceMode::Prove | RaceMode::Play => {
                Task::Prove(Proving::new(settings.rules, settings.get_viewer()))
            }
        };
        Self { settings, task }
    }

    fn position(&self) -> &Task {
        &self.task
    }

    fn apply_move(
        &mut self,
        game_move: &mut TaskMove,
        _: &SessionState,
        _: Option<&Dictionary>,
    ) -> Result<MoveEffect, MoveError> {
        let mut effect = MoveEffect::end_turn();
        let accepted = match (game_move, &mut self.task) {
            (&mut TaskMove::Opening(opening), Task::First(openings)) => {
                effect.invalidates_hint = true;
                openings.answer(opening)
            }
            (TaskMove::NextRace, Task::First(openings)) => openings.go_on(),
            (TaskMove::Plan { goes_first, stones }, Task::Prove(proving)) => {
                effect.opens_panel = Some(Panel::Verdict);
                proving.test(*goes_first, stones).map(|plan| stones.clone_from(&plan.marks))
            }
            (TaskMove::Gap(expression), Task::Rule(stating)) => {
                effect.opens_panel = Some(Panel::Verdict);
                let gap = Gap::read(expression).map_err(MoveError::from_game)?;
                *expression = gap.words().into();
                stating.state(gap)
            }
            (TaskMove::GiveUp, task) => task.give_up(),
            (
                TaskMove::Opening(_)
                | TaskMove::NextRace
                | TaskMove::Plan { .. }
                | TaskMove::Gap(_),
                _,
            ) => None,
        };
        accepted.map(|()| effect).ok_or(MoveError::NotAllowed)
    }

    fn list_moves(&self) -> Vec<TaskMove> {
        list_task_moves(&self.task)
    }

    fn is_over(&self) -> bool {
        self.task.is_over()
    }

    fn has_begun(&self) -> bool {
        self.task.tries() > 0
    }

    fn compute_mark(&self, _: Option<&Dictionary>) -> Option<Mark> {
        race::marks::compute_task_mark(&self.task)
    }

    fn may_play(view: GameView<Self>, game_move: &TaskMove) -> bool {
        !matches!(game_move, TaskMove::Plan { .. } | TaskMove::Gap(_)) || view.is_awaiting_answer()
    }

    fn submit(view: GameView<Self>, _: InputContext) -> Intent {
        let PlanUi { stones, goes_second } = view.game_ui.clone();
        match view.position() {
            Task::First(_) => Intent::None,
            Task::Prove(_) => Intent::play(&TaskMove::Plan { goes_first: !goes_second, stones }),
            Task::Rule(_) => Intent::play(&TaskMove::Gap(view.ui.text.clone())),
        }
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

    fn may_show_panel(view: GameView<Self>, panel: Panel) -> bool {
        panel == Panel::Verdict && !matches!(view.position(), Task::First(_)) && view.has_begun()
    }

    fn count_hint_stages(view: GameView<Self>, _: Option<&Dictionary>) -> u8 {
        if view.is_awaiting_answer() { TASK_HINT_STAGES } else { 0 }
    }

    fn has_clock(&self) -> bool {
        false
    }

    fn record_result(view: GameView<Self>, _: bool, device: &dyn Device) -> Option<DailyOutcome> {
        record_task(view.position(), &view.settings.rules, view.state.hints.taken == 0, device);
        None
    }

    /// The openings are dealt from the seed, so their next set has its own link.
    fn has_rematch(&self) -> bool {
        self.settings.mode != RaceMode::First
    }
}
