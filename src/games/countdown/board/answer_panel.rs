//! The panel beside the puzzle: the displayed content in large type, and the checked answers.

use leptos::prelude::*;
use on_target_classroom::games::countdown::board::{
    BoardAction, BoardContent, CheckedAnswer, Reveal,
};
use on_target_engine::countdown::{Answer, Kind, Refusal, Table};

use super::answer_text::{format_answer, format_verdict};
use super::large_text::{LargeSteps, LargeWord};
use super::state::use_board;
use crate::components::button::Button;
use crate::components::control_flow::Keyed;
use crate::components::layout::{Alert, ErrorMessage, ScrollArea};
use crate::components::word_list::WordListStatus;
use crate::games::countdown::hints::format_letters_hint;
use crate::games::countdown::solutions::{LargeSolution, Solutions};
use crate::games::countdown::step_input::Selection;
use crate::games::countdown::techniques::get_technique_name;
use crate::games::countdown::wording::format_objective;
use crate::platform::word_list::use_word_list;

#[component]
pub fn AnswerPanel() -> impl IntoView {
    let (board, word_list) = (use_board(), use_word_list());
    // Each kind of content has its own elements, and the words' definitions are fetched only once.
    let get_content_key = move || {
        let puzzle = &board.get_tournament().puzzle;
        let is_typing_word = !board.is_numbers_round() && !board.text.read().is_empty();
        let content = if is_typing_word { BoardContent::Steps } else { puzzle.content() };
        (content, puzzle.shows_solution(word_list.get_dictionary()), board.get_kind())
    };
    let render_content = move |(content, is_complete, kind)| match content {
        BoardContent::Reveal if is_complete && kind != Kind::Numbers => {
            let table = board.get_tournament().puzzle.game().round().table().clone();
            view! {
                <div class="big"><LargeSolution table=table.clone() /></div>
                <Solutions table />
            }
            .into_any()
        }
        BoardContent::Reveal => view! { <RevealedSolution /> }.into_any(),
        BoardContent::Answer(index) => view! { <DisplayedAnswer index /> }.into_any(),
        BoardContent::Steps => view! { <AnswerInProgress /> }.into_any(),
    };
    let has_no_conundrum = move || {
        matches!(board.get_tournament().puzzle.game().round().table(), Table::Empty)
            && word_list.get_dictionary().is_some()
    };
    let needs_word_list =
        move || !matches!(board.get_tournament().puzzle.game().round().table(), Table::Numbers(_));

    view! {
        <div class="written-up">
            <ScrollArea label=t!(board_answers)>
                <ErrorMessage message=board.error_message />
                <Show when=has_no_conundrum>
                    <Alert text=board.format_error(Refusal::NoConundrum.into()) />
                </Show>
                <Show when=needs_word_list><WordListStatus /></Show>
                <Keyed value=get_content_key children=render_content />
                <CheckedAnswerList />
            </ScrollArea>
        </div>
    }
    .into_any()
}

/// Renders the steps or the word that is being entered or, if there is none, the objective.
#[component]
fn AnswerInProgress() -> impl IntoView {
    let (board, word_list) = (use_board(), use_word_list());
    let render_input = move || {
        let Some(working) = board.get_tournament().puzzle.get_working() else {
            let text = board.text.get();
            let is_visible = !text.trim().is_empty() && !word_list.must_mask_word(&text);
            return is_visible.then(|| view! { <LargeWord text /> }.into_any());
        };
        let partial_step = match board.selection.get() {
            Selection::Operator(index, operation) => {
                let operand = working.slots().get(index).map_or(0, |slot| slot.value);
                Some(format!("{operand} {} …", operation.sign()))
            }
            _ => None,
        };
        (partial_step.is_some() || !working.moves().is_empty())
            .then(|| view! { <LargeSteps steps=working.steps() partial_step /> }.into_any())
    };
    let render_objective = move || {
        let is_reordered = board.get_tournament().puzzle.game().programme().was_reordered();
        view! {
            <p class="aim" prop:textContent=format_objective(board.get_kind()) />
            {is_reordered.then(|| view! {
                <span
                    class="soft"
                    data-testid="rack-note"
                    prop:textContent=t!(countdown_reordered)
                />
            })}
            <p class="soft keys" prop:textContent=t!(board_keys) />
        }
        .into_any()
    };

    view! {
        {move || view! { <TeamHeading team_index=board.get_tournament().selected_team /> }}
        {move || render_input().unwrap_or_else(render_objective)}
    }
}

/// Renders the checked answer at `index`, with its verdict.
#[component]
fn DisplayedAnswer(index: usize) -> impl IntoView {
    let board = use_board();

    move || {
        let tournament = board.get_tournament();
        let checked = tournament.puzzle.checked_answers().get(index)?;
        let answer = match (&checked.claim.answer, tournament.puzzle.get_working()) {
            (Some(Answer::Method(_)), Some(working)) => {
                view! { <LargeSteps steps=working.steps() /> }.into_any()
            }
            _ => view! { <LargeWord text=format_answer(&checked.claim) /> }.into_any(),
        };
        let is_awarded = checked.claim.points > 0 && !tournament.is_beaten(checked);
        Some(view! {
            <TeamHeading team_index=checked.team_index />
            {answer}
            <p
                class=if is_awarded { "good" } else { "work" }
                data-testid="verdict"
                prop:textContent=format_verdict(board, checked)
            />
        })
    }
}

/// Renders the revealed steps of a method, or the latest clue.
#[component]
fn RevealedSolution() -> impl IntoView {
    let (board, word_list) = (use_board(), use_word_list());

    move || {
        let puzzle = &board.get_tournament().puzzle;
        match (puzzle.get_reveal(word_list.get_dictionary()), puzzle.get_working()) {
            (
                Some(Reveal::Steps { method, step_count, solution_index, solution_count }),
                Some(working),
            ) => {
                let (value, name) = (method.value(), get_technique_name(method.technique()));
                let heading = match (solution_index, working.puzzle().distance(value)) {
                    (0, 0) => name.into(),
                    (0, distance) => {
                        t!(
                            countdown_nearest_is,
                            value = value.to_string(),
                            away = distance.to_string()
                        )
                    }
                    _ => t!(board_way, number = solution_index + 1, ways = solution_count, name),
                };
                let equation = (step_count == method.steps().len()).then(|| {
                    view! {
                        <div class="prompt">
                            <span data-testid="solution" prop:textContent=method.to_string() />
                            <span prop:textContent=format!("\u{a0}=\u{a0}{value}") />
                        </div>
                    }
                });
                view! {
                    <p class="whose-turn" prop:textContent=heading />
                    <LargeSteps steps=working.steps() />
                    {equation}
                }
                .into_any()
            }
            (Some(Reveal::Clue(clue)), _) => {
                view! { <p class="prompt" prop:textContent=format_letters_hint(&clue) /> }
                    .into_any()
            }
            _ => ().into_any(),
        }
    }
}

/// Renders a button for each checked answer, which displays it again.
#[component]
fn CheckedAnswerList() -> impl IntoView {
    let board = use_board();
    let is_displayed =
        move |index| board.get_tournament().puzzle.content() == BoardContent::Answer(index);
    let render_item = move |(index, checked): (usize, &CheckedAnswer)| {
        let answer = format_answer(&checked.claim);
        let points =
            if board.get_tournament().is_beaten(checked) { 0 } else { checked.claim.points };
        let label = match checked.team_index {
            Some(team) => t!(board_checked_by, name = board.format_team_name(team), answer, points),
            None => t!(board_checked, answer, points),
        };
        view! {
            <li>
                <Button
                    label
                    class="on-stage"
                    test_id="checked"
                    is_pressed=move || is_displayed(index)
                    on_click=move || _ = board.send_action(BoardAction::ShowAnswer(index))
                />
            </li>
        }
        .into_any()
    };

    move || {
        let tournament = board.get_tournament();
        let answers = tournament.puzzle.checked_answers();
        let has_other_answer = answers.len() > usize::from(is_displayed(0));
        has_other_answer.then(|| {
            let items = answers.iter().enumerate().rev().map(render_item).collect_view();
            view! { <ol class="checked">{items}</ol> }
        })
    }
}

/// Renders whose answer is displayed, if it is a team's.
#[component]
fn TeamHeading(team_index: Option<usize>) -> impl IntoView {
    let board = use_board();
    let render_heading = |index| {
        let name = board.format_team_name(index);
        let text = t!(board_whose, numbers = board.is_numbers_round(), name);
        view! { <p class="whose-turn" prop:textContent=text /> }
    };
    team_index.map(render_heading).into_any()
}
