//! A button for every number in the range: a hundred square, or a short strip.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_engine::guess::{Game, Range};
use on_target_formats::games::guess::GuessMove;

use crate::i18n::format_number;
use crate::play::session::use_session;

const MAX_STRIP_LENGTH: u32 = 30;

pub fn fits_number_grid(range: Range) -> bool {
    range.count() <= MAX_STRIP_LENGTH && range.to() < 1000 && range.from() > -100
        || (range.from(), range.to()) == (1, 100)
}

/// Formats the CSS properties that give the number of rows, for rows of five and of ten.
pub fn format_row_counts(range: Range) -> String {
    format!("--fives:{};--tens:{}", range.count().div_ceil(5), range.count().div_ceil(10))
}

/// Renders the numbers of `game`, and crosses out those that its replies have excluded.
#[component]
pub fn NumberGrid(game: Memo<Arc<Game>>) -> impl IntoView {
    let (session, range) = (use_session(), game.get_untracked().range());
    let render_cell = move |value: i64| {
        // Each cell has its own memo, so that a guess restyles only the cells that it excludes.
        let class = Memo::new(move |_| get_cell_class(&game.read(), value));
        let submit_guess = move |_| {
            if !game.get_untracked().is_over() {
                session.send_input(GuessMove(value));
            }
        };
        // A keyboard user types the number, which is quicker than a hundred tab stops.
        view! {
            <button
                type="button"
                tabindex="-1"
                class=move || class.get()
                aria-disabled=move || (!class.get().is_empty()).then_some("true")
                on:click=submit_guess
            >
                {format_number(value)}
            </button>
        }
    };
    let class = if range.count() > MAX_STRIP_LENGTH { "square hundred" } else { "square" };

    view! {
        <div
            class=class
            style=format_row_counts(range)
            role="group"
            aria-label=t!(guess_square)
            translate="no"
        >
            <div>{(range.from()..=range.to()).map(render_cell).collect_view()}</div>
        </div>
    }
    .into_any()
}

/// The class is empty if `value` can still be guessed.
fn get_cell_class(game: &Game, value: i64) -> &'static str {
    match game.remaining().contains(value) {
        true if game.is_over() => "found",
        true => "",
        false if game.turns().iter().any(|turn| turn.guess == value) => "out tried",
        false => "out",
    }
}
