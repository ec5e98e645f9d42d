use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_engine::race::{Question, Way};
use on_target_formats::games::race::RaceMove;

use super::animation::Animation;
use super::counters::TotalCounters;
use super::pond::Pond;
use crate::components::control_flow::Keyed;
use crate::components::counters::Dots;
use crate::components::icon::{Glyph, Icon};
use crate::components::layout::ErrorMessage;
use crate::games::race::board::TurnClock;
use crate::games::race::card_input::{CardDropTarget, CardId, DragPreview, register_card_input};
use crate::games::race::context::use_race;
use crate::games::race::hand::{OpponentHand, PlayerHand};
use crate::games::race::hint::CardAdvice;
use crate::games::race::hint_text::{format_hint_narration, get_hint_stage, get_hinted_card};
use crate::games::race::narration::describe_outcome;
use crate::games::race::question::QuestionEquation;
use crate::games::race::question_text::format_help;
use crate::games::race::starter_button::StarterButton;
use crate::games::race::sum::{RunningSum, get_operator};
use crate::games::race::tally::WinTally;
use crate::games::race::text::{Paragraph, Span};
use crate::i18n::{format_number, get_colour_id};
use crate::platform::focus::handle_arrow_keys;
use crate::play::demonstration::DemonstrationHand;
use crate::play::game_screen::NextStep;
use crate::play::young::{YoungHelpButtons, YoungOutcome};

/// Renders the race with pictures and buttons that need no reading.
#[component]
pub fn YoungBoard() -> impl IntoView {
    let race = use_race();
    let animation = Animation::new(race);
    register_card_input(race);
    let get_phase = move || (race.get_position().question(), race.is_over());
    let render_sum = move |(question, _)| match question {
        Some(question) => view! { <QuestionEquation question /> }.into_any(),
        None => view! {
            {move || describe_outcome(race).map(|outcome| view! { <YoungOutcome outcome /> })}
            <LatestSum />
        }
        .into_any(),
    };
    let render_actions = |(question, is_over): (Option<Question>, bool)| match is_over {
        true => view! { <WinTally /> <NextStep play_again_label=t!(play_again) /> }.into_any(),
        false => question.map(|question| view! { <AnswerChoices question /> }).into_any(),
    };
    let is_demonstrating = move || animation.demonstration.count_shown_taps().is_some();

    view! {
        <OpponentHand decorate_card=render_dots />
        <CardDropTarget>
            <div class="counting" class:shown=is_demonstrating>
                {race.settings().show_total.then(|| view! { <TotalCounters animation /> })}
                <div class="words"><Keyed value=get_phase children=render_sum /> <Caption /></div>
            </div>
            <Pond animation />
            <TurnClock />
        </CardDropTarget>
        <div class="bottom">
            <div class="near">
                <PlayerHand colour=race.get_viewer() decorate_card=render_dots />
                <StarterButton class="let-start" render_picture=render_starter_picture />
            </div>
            <div class="middle"><Keyed value=get_phase children=render_actions /></div>
            <YoungHelpButtons />
        </div>
        <DragPreview />
        <DemonstrationHand demonstration=animation.demonstration />
    }
    .into_any()
}

/// Renders the sum of the last card. A hidden total must be computed from every card, so then it
/// renders them all.
#[component]
fn LatestSum() -> impl IntoView {
    let race = use_race();
    if !race.shows_total() {
        let position = Signal::derive(move || race.get_position());
        return view! { <RunningSum position hides_total=true /> }.into_any();
    }
    let render_equation = move || {
        let position = race.get_position();
        let terms = position.hops().pop().map(|hop| {
            view! {
                <Span text=format_number(hop.from) />
                <Span text=get_operator(position.rules()) />
                <Span class=get_colour_id(hop.colour) text=format_number(hop.card) />
                <Span text=" = " />
            }
        });
        view! { {terms} <Span test_id="total" text=position.total().to_string() /> }
    };

    view! { <div class="equation" role="group" aria-label=t!(race_sum)>{render_equation}</div> }
        .into_any()
}

/// Renders the spoken help or hint as text, for an adult to read aloud if there is no voice.
#[component]
fn Caption() -> impl IntoView {
    let race = use_race();
    let render_text = move || match (format_help(&race.get_position()), get_hinted_card(race)) {
        (Some(text), _) => view! { <Paragraph class="note" test_id="sum-help" text /> }.into_any(),
        _ if get_hint_stage(race) == 0 || race.is_over() => ().into_any(),
        (None, Some(card)) => {
            view! { <p class="note row advice" data-testid="hint"><CardAdvice card /></p> }
                .into_any()
        }
        (None, None) => {
            let text = format_hint_narration(race);
            view! { <Paragraph class="note" test_id="hint" text /> }.into_any()
        }
    };

    view! {
        <div class="said"><ErrorMessage message=race.session().error_message /> {render_text}</div>
    }
    .into_any()
}

/// Renders a button for each candidate answer to `question`. A wrong one is disabled once tried.
#[component]
fn AnswerChoices(question: Question) -> impl IntoView {
    let race = use_race();
    let render_choice = |value: i16| {
        let is_rejected = move || {
            let position = race.get_position();
            position.help().is_some()
                && position.sums().last().is_some_and(|sum| sum.slips.contains(&value.into()))
        };
        let is_revealed = move || {
            value == question.answer()
                && race.get_position().help().is_some_and(|help| help.way == Way::Told)
        };
        view! {
            <button
                type="button"
                class="choice-key"
                class:advised=is_revealed
                aria-disabled=move || is_rejected().then_some("true")
                data-testid=format!("answer-{value}")
                on:click=move |_| {
                    if !is_rejected() {
                        race.session().send_input(RaceMove::Sum(value.into()));
                    }
                }
            >
                {format_number(value)}
            </button>
        }
    };
    let values = question.choices(race.session().get_session().seed());

    view! {
        <div
            class="choice-keys"
            class:turned=move || race.is_turn_rotated()
            role="group"
            aria-label=t!(ask_keys)
            on:keydown=handle_arrow_keys
        >
            {values.into_iter().map(render_choice).collect_view()}
        </div>
    }
    .into_any()
}

fn render_dots(card: CardId, max_value: u8) -> AnyView {
    view! { <Dots count=card.value.into() max_count=max_value.into() colour=card.colour /> }
        .into_any()
}

fn render_starter_picture(colour: Signal<Colour>) -> AnyView {
    view! {
        <span class=move || format!("row {}", get_colour_id(colour.get()))>
            <span class="emblem" /> <Icon glyph=Glyph::PLAY />
        </span>
    }
    .into_any()
}
