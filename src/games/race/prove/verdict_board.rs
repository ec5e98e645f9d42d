use std::sync::Arc;

use leptos::prelude::*;
use on_target_engine::race::{Answer, Game, Hand, Plan, Step, Verdict};

use crate::components::layout::ScrollArea;
use crate::games::race::context::use_race;
use crate::games::race::sum::{RunningSum, get_operator};
use crate::games::race::text::{Paragraph, Span};
use crate::games::race::track::{Scene, Track};
use crate::games::race::wording::list_card_numbers;
use crate::i18n::{format_disjunction, format_number, get_colour_id, join_sentences};
use crate::platform::events::set_timeout;

const MAX_PLAYBACK_DURATION_MS: u32 = 5000;
const MAX_CARD_INTERVAL_MS: u32 = 700;

/// Renders the proof that `plan` always wins, or the game that defeats it.
#[component]
pub fn VerdictBoard(plan: Plan, verdict: Verdict) -> impl IntoView {
    match verdict {
        Verdict::Proved { opening, steps } => view! { <Proof opening steps /> }.into_any(),
        Verdict::Refuted { game, .. } => view! { <Playback game stones=plan.marks /> }.into_any(),
    }
}

/// Plays `game` from its start, one card at a time, on a track that highlights `stones`.
#[component]
pub fn Playback(game: Game, #[prop(optional)] stones: Vec<i16>) -> impl IntoView {
    let (card_count, shown_count) = (game.cards().len(), RwSignal::new(0));
    Effect::new(move || {
        if shown_count.get() < card_count {
            let delay_ms = (MAX_PLAYBACK_DURATION_MS / card_count as u32).min(MAX_CARD_INTERVAL_MS);
            set_timeout(delay_ms, move || *shown_count.write() += 1);
        }
    });
    let position = Signal::derive(move || Arc::new(game.rewound(shown_count.get())));
    let scene = Signal::derive(move || Scene {
        position: position.get(),
        shows_total: true,
        stones: stones.clone(),
        alternative_hop: None,
    });

    view! { <RunningSum position /> <Track scene /> }.into_any()
}

/// Renders the stones that a winning plan lands on, and its reply to every card from each.
#[component]
fn Proof(
    /// The cards that the plan may start with. It is empty if the plan goes second.
    opening: Hand,
    steps: Vec<Step>,
) -> impl IntoView {
    let race = use_race();
    let (rules, other) = (race.settings().rules, race.get_player_name(race.get_viewer().other()));
    let opening_cards = list_card_numbers(opening);
    let start = if opening_cards.is_empty() {
        t!(race_other_starts, other)
    } else {
        t!(race_you_start, cards = format_disjunction(&opening_cards))
    };
    let legend = join_sentences(&[&start, &t!(race_proof_key, other)]);
    // A mark that the plan never reaches has not been proved to be a stone.
    let landings = steps.iter().flat_map(|step| &step.answers).filter_map(|it| Some(it.reply?.1));
    let scene = Scene {
        position: Arc::new(race.get_position().rewound(0)),
        shows_total: false,
        stones: landings.chain(opening.iter().map(|card| rules.total_after(card))).collect(),
        alternative_hop: None,
    };
    let render_step = |step: &Step| {
        let render_line = |&answer: &Answer| view! { <ProofLine from=step.from answer /> };
        view! { <div class="work">{step.answers.iter().map(render_line).collect_view()}</div> }
    };

    view! {
        <Track scene=Signal::stored(scene) />
        <ScrollArea label=t!(race_why_it_works)>
            <Paragraph text=legend />
            <div class="proof">{steps.iter().map(render_step).collect_view()}</div>
        </ScrollArea>
    }
    .into_any()
}

/// Renders one of the opponent's cards from the total `from`, and the plan's reply to it.
#[component]
fn ProofLine(from: i16, answer: Answer) -> impl IntoView {
    let race = use_race();
    let (viewer, operator) = (race.get_viewer(), get_operator(&race.settings().rules));
    let reply = match answer.reply {
        Some((card, total)) => view! {
            <Span text=operator />
            <Span class=get_colour_id(viewer) text=format_number(card) />
            <Span text=format!(" = {total}") />
        }
        .into_any(),
        None => view! { <Span text=format!(" {}", t!(race_proof_loses)) /> }.into_any(),
    };

    view! {
        <div class="bold">
            <Span text=format!("{from}{operator}") />
            <Span class=get_colour_id(viewer.other()) text=format_number(answer.their_card) />
            {reply}
        </div>
    }
    .into_any()
}
