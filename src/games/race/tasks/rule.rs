//! The task of stating the gap between stones for every highest card.

use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_engine::race::{Game, Stating, Task};
use on_target_formats::save::Panel;
use on_target_session::games::race::stars::list_rule_examples;
use on_target_session::{Input, UiInput};

use super::context::use_task;
use super::rule_verdict::RuleVerdict;
use super::side_panel::{RetryActions, TaskHelpPanel, TaskResultPanel};
use crate::components::button::{Appearance, Button};
use crate::components::control_flow::Keyed;
use crate::components::entry::{Entry, EntryMode};
use crate::components::icon::{Glyph, Icon};
use crate::components::layout::{ErrorMessage, ScrollArea};
use crate::components::press::PressBehavior;
use crate::components::shortcuts::register_type_to_focus;
use crate::games::race::hint::render_stones;
use crate::games::race::text::Span;
use crate::games::race::wording::format_cards;
use crate::i18n::format_number;
use crate::platform::device::use_device;

/// From this stage of the hint, the table has a column of gaps.
const GAP_COLUMN_HINT_STAGE: u8 = 2;

/// Renders the examples or the verdict, the expression editor and the side panel.
#[component]
pub fn RuleTask() -> impl IntoView {
    let context = use_task();
    let get_state = move || (context.is_awaiting_answer(), context.is_over());
    let render_table = move |(is_awaiting_answer, _)| {
        let Task::Rule(stating) = Task::clone(&context.get_task()) else { return None };
        let content = match is_awaiting_answer {
            true => view! { <Examples stating /> }.into_any(),
            false => view! { <RuleVerdict stating /> }.into_any(),
        };
        Some(view! { <div class="panel table">{content}</div> })
    };
    let render_side_panel = |(is_awaiting_answer, _)| match is_awaiting_answer {
        true => view! { <TaskHelpPanel title=t!(task_rule) /> }.into_any(),
        false => view! {
            <TaskResultPanel><RetryActions retry_label=t!(try_again) /></TaskResultPanel>
        }
        .into_any(),
    };

    view! {
        <Keyed value=get_state children=render_table />
        <Show when=move || !context.is_over()><ExpressionEditor /></Show>
        <Keyed value=get_state children=render_side_panel />
    }
    .into_any()
}

/// Renders the stones of several races.
#[component]
pub fn StoneTable(
    /// Each race, and whether the student has proved it.
    rows: Vec<(Game, bool)>,
    #[prop(optional)] has_gap_column: bool,
) -> impl IntoView {
    let render_row = |(game, is_proved): &(Game, bool)| {
        let (hand, stones) = (game.rules().cards(), game.stones(Colour::Blue).unwrap_or_default());
        let gap = stones.first().zip(stones.get(1)).map(|(first, second)| first.abs_diff(*second));
        let gap_cell = gap
            .filter(|_| has_gap_column)
            .map(|gap| view! { <td class="bold">{format_number(gap)}</td> });
        let badge = is_proved.then(|| view! { <Span class="tag kept" text=t!(task_you_proved) /> });
        let cards = t!(race_chip_cards, cards = format_cards(hand));
        view! {
            <tr>
                <th scope="row">
                    <Span class="bold" text=t!(task_n_is, highest = hand.highest().unwrap_or(0)) />
                    <Span class="soft" text=format!(" {cards}") />
                </th>
                <td>
                    <div class="row wrap stones">{render_stones(&stones)} {badge}</div>
                </td>
                {gap_cell}
            </tr>
        }
    };

    view! {
        <table class="stone-table" data-testid="stone-table">
            <thead>
                <tr>
                    <th scope="col">{t!(task_highest)}</th>
                    <th scope="col">{t!(task_stones)}</th>
                    {has_gap_column.then(|| view! { <th scope="col">{t!(task_gap)}</th> })}
                </tr>
            </thead>
            <tbody>{rows.iter().map(render_row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

/// Renders the races from which the student infers the rule.
#[component]
fn Examples(stating: Stating) -> impl IntoView {
    let (context, device) = (use_task(), use_device());
    let rows = list_rule_examples(&stating, context.race.is_marked(), &device);
    let has_gap_column = move || context.get_hint_stage() >= GAP_COLUMN_HINT_STAGE;

    view! {
        <ScrollArea label=t!(task_stones)>
            <Keyed value=has_gap_column let:has_gap_column>
                <StoneTable rows=rows.clone() has_gap_column />
            </Keyed>
        </ScrollArea>
    }
}

/// Renders the entry and its keypad. They remain during a refutation, when an edit starts another
/// attempt.
#[component]
fn ExpressionEditor() -> impl IntoView {
    let context = use_task();
    let session = context.race.session();
    register_type_to_focus(|key| key.is_ascii_alphanumeric() || key == '(');
    let set_text = move |text: String| {
        context.race.show_panel(Panel::Game);
        session.send_input(UiInput::SetText(text));
    };
    let submit = Callback::new(move |()| session.send_input(Input::Submit));
    let render_key = |(label, symbol): (&'static str, &'static str)| {
        let is_digit = symbol.parse::<u8>().is_ok();
        view! {
            <Button
                label
                class="key"
                press_behavior=if is_digit { PressBehavior::Rapid } else { PressBehavior::Guarded }
                on_click=move || set_text(session.text.get() + symbol)
            >
                <Span text=symbol.trim() />
            </Button>
        }
    };
    let keys = [
        ("n", "n"),
        ("1", "1"),
        ("2", "2"),
        ("3", "3"),
        (t!(countdown_add), " + "),
        (t!(countdown_subtract), " − "),
        (t!(countdown_multiply), " × "),
        (t!(task_open_bracket), "("),
        (t!(task_close_bracket), ")"),
    ];
    let delete_symbol = move || {
        let mut text = session.text.read().trim_end().to_owned();
        text.pop();
        set_text(text.trim_end().into());
    };

    view! {
        <div class="near writing">
            <ErrorMessage message=session.error_message />
            <div class="controls">
                <Span class="bold" text=t!(task_gap_is) />
                <Entry
                    label=t!(task_gap_entry)
                    placeholder=t!(task_gap_example)
                    mode=EntryMode::Text
                    text=session.text
                    on_input=set_text
                    on_submit=submit
                />
                <Button
                    label=t!(task_test_rule)
                    appearance=Appearance::Primary
                    is_focus_fallback=false
                    test_id="test-rule"
                    is_disabled=Signal::derive(move || !context.is_awaiting_answer())
                    on_click=submit
                />
            </div>
            <div class="keypad" translate="no">
                {keys.into_iter().map(render_key).collect_view()}
                <Button
                    label=t!(guess_delete)
                    class="key"
                    press_behavior=PressBehavior::Rapid
                    on_click=delete_symbol
                >
                    <Icon glyph=Glyph::DELETE />
                </Button>
            </div>
        </div>
    }
    .into_any()
}
