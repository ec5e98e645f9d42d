//! The panel of the race's open hint.

use leptos::prelude::*;
use on_target_engine::race::{Direction, Formula, HINT_STAGES, Pattern, Rules};

use super::context::{RaceContext, use_race};
use super::hint_text::{
    compute_hint, format_explanation, format_formula_legend, format_irregularity,
    format_losing_note, get_hint_stage, get_hinted_card, list_hinted_stones,
};
use super::text::{Paragraph, Span};
use crate::i18n::format_number;
use crate::play::hints::HintPanel;

/// Renders the open stage of the hint.
#[component]
pub fn RaceHint() -> impl IntoView {
    let race = use_race();

    view! {
        <HintPanel stage=Signal::derive(move || get_hint_stage(race)) stage_count=HINT_STAGES>
            {move || render_sections(race)}
        </HintPanel>
    }
}

/// Renders the instruction to play `card`.
#[component]
pub fn CardAdvice(card: u8) -> impl IntoView {
    view! {
        <Span text=t!(race_play) />
        <Span class="stone" test_id="hint-card" text=card.to_string() />
    }
    .into_any()
}

/// Renders each total of `stones` as a stone.
pub fn render_stones(stones: &[i16]) -> Vec<AnyView> {
    let render_stone =
        |&stone| view! { <Span class="stone" text=format_number(stone) /> }.into_any();
    stones.iter().map(render_stone).collect()
}

fn render_sections(race: RaceContext) -> Vec<AnyView> {
    let (stage, hint) = (get_hint_stage(race), compute_hint(race));
    let mut sections = Vec::new();
    if let Some(card) = get_hinted_card(race) {
        sections.push(render_group("row advice", vec![view! { <CardAdvice card /> }.into_any()]));
    } else if let Some(note) = format_losing_note(race) {
        sections.push(render_paragraph("note", note));
    }
    sections.push(render_paragraph("", format_explanation(race, &hint)));
    if let (3.., Pattern::Stones { because, .. } | Pattern::NoStones { because }) =
        (stage, hint.pattern)
    {
        sections.push(render_paragraph("soft", format_irregularity(race, because)));
    }
    let stones = list_hinted_stones(race);
    if !stones.is_empty() {
        sections.push(render_group("row wrap stones", render_stones(&stones)));
    }
    if let (3.., Pattern::Formula(formula)) = (stage, hint.pattern) {
        let rules = race.settings().rules;
        sections.push(render_formula(&rules, formula, &hint.stones));
        sections.push(render_paragraph("soft", format_formula_legend(formula, rules.last)));
    }
    sections
}

/// Renders `formula`, and its evaluation for each of `stones`.
fn render_formula(rules: &Rules, formula: Formula, stones: &[i16]) -> AnyView {
    let Formula { end, highest } = formula;
    let sign = if rules.direction == Direction::Up { "−" } else { "+" };
    let render_line = |&stone: &i16| {
        let step_count = formula.steps_back(stone);
        render_paragraph("", format!("{end} {sign} {step_count} × {} = {stone}", highest + 1))
    };
    let lines = stones.iter().rev().filter(|&&stone| stone != end).map(render_line).collect();
    let heading = render_paragraph("bold", t!(race_formula, sign));
    render_group("work", vec![heading, render_group("working", lines)])
}

fn render_group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

fn render_paragraph(class: &'static str, text: String) -> AnyView {
    view! { <Paragraph class text /> }.into_any()
}
