use leptos::prelude::*;
use on_target_engine::marks::HINT_COST;
use on_target_formats::activity::Activity;

use super::attempt::use_attempt;
use super::round_text::list_marking_rules;

/// Explains how marks or stars are earned, for only the kinds of round that the activity has.
#[component]
pub fn MarkingGuide(#[prop(optional)] is_open: bool) -> impl IntoView {
    let attempt = use_attempt();
    let (summary, body) = if attempt.has_stars() {
        (t!(activity_how_stars), view! { <p>{t!(activity_stars_earned)}</p> }.into_any())
    } else {
        let rules = list_distinct_rules(attempt.runner.read_untracked().activity());
        let paragraphs = rules.into_iter().map(|rule| view! { <p>{rule}</p> }).collect_view();
        (t!(activity_how), view! { <div class="stack">{paragraphs}</div> }.into_any())
    };

    view! { <details open=is_open><summary>{summary}</summary>{body}</details> }.into_any()
}

/// Returns the rules by which the rounds of `activity` are marked, each once.
pub fn list_distinct_rules(activity: &Activity) -> Vec<String> {
    let mut rules = vec![t!(activity_how_rounds).to_owned()];
    for rule in activity.rounds.iter().flat_map(list_marking_rules) {
        if !rules.contains(&rule) {
            rules.push(rule);
        }
    }
    rules.push(t!(activity_how_hints, cost = HINT_COST));
    rules
}
