//! The cards that have been played, written as one sum.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_engine::race::{Direction, Game, Rules};

use super::text::Span;
use crate::i18n::{format_number, get_colour_id};

/// Renders the sum of the cards in `position`, and its total.
#[component]
pub fn RunningSum(
    position: Signal<Arc<Game>>,
    /// Whether a question mark replaces the total until the race is over.
    #[prop(optional)]
    hides_total: bool,
) -> impl IntoView {
    let get_class = move || match position.get().cards().len() {
        0..7 => "sum",
        7..25 => "sum long",
        _ => "sum longest",
    };
    // The inner closure mounts a new line for each position, so that no existing term shifts.
    let render_line = move || {
        let position = position.get();
        let shows_total = !hides_total || position.outcome().is_some();
        move || view! { <p>{render_equation(&position, shows_total)}</p> }
    };

    view! {
        <div class=get_class role="group" aria-label=t!(race_sum) tabindex="0">{render_line}</div>
    }
    .into_any()
}

/// Returns the operator between two terms, with its spaces.
pub fn get_operator(rules: &Rules) -> &'static str {
    if rules.direction == Direction::Up { " + " } else { " − " }
}

/// Renders the starting total, unless it is 0, and each card of `position`, with operators between.
pub fn render_terms(position: &Game) -> Vec<AnyView> {
    let rules = position.rules();
    let mut terms = Vec::new();
    if rules.start != 0 {
        terms.push(render_term("", format_number(rules.start)));
    }
    for hop in position.hops() {
        if !terms.is_empty() {
            terms.push(render_term("", get_operator(rules).into()));
        }
        terms.push(render_term(get_colour_id(hop.colour), format_number(hop.card)));
    }
    terms
}

fn render_equation(position: &Game, shows_total: bool) -> Vec<AnyView> {
    let mut terms = render_terms(position);
    // A single term would only repeat the total.
    if terms.len() == 1 && shows_total {
        terms.clear();
    }
    let prefix = if terms.is_empty() { format!("{} ", t!(race_total)) } else { " =\u{a0}".into() };
    terms.push(render_term("", prefix));
    terms.push(if shows_total {
        view! { <Span class="total" test_id="total" text=position.total().to_string() /> }
            .into_any()
    } else {
        render_term("total", "?".into())
    });
    terms
}

fn render_term(class: &'static str, text: String) -> AnyView {
    view! { <Span class text /> }.into_any()
}
