//! The teacher's controls: the entry, the timer, the declarations, the solution and the next round.

use leptos::{ev, prelude::*};
use on_target_classroom::games::countdown::board::{BoardAction, BoardContent, Reveal};
use on_target_engine::countdown::Kind;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::answer_text::format_announcement;
use super::declarations::open_declarations;
use super::state::use_board;
use crate::components::announcer::use_announcer;
use crate::components::button::{Appearance, Button};
use crate::components::control_flow::Keyed;
use crate::components::dialog::use_dialog;
use crate::components::entry::{Entry, EntryMode};
use crate::components::shortcuts::register_shortcuts;
use crate::platform::events::listen;
use crate::platform::focus::focus_first_match;
use crate::platform::word_list::use_word_list;

/// What the reveal button shows next.
#[derive(Clone, Copy, PartialEq)]
enum NextReveal {
    Start,
    Step,
    OtherSolution,
    Nothing,
}

#[component]
pub fn Controls() -> impl IntoView {
    let (board, dialog) = (use_board(), use_dialog());
    let (announcer, word_list) = (use_announcer(), use_word_list());
    let send_reveal = move |action| {
        // A partly typed word would be displayed instead of the solution.
        if !board.is_numbers_round() {
            board.text.set(String::new());
        }
        if board.send_action(action) {
            announcer.announce(&format_announcement(board, word_list.get_dictionary()));
        }
    };
    let toggle_timer = move || _ = board.send_action(BoardAction::ToggleTimer);
    let advance_round = move || board.send_dealing_action(BoardAction::NextRound);
    let has_teams = move || board.get_tournament().team_count > 0;
    register_shortcuts(move |key| {
        match key {
            "d" => advance_round(),
            "s" => toggle_timer(),
            "r" => send_reveal(BoardAction::Reveal),
            "t" if has_teams() => open_declarations(dialog),
            "c" => focus_first_match(".entry"),
            _ => return false,
        }
        true
    });
    // Shortcuts are disabled while the entry has focus, so Escape moves focus out of it.
    listen(&window(), ev::keydown, move |event| {
        // Autofill dispatches a `keydown` that is a plain `Event`.
        if event.is_instance_of::<KeyboardEvent>() && event.key() == "Escape" && !dialog.is_open() {
            focus_first_match("h1");
        }
    });

    let is_round_over = Memo::new(move |_| {
        let tournament = board.get_tournament();
        tournament.puzzle.shows_solution(word_list.get_dictionary()) || tournament.is_scored()
    });
    let get_appearance =
        |is_primary| if is_primary { Appearance::Primary } else { Appearance::Regular };
    let get_timer_label =
        move || if board.timer.get().is_running { t!(board_stop) } else { t!(board_start) };
    let render_timer_button = move || {
        view! {
            <Button
                label=get_timer_label
                appearance=get_appearance(!is_round_over.get())
                on_click=toggle_timer
            />
        }
    };
    let get_next_label = move || {
        if board.get_tournament().is_last_round() { t!(board_podium) } else { t!(next_round) }
    };
    let render_next_button = move || {
        let appearance = get_appearance(is_round_over.get());
        view! { <Button label=get_next_label appearance test_id="next" on_click=advance_round /> }
    };

    view! {
        <div class="controls">
            <Keyed value=move || board.get_kind() let:kind><AnswerEntry kind /></Keyed>
            <div class="actions">
                {render_timer_button}
                <Show when=has_teams>
                    <Button label=t!(board_declare) on_click=move || open_declarations(dialog) />
                </Show>
                <RevealButton on_action=send_reveal />
                {render_next_button}
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn RevealButton(#[prop(into)] on_action: Callback<BoardAction>) -> impl IntoView {
    let (board, word_list) = (use_board(), use_word_list());
    let next_reveal = Memo::new(move |_| {
        let (puzzle, dictionary) = (&board.get_tournament().puzzle, word_list.get_dictionary());
        match puzzle.get_reveal(dictionary).filter(|_| puzzle.content() == BoardContent::Reveal) {
            None => NextReveal::Start,
            Some(_) if !puzzle.shows_solution(dictionary) => NextReveal::Step,
            Some(Reveal::Steps { solution_count: 2.., .. }) => NextReveal::OtherSolution,
            Some(_) => NextReveal::Nothing,
        }
    });
    let handle_click = move || {
        on_action.run(match next_reveal.get() {
            NextReveal::OtherSolution => BoardAction::ShowNextSolution,
            _ => BoardAction::Reveal,
        });
    };

    move || {
        let (label, test_id) = match next_reveal.get() {
            NextReveal::Start => (t!(board_reveal), Some("reveal")),
            NextReveal::Step => (t!(board_next_step), Some("reveal")),
            NextReveal::OtherSolution | NextReveal::Nothing => (t!(board_other_ways), None),
        };
        view! {
            <Button
                label
                appearance=Appearance::Gold
                is_disabled=move || next_reveal.get() == NextReveal::Nothing
                nostrip:test_id=test_id.map(String::from)
                on_click=handle_click
            />
        }
    }
}

/// Renders the entry that checks a method or a word in a round of `kind`.
#[component]
fn AnswerEntry(kind: Kind) -> impl IntoView {
    let (board, announcer, word_list) = (use_board(), use_announcer(), use_word_list());
    let check_answer = move || {
        let text = board.text.get_untracked();
        let is_accepted = board.send_action(BoardAction::CheckAnswer(text.clone()));
        if is_accepted || (kind != Kind::Numbers && word_list.must_mask_word(&text)) {
            board.text.set(String::new());
        }
        if is_accepted {
            announcer.announce(&format_announcement(board, word_list.get_dictionary()));
        }
    };
    let (mode, placeholder) = match kind {
        Kind::Numbers => (EntryMode::Multiline, t!(board_method_example)),
        Kind::Letters | Kind::Conundrum => (EntryMode::Word, t!(board_word_example)),
    };

    view! {
        <div class="row grow">
            <Entry
                label=t!(board_entry)
                placeholder
                mode
                text=board.text
                on_input=move |text| board.text.set(text)
                on_submit=check_answer
            />
            <Button label=t!(board_check) on_click=check_answer />
        </div>
    }
    .into_any()
}
