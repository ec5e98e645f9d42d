//! The board and the text of a race's replay.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_engine::race::{Game, Plan, Slip, Sum};
use on_target_formats::save::Panel;
use on_target_session::Session;
use on_target_session::games::race::{Race, RaceBetterAnswer, RaceEvent};
use on_target_session::replay::{ReplayEvent, ReplayStep};

use super::context::RaceContext;
use super::hint_text::{format_hint_narration, list_hinted_stones};
use super::prove::{VerdictBoard, describe_verdict, test_current_plan};
use super::question_text::{format_equation, format_help};
use super::sum::RunningSum;
use super::track::{Scene, Track};
use super::wording::format_totals;
use crate::components::control_flow::Keyed;
use crate::i18n::{format_conjunction, format_number, get_colour_name, join_with_dots};
use crate::play::replay_cursor::ReplayCursor;
use crate::play::session::SessionHandle;

/// Renders the position at `cursor` or, if that step tested a plan, its verdict.
#[component]
pub fn RaceReplayBoard(cursor: ReplayCursor) -> impl IntoView {
    let get_verdict_step = move || {
        (cursor.get_session().ui().panel == Panel::Verdict).then(|| cursor.get_step_count())
    };
    let render_board = move |verdict_step: Option<usize>| {
        if verdict_step.is_none() {
            let position = Signal::derive(move || get_position(cursor));
            let scene = Signal::derive(move || create_scene(cursor));
            return view! { <RunningSum position /> <Track scene /> }.into_any();
        }
        let race = create_context(&cursor.get_session());
        provide_context(race);
        let tested_plan = test_current_plan(race);
        tested_plan.map(|(plan, verdict)| view! { <VerdictBoard plan verdict /> }).into_any()
    };

    view! { <Keyed value=get_verdict_step children=render_board /> }
}

/// Returns `None` unless `step` has a [`RaceEvent`].
pub fn format_step(step: &ReplayStep, session: &Session) -> Option<String> {
    Some(match *step.event.downcast_ref::<RaceEvent>()? {
        RaceEvent::Starter(colour) => t!(replay_starts, name = get_colour_name(colour)),
        RaceEvent::Card(hop) => {
            t!(replay_card, name = get_colour_name(hop.colour), card = hop.card, to = hop.to)
        }
        RaceEvent::HeldCard(card) => t!(replay_held, card),
        RaceEvent::Sum { question, answer } => {
            let sum = format_equation(question, &format_number(answer));
            t!(replay_sum, sum, right = answer == i64::from(question.answer()))
        }
        RaceEvent::PlanTested(ref plan) => {
            format_tested_plan(plan, session.game::<Race>()?.is_winning_plan(plan))
        }
    })
}

pub fn format_tested_plan(plan: &Plan, is_winning: bool) -> String {
    let (count, stones) = (plan.marks.len(), format_totals(&plan.marks));
    t!(replay_tested, first = plan.goes_first, count, stones, proved = is_winning)
}

/// The text of a starter or a card names its player already, and a plan has no seat of its own.
pub fn shows_step_seat(step: &ReplayStep, session: &Session) -> bool {
    let omits_seat = matches!(
        step.event.downcast_ref(),
        Some(RaceEvent::Starter(_) | RaceEvent::Card(_) | RaceEvent::PlanTested(_))
    );
    !omits_seat && session.game::<Race>().is_some_and(|game| game.settings().has_two_humans())
}

/// Formats the hint, the help or the verdict that `step` showed.
pub fn format_feedback(step: &ReplayStep, session: &Session) -> Option<String> {
    let position = session.game::<Race>()?.position();
    if step.event == ReplayEvent::Hint {
        return Some(format_hint_narration(create_context(session)));
    }
    match step.event.downcast_ref::<RaceEvent>()? {
        RaceEvent::Sum { .. } => format_help(position),
        RaceEvent::PlanTested(_) => {
            let race = create_context(session);
            let (plan, verdict) = test_current_plan(race)?;
            Some(describe_verdict(race, &plan, &verdict).detail)
        }
        RaceEvent::Starter(_) | RaceEvent::Card(_) | RaceEvent::HeldCard(_) => None,
    }
}

pub fn format_slip(Slip { played, better, .. }: Slip) -> String {
    t!(replay_slip, from = better.from, better = better.card, to = better.to, played = played.card)
}

pub fn format_better_answer(answer: RaceBetterAnswer) -> String {
    match answer {
        RaceBetterAnswer::Card(slip) => format_slip(slip),
        RaceBetterAnswer::Starter(colour) => {
            t!(replay_better_starter, name = get_colour_name(colour))
        }
    }
}

/// Formats the totals that the viewer landed on, and the results of the sum questions.
pub fn format_answer(session: &Session) -> Option<String> {
    let game = session.game::<Race>()?;
    let (position, viewer) = (game.position(), game.settings().get_viewer());
    let hops = position.hops().into_iter().filter(|hop| hop.colour == viewer);
    let totals: Vec<i16> = hops.map(|hop| hop.to).collect();
    let landings = (!totals.is_empty()).then(|| {
        t!(replay_landed_on, first = position.first() == viewer, totals = format_totals(&totals))
    });
    let format_mistake =
        |sum: &Sum| Some(format_equation(sum.question, &format_number(*sum.slips.first()?)));
    let mistakes: Vec<String> = position.sums().iter().filter_map(format_mistake).collect();
    let (asked, slips) = (position.sums().len(), mistakes.len());
    let sums = (asked > 0).then(|| {
        t!(replay_sums, right = asked - slips, asked, slips, wrong = format_conjunction(&mistakes))
    });
    let text = join_with_dots(&[&landings.unwrap_or_default(), &sums.unwrap_or_default()]);
    (!text.is_empty()).then_some(text)
}

fn create_context(session: &Session) -> RaceContext {
    RaceContext::from_session(SessionHandle::for_replay(session))
}

fn get_position(cursor: ReplayCursor) -> Arc<Game> {
    let session = cursor.get_session();
    let game = session.game::<Race>().expect("`RaceReplayBoard` is given only a race");
    Arc::new(game.position().clone())
}

fn create_scene(cursor: ReplayCursor) -> Scene {
    let position = get_position(cursor);
    let alternative_hop = find_slip(cursor).map(|slip| slip.better);
    let stones = match alternative_hop.filter(|_| position.rules().total_decides()) {
        Some(hop) => position.stones(hop.colour).unwrap_or_default(),
        None => list_hinted_stones(create_context(&cursor.get_session())),
    };
    Scene { position, shows_total: true, stones, alternative_hop }
}

/// Returns the card that lost the race, if `cursor` is just after it or at the end.
fn find_slip(cursor: ReplayCursor) -> Option<Slip> {
    let (replay, dictionary) = (cursor.get_replay(), cursor.get_dictionary());
    if cursor.is_at_end()
        && let Some(RaceBetterAnswer::Card(slip)) = replay.find_better_answer::<Race>(dictionary)
    {
        return Some(slip);
    }
    replay.get_remark::<Race>(cursor.get_step_count(), dictionary)
}
