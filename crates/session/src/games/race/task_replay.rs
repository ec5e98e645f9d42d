//! The analysis of a task's log.

use std::convert::Infallible;

use on_target_engine::letters::Dictionary;
use on_target_engine::race::{Opening, Plan, Task};
use on_target_formats::games::race::TaskMove;

use super::task::RaceTask;
use crate::game::{Game, GameView};
use crate::replay::{GameReplay, Rejection, ReplayEvent};

#[derive(Clone, Debug, PartialEq)]
pub enum TaskEvent {
    Opening {
        opening: Opening,
        is_correct: bool,
    },
    NextRace,
    PlanTested(Plan),
    /// A rule for the gap between stones.
    GapStated {
        expression: String,
        is_correct: bool,
    },
    GaveUp,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TaskBetterAnswer {
    /// For each race with a wrong answer, its index and the correct opening.
    Openings(Vec<(usize, Opening)>),
    Plan(Plan),
    /// The gap is n + 1.
    Gap,
}

impl GameReplay for RaceTask {
    type Event = TaskEvent;
    type Remark = Infallible;
    type BetterAnswer = TaskBetterAnswer;

    fn describe_move(
        view: GameView<Self>,
        game_move: &TaskMove,
        _: Option<&Dictionary>,
    ) -> Option<ReplayEvent> {
        let (after, _) = view.try_move(game_move.clone(), None).ok()?;
        Some(ReplayEvent::from_game(match (game_move, after.position()) {
            (TaskMove::NextRace, _) => TaskEvent::NextRace,
            (TaskMove::GiveUp, _) => TaskEvent::GaveUp,
            (_, Task::First(openings)) => TaskEvent::Opening {
                opening: *openings.answers().last()?,
                is_correct: openings.results().pop()?,
            },
            (_, Task::Prove(proving)) => TaskEvent::PlanTested(proving.plans().last()?.clone()),
            (_, task @ Task::Rule(stating)) => TaskEvent::GapStated {
                expression: stating.gaps().last()?.words().into(),
                is_correct: task.is_proved(),
            },
        }))
    }

    fn revalidate_answer(view: GameView<Self>, text: &str, _: Option<&Dictionary>) -> Rejection {
        Rejection { error: view.try_move(TaskMove::Gap(text.into()), None).err(), is_typed: true }
    }

    fn has_hidden_state(view: GameView<Self>) -> bool {
        !view.settings().show_total
    }

    fn find_better_answer(
        _: GameView<Self>,
        end: GameView<Self>,
        _: Option<&Dictionary>,
    ) -> Option<TaskBetterAnswer> {
        match end.position() {
            Task::First(openings) => {
                let wrong = openings.results().into_iter().enumerate().filter(|pair| !pair.1);
                let corrections: Vec<_> =
                    wrong.map(|(index, _)| (index, openings.right_answer(index))).collect();
                (!corrections.is_empty()).then_some(TaskBetterAnswer::Openings(corrections))
            }
            task if task.is_proved() => None,
            Task::Prove(proving) => proving.plan_on_show().map(TaskBetterAnswer::Plan),
            Task::Rule(_) => Some(TaskBetterAnswer::Gap),
        }
    }
}
