//! Components for the sum question that a player answers on their turn.

use leptos::prelude::*;
use on_target_engine::race::{Ask, Game, Hop, Question};
use on_target_session::{Input, UiInput};

use super::context::use_race;
use super::question_text::{format_help, format_question};
use super::sum::{get_operator, render_terms};
use super::text::{Paragraph, Span};
use crate::components::entry::{Entry, EntryMode};
use crate::components::layout::{ErrorMessage, ScrollArea};
use crate::components::shortcuts::register_type_to_focus;
use crate::i18n::{format_number, get_colour_id};
use crate::play::keypad::Keypad;

/// With a hidden total and more cards than this, the equation has the class `long`.
const MAX_SHORT_EQUATION_CARDS: usize = 3;

/// Renders `question` as an equation, with an entry as the unknown term.
#[component]
pub fn QuestionEquation(question: Question) -> impl IntoView {
    let race = use_race();
    let (session, position, shows_total) =
        (race.session(), race.get_position(), race.shows_total());
    register_type_to_focus(|key| key.is_ascii_digit());
    let entry = view! {
        <Entry
            label=t!(ask_answer)
            placeholder="?"
            mode=EntryMode::Keypad
            text=session.text
            on_input=move |text: String| race.session().send_input(UiInput::SetText(text))
            on_submit=move || race.session().send_input(Input::Submit)
        />
    }
    .into_any();
    let first_term = if shows_total {
        view! { <Span test_id="total" text=question.from.to_string() /> }.into_any()
    } else if position.cards().is_empty() {
        view! { <Span text=format_number(question.from) /> }.into_any()
    } else {
        render_terms(&position).into_any()
    };
    let (second_term, result) = match question.ask {
        Ask::Total => {
            let (class, text) = (get_colour_id(position.turn()), format_number(question.step()));
            (view! { <Span class text /> }.into_any(), entry)
        }
        Ask::Left => (entry, view! { <Span text=format_number(question.to) /> }.into_any()),
    };
    let is_long = !shows_total && position.cards().len() > MAX_SHORT_EQUATION_CARDS;
    let get_class = move || match (is_long, race.is_turn_rotated()) {
        (true, true) => "equation long turned",
        (true, false) => "equation long",
        (false, true) => "equation turned",
        (false, false) => "equation",
    };

    view! {
        <div
            class=get_class
            role="group"
            aria-label=format_question(question, shows_total)
            data-testid="ask"
        >
            {first_term}
            <Span text=get_operator(position.rules()) />
            {second_term}
            <Span text=" = " />
            {result}
        </div>
    }
    .into_any()
}

/// Renders the open question in words or, after a wrong answer, its help. A keypad follows.
#[component]
pub fn QuestionPanel() -> impl IntoView {
    let race = use_race();
    let render_text = move || {
        let position = race.get_position();
        let (class, test_id, text) = match format_help(&position) {
            Some(help) => ("note", Some("sum-help"), help),
            None => ("bold", None, format_question(position.question()?, race.shows_total())),
        };
        Some(view! { <Paragraph class nostrip:test_id=test_id text /> })
    };
    let get_keypad_class =
        move || if race.is_turn_rotated() { "answer-keys turned" } else { "answer-keys" };

    view! {
        <ScrollArea label=t!(race_help_panel)>
            <div class="stack ask-words">
                <ErrorMessage message=race.session().error_message />
                {render_text}
            </div>
        </ScrollArea>
        <div class=get_keypad_class><Keypad /></div>
    }
    .into_any()
}

/// Returns the first hop of the method that the help in `position` suggests.
pub fn find_first_help_hop(position: &Game) -> Option<Hop> {
    let [from, to, ..] = position.question()?.stops(position.help()?.way)[..] else { return None };
    Some(Hop { colour: position.turn(), card: from.abs_diff(to) as u8, from, to })
}
