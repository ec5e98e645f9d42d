//! The board and the text of a task's replay.

use leptos::prelude::*;
use on_target_engine::race::{GapRefusal, Plan, Task};
use on_target_session::Session;
use on_target_session::games::race::{RaceTask, TaskBetterAnswer, TaskEvent};
use on_target_session::replay::{ReplayEvent, ReplayStep};

use super::context::TaskContext;
use super::opening::OpeningBoard;
use super::proof::ProofVerdict;
use super::rule::StoneTable;
use super::rule_verdict::RuleVerdict;
use super::wording::{describe_outcome, format_gap_error, format_hint};
use crate::components::control_flow::Keyed;
use crate::components::layout::ScrollArea;
use crate::games::race::prove::Playback;
use crate::games::race::replay::format_tested_plan;
use crate::games::race::wording::{format_cards, format_opening, format_totals};
use crate::i18n::join_with_dots;
use crate::play::replay_cursor::ReplayCursor;
use crate::play::session::SessionHandle;

/// A summary lists at most this many of the latest attempts.
const MAX_LISTED_ATTEMPTS: usize = 4;

/// Renders the task as the step at `cursor` left it.
#[component]
pub fn TaskReplayBoard(cursor: ReplayCursor) -> impl IntoView {
    let render_board = move |_| {
        let context = create_context(&cursor.get_session());
        context.provide_contexts();
        match Task::clone(&context.get_task()) {
            Task::First(openings) => view! { <OpeningBoard openings /> }.into_any(),
            Task::Prove(proving) if proving.plan_on_show().is_none() => {
                view! { <Playback game=proving.game().clone() /> }.into_any()
            }
            Task::Prove(_) => ProofVerdict().into_any(),
            Task::Rule(stating) if stating.gap_on_show().is_none() => {
                let rows = stating.examples().into_iter().map(|game| (game, false)).collect();
                view! { <ScrollArea label=t!(task_stones)><StoneTable rows /></ScrollArea> }
                    .into_any()
            }
            Task::Rule(stating) => view! { <RuleVerdict stating /> }.into_any(),
        }
    };

    view! { <Keyed value=move || cursor.get_step_count() children=render_board /> }
}

/// Returns `None` unless `step` has a [`TaskEvent`].
pub fn format_step(step: &ReplayStep, session: &Session) -> Option<String> {
    Some(match step.event.downcast_ref::<TaskEvent>()? {
        &TaskEvent::Opening { opening, is_correct } => {
            t!(replay_opening, opening = format_opening(opening), right = is_correct)
        }
        TaskEvent::NextRace => t!(replay_next_round).into(),
        TaskEvent::PlanTested(plan) => {
            format_tested_plan(plan, session.game::<RaceTask>()?.is_winning_plan(plan))
        }
        TaskEvent::GapStated { expression, is_correct } => {
            t!(replay_stated, words = expression.as_str(), holds = *is_correct)
        }
        TaskEvent::GaveUp => t!(replay_revealed).into(),
    })
}

/// Formats the hint, the verdict or the error that `step` showed. `session` must have a task.
pub fn format_feedback(step: &ReplayStep, session: &Session) -> Option<String> {
    match &step.event {
        ReplayEvent::Hint => Some(format_hint(create_context(session))),
        ReplayEvent::Rejected { error, .. } => {
            Some(format_gap_error(*error.as_ref()?.downcast_ref::<GapRefusal>()?))
        }
        event => match event.downcast_ref::<TaskEvent>()? {
            TaskEvent::Opening { .. } | TaskEvent::PlanTested(_) | TaskEvent::GapStated { .. } => {
                Some(describe_outcome(create_context(session))?.detail)
            }
            TaskEvent::NextRace | TaskEvent::GaveUp => None,
        },
    }
}

pub fn format_better_answer(answer: TaskBetterAnswer) -> String {
    match answer {
        TaskBetterAnswer::Openings(corrections) => {
            let format_correction = |(index, opening): (usize, _)| {
                t!(replay_better_opening, number = index + 1, opening = format_opening(opening))
            };
            corrections.into_iter().map(format_correction).collect::<Vec<_>>().join(" ")
        }
        TaskBetterAnswer::Plan(plan) => {
            t!(replay_better_plan, first = plan.goes_first, stones = format_totals(&plan.marks))
        }
        TaskBetterAnswer::Gap => t!(replay_better_gap).into(),
    }
}

/// Formats the races that an opening `task` has dealt so far.
pub fn format_puzzle(task: &Task) -> Option<String> {
    let Task::First(openings) = task else { return None };
    let races = openings.races()[..=openings.place()].iter().map(|race| {
        let rules = race.rules();
        let cards = format_cards(rules.cards());
        t!(map_rules, cards, start = rules.start, target = rules.target)
    });
    Some(join_phrases(&races.collect::<Vec<_>>()))
}

/// Formats every opening of `task`, or its latest plans or expressions.
pub fn format_answer(task: &Task) -> Option<String> {
    let attempts: Vec<String> = match task {
        Task::First(openings) => {
            let answers: Vec<_> = openings.answers().iter().copied().map(format_opening).collect();
            return (!answers.is_empty()).then(|| join_phrases(&answers));
        }
        Task::Prove(proving) => proving.plans().iter().map(format_plan).collect(),
        Task::Rule(stating) => stating.gaps().iter().map(|gap| gap.words().into()).collect(),
    };
    let omitted_count = attempts.len().saturating_sub(MAX_LISTED_ATTEMPTS);
    attempts
        .into_iter()
        .skip(omitted_count)
        .reduce(|earlier, later| t!(replay_then, earlier, later))
}

fn format_plan(plan: &Plan) -> String {
    let stones = if plan.marks.is_empty() {
        t!(replay_no_stones).into()
    } else {
        format_totals(&plan.marks)
    };
    t!(replay_plan, first = plan.goes_first, stones)
}

fn join_phrases(phrases: &[String]) -> String {
    join_with_dots(&phrases.iter().map(String::as_str).collect::<Vec<_>>())
}

fn create_context(session: &Session) -> TaskContext {
    TaskContext::from_session(SessionHandle::for_replay(session))
}
