use std::sync::Arc;

use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_engine::race::{Direction, Game, Gap, GapVerdict, HIGHEST_CARD, Pattern, Stating};

use super::wording::format_race_rules;
use crate::components::button::{Appearance, Button};
use crate::components::layout::ScrollArea;
use crate::components::press::PressBehavior;
use crate::games::race::hint_text::format_formula_legend;
use crate::games::race::prove::Playback;
use crate::games::race::text::{Paragraph, Span};
use crate::games::race::track::{Scene, Track};

/// The highest card of the first example of a correct rule.
const DEFAULT_MAX_CARD: u8 = 5;

/// Renders the general rule with the student's expression, or a race in which it fails.
#[component]
pub fn RuleVerdict(stating: Stating) -> impl IntoView {
    let gap = stating.gap_on_show()?;
    let render_counterexample = |game: Game, stones| {
        let rules = format_race_rules(&game);
        view! { <Paragraph class="bold centred task" text=rules /> <Playback game stones /> }
            .into_any()
    };
    Some(match stating.verdict(&gap) {
        GapVerdict::Holds => view! { <GeneralRule stating gap /> }.into_any(),
        GapVerdict::Fails { plan, game, .. } => render_counterexample(game, plan.marks),
        GapVerdict::NoGap(max_card) => render_counterexample(stating.race(max_card)?, Vec::new()),
    })
}

/// Renders the rule that has `gap`, and applies it to a race whose highest card can be changed.
#[component]
fn GeneralRule(stating: Stating, gap: Gap) -> impl IntoView {
    let Some(default_race) = stating.race(DEFAULT_MAX_CARD) else { return ().into_any() };
    let sign = if default_race.rules().direction == Direction::Up { "−" } else { "+" };
    let max_card = RwSignal::new(DEFAULT_MAX_CARD);
    let example = Memo::new(move |_| {
        Arc::new(stating.race(max_card.get()).unwrap_or_else(|| default_race.clone()))
    });
    let rule = t!(task_general_rule, sign, words = gap.words());
    let render_step_button = move |label: &'static str, symbol: &'static str, step| {
        let get_next_value = move || {
            let value = max_card.get().saturating_add_signed(step);
            (2..=HIGHEST_CARD).contains(&value).then_some(value)
        };
        view! {
            <Button
                label
                appearance=Appearance::Option
                press_behavior=PressBehavior::Rapid
                is_disabled=Signal::derive(move || get_next_value().is_none())
                on_click=move || _ = get_next_value().map(|value| max_card.set(value))
            >
                <Span text=symbol />
            </Button>
        }
    };
    let render_calculations = move || {
        let (example, gap_value) = (example.get(), gap.value(max_card.get())?);
        let hint = example.hint(Colour::Blue);
        let Pattern::Formula(formula) = hint.pattern else { return None };
        let render_calculation = |&stone: &i16| {
            let (end, step_count) = (formula.end, formula.steps_back(stone));
            let text = format!("{end} {sign} {step_count} × {gap_value} = {stone}");
            view! { <Span class="work" text /> }
        };
        let calculations = hint.stones.iter().rev().map(render_calculation).collect_view();
        Some(view! {
            <div class="row wrap">{calculations}</div>
            <Paragraph class="soft" text=format_formula_legend(formula, example.rules().last) />
        })
    };
    let scene = Signal::derive(move || {
        let stones = example.get().stones(Colour::Blue).unwrap_or_default();
        Scene { position: example.get(), shows_total: false, stones, alternative_hop: None }
    });
    let format_max_card = move || t!(task_n_is, highest = max_card.get());

    view! {
        <div class="row wrap rule-top">
            <Span class="general-rule" test_id="general-rule" text=rule />
            <div class="options">
                {render_step_button(t!(form_lower), "−", -1)}
                <b aria-live="polite" prop:textContent=format_max_card />
                {render_step_button(t!(form_higher), "+", 1)}
            </div>
        </div>
        <Track scene />
        <ScrollArea label=t!(race_why_it_works)>{render_calculations}</ScrollArea>
    }
    .into_any()
}
