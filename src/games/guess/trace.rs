//! The computer's guessing for a computing lesson: pseudocode, a trace table, and a comparison with
//! linear search.

use std::cmp::Ordering;

use leptos::prelude::*;
use on_target_engine::guess::{self, Line, Range, Reply, SearchRace, TraceRow};
use on_target_session::games::guess::Halving;

use super::halving::{HalvingLayout, HalvingMemo, OutcomeOrHeading, create_outcome};
use super::wording::{get_reply_glyph, get_reply_label};
use crate::components::icon::Icon;
use crate::components::layout::{ErrorMessage, ScrollArea};
use crate::components::outcome::Outcome;
use crate::i18n::format_number;
use crate::play::session::use_session;

/// The progress of one search algorithm.
#[derive(Clone, PartialEq)]
struct SearchProgress {
    text: String,
    /// The width of its bar.
    percent: u64,
}

/// Renders the session in context, whose game is a [`Halving`], as the trace of a program.
#[component]
pub fn TraceScreen() -> impl IntoView {
    let session = use_session();
    let game = session.create_position_memo::<Halving>();

    view! {
        <HalvingLayout
            class="game guess traced"
            game
            feedback=move || view! { <ErrorMessage message=session.error_message /> }
            side=move || view! { <SearchComparison game /> }
        >
            <div class="trace">
                <ScrollArea label=t!(trace_program)><Pseudocode game /></ScrollArea>
                <ScrollArea label=t!(trace_table)><TraceTable game /></ScrollArea>
            </div>
        </HalvingLayout>
    }
    .into_any()
}

/// Renders the program, and marks its current line and the line that last narrowed the range.
#[component]
fn Pseudocode(game: HalvingMemo) -> impl IntoView {
    let range = game.get_untracked().range();
    let render_line = move |line: Line| {
        view! {
            <li
                class=move || (game.read().narrowing_line() == Some(line)).then_some("ran")
                aria-current=move || (game.read().current_line() == line).then_some("step")
            >
                {format_line(line, range)}
            </li>
        }
    };

    view! { <ol>{Line::ALL.into_iter().map(render_line).collect_view()}</ol> }.into_any()
}

/// Renders the program's variables at each iteration.
#[component]
fn TraceTable(game: HalvingMemo) -> impl IntoView {
    let range = game.get_untracked().range();
    let count_characters = |value: i64| format_number(value).chars().count();
    let digit_count = count_characters(range.from()).max(count_characters(range.to()));
    let headers = [t!(trace_low), t!(trace_middle), t!(trace_high), t!(trace_reply)]
        .map(|name| view! { <th scope="col">{name}</th> });
    let render_reply = |reply: Reply| {
        view! {
            <span role="img" aria-label=get_reply_label(reply)>
                <Icon glyph=get_reply_glyph(reply) />
            </span>
        }
    };
    let render_row = move |TraceRow { low, middle, high, reply }| {
        let cells =
            [low, middle, high].map(|value| view! { <td prop:textContent=format_number(value) /> });
        view! { <tr>{cells}<td>{reply.map(render_reply)}</td></tr> }
    };

    view! {
        <table style=format!("--digits:{digit_count}")>
            <thead><tr>{headers}</tr></thead>
            <tbody>{move || game.get().trace().into_iter().map(render_row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

/// Renders the progress of binary search beside that of linear search.
#[component]
fn SearchComparison(game: HalvingMemo) -> impl IntoView {
    let outcome = Memo::new(move |_| {
        let game = game.get();
        create_outcome(&game).map(|it| Outcome { detail: get_verdict(&game).into(), ..it })
    });
    let progress = Memo::new(move |_| compute_progress(&game.read()));
    let render_lane = move |name: &'static str, index: usize| {
        let format_width = move || format!("width:{}%", progress.read()[index].percent);
        view! {
            <div class="lane">
                <div class="row wrap spread">
                    <span class="bold">{name}</span>
                    <span prop:textContent=move || progress.read()[index].text.clone() />
                </div>
                <div class="pip"><div class="pip used" style=format_width /></div>
            </div>
        }
    };
    let from = game.get_untracked().range().from();

    view! {
        <ScrollArea label=t!(trace_race)>
            <OutcomeOrHeading outcome heading=t!(trace_race) />
            {render_lane(t!(trace_binary), 0)}
            {render_lane(t!(trace_linear), 1)}
            <p class="soft">{t!(trace_linear_asks, from)}</p>
        </ScrollArea>
    }
    .into_any()
}

fn format_line(line: Line, range: Range) -> String {
    match line {
        Line::Start => t!(trace_start, from = range.from(), to = range.to()),
        Line::Repeat => t!(trace_repeat).into(),
        Line::FindMiddle => t!(trace_find_middle).into(),
        Line::Ask => t!(trace_ask).into(),
        Line::RaiseLow => t!(trace_raise_low).into(),
        Line::DropHigh => t!(trace_drop_high).into(),
        Line::UntilCorrect => t!(trace_until).into(),
    }
}

/// Returns the progress of binary and linear search: the numbers that remain or, once `game` is
/// over, the questions that were asked.
fn compute_progress(game: &guess::Halving) -> [SearchProgress; 2] {
    let (counts, max_count, format_count): (_, _, fn(u32) -> String) = match game.search_race() {
        SearchRace::Running { binary, linear } => {
            ([binary, linear], game.range().count(), |count| t!(trace_left, count))
        }
        SearchRace::Finished { binary, linear } => {
            ([binary, linear], binary.max(linear), |count| t!(trace_questions, count))
        }
    };
    counts.map(|count| SearchProgress {
        text: format_count(count),
        percent: u64::from(count) * 100 / u64::from(max_count),
    })
}

/// It is empty until `game` is over.
fn get_verdict(game: &guess::Halving) -> &'static str {
    let SearchRace::Finished { binary, linear } = game.search_race() else { return "" };
    match binary.cmp(&linear) {
        Ordering::Less => t!(trace_binary_wins),
        Ordering::Equal => t!(trace_tie),
        Ordering::Greater => t!(trace_linear_wins),
    }
}
