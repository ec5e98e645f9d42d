//! The puzzle, with tiles that a student can press, and the clock.

use leptos::prelude::*;
use on_target_classroom::games::countdown::board::{BoardAction, BoardContent};
use on_target_engine::countdown::Table;
use on_target_engine::letters::TILES;
use on_target_engine::numbers::{AnswerForm, Puzzle};

use super::answer_panel::AnswerPanel;
use super::answer_text::format_announcement;
use super::state::use_board;
use crate::components::announcer::use_announcer;
use crate::components::button::format_aria_boolean;
use crate::components::clock::ClockDial;
use crate::components::control_flow::Keyed;
use crate::games::countdown::step_input::{Selection, StepInput, StepInputState, StepResult};
use crate::games::countdown::tiles::{LetterTiles, NumberTiles, Target};
use crate::platform::events::set_interval;
use crate::platform::focus::handle_arrow_keys;
use crate::platform::sound::Sound;

const CLOCK_POLL_INTERVAL_MS: u32 = 250;

#[component]
pub fn Stage() -> impl IntoView {
    let board = use_board();
    let get_table = move || board.get_tournament().puzzle.game().round().table().clone();
    let render_table = |table| match table {
        Table::Numbers(working) if working.puzzle().answer_form() == AnswerForm::Any => {
            view! { <InteractiveNumbers puzzle=working.puzzle().clone() /> }.into_any()
        }
        Table::Numbers(working) => {
            view! { <ReadOnlyNumbers puzzle=working.puzzle().clone() /> }.into_any()
        }
        Table::Letters(rack) => view! { <InteractiveLetters letters=rack.letters() /> }.into_any(),
        Table::Conundrum(conundrum) => {
            view! { <InteractiveLetters letters=conundrum.scramble().letters() /> }.into_any()
        }
        Table::Empty | Table::Picks(_) => {
            view! { <LetterTiles letters="" slot_count=TILES /> }.into_any()
        }
    };

    view! {
        <div class="stage">
            <div class="halves">
                <div class="dealt"><Keyed value=get_table children=render_table /></div>
                <AnswerPanel />
            </div>
            <BoardClock />
        </div>
    }
    .into_any()
}

/// Renders a `puzzle` whose answer must be typed.
#[component]
fn ReadOnlyNumbers(puzzle: Puzzle) -> impl IntoView {
    let expression = puzzle.signs().map(|_| puzzle.row_with(&[]));

    view! {
        <Target value=puzzle.target() />
        <NumberTiles tiles=puzzle.tiles() />
        {expression.map(|text| view! { <div translate="no"><p class="prompt">{text}</p></div> })}
    }
    .into_any()
}

#[component]
fn InteractiveNumbers(puzzle: Puzzle) -> impl IntoView {
    let (board, announcer) = (use_board(), use_announcer());
    board.selection.set(Selection::None);
    let state = Memo::new(move |_| {
        let slots = board.get_tournament().puzzle.get_working().map(|working| working.slots());
        StepInputState { slots: slots.unwrap_or_default(), is_enabled: true, ..Default::default() }
    });
    let shows_steps = move || board.get_tournament().puzzle.content() == BoardContent::Steps;
    let on_step = Callback::new(move |step| {
        if !board.send_action(BoardAction::PlayStep(step)) {
            return StepResult::Rejected;
        }
        announcer.announce(&format_announcement(board, None));
        if shows_steps() { StepResult::Continued } else { StepResult::Finished }
    });
    // A click on the tiles starts a new method, which replaces a displayed answer or solution.
    let start_method = move |_| {
        if !shows_steps() {
            board.send_action(BoardAction::ClearSteps);
        }
    };

    view! {
        <Target value=puzzle.target() />
        <div class="tappable" on:click:capture=start_method>
            <StepInput
                puzzle=puzzle.clone()
                selection=board.selection
                state
                error_message=board.error_message
                on_step
            />
        </div>
    }
    .into_any()
}

/// Renders `letters` as tiles. A click appends a letter to the entry, or removes it if it is used.
#[component]
fn InteractiveLetters(#[prop(into)] letters: String) -> impl IntoView {
    let board = use_board();
    let letters = letters.to_ascii_uppercase();
    let render_tile = |(index, letter): (usize, char)| {
        let occurrence = letters[..index].matches(letter).count();
        let find_in_text = move || {
            let text = board.text.read().to_ascii_uppercase();
            text.match_indices(letter).nth(occurrence).map(|(offset, _)| offset)
        };
        let toggle_letter = move |_| {
            let offset = find_in_text();
            board.error_message.set(String::new());
            board.text.update(|text| match offset {
                Some(offset) => _ = text.remove(offset),
                None => text.push(letter),
            });
        };
        view! {
            <button
                type="button"
                class=move || if find_in_text().is_some() { "tile used" } else { "tile" }
                aria-pressed=move || format_aria_boolean(find_in_text().is_some())
                data-testid="tile"
                on:click=toggle_letter
            >
                {letter.to_string()}
            </button>
        }
    };

    view! {
        <div
            class="rack"
            role="group"
            aria-label=t!(countdown_letters)
            translate="no"
            on:keydown=handle_arrow_keys
        >
            {letters.char_indices().map(render_tile).collect_view()}
        </div>
    }
    .into_any()
}

#[component]
fn BoardClock() -> impl IntoView {
    let (board, announcer) = (use_board(), use_announcer());
    let is_running = Memo::new(move |_| board.timer.get().is_running);
    Effect::new(move || {
        if is_running.get() {
            set_interval(CLOCK_POLL_INTERVAL_MS, move || {
                if board.refresh_timer().clock.is_expired() {
                    announcer.narrate_with_sound(t!(countdown_time_up), Sound::TimeUp);
                }
            });
        }
    });
    // The dial does not start a timer that is unstarted or expired.
    let toggle_pause = move || {
        let timer = board.refresh_timer();
        if timer.clock.is_paused || timer.is_running {
            board.send_action(BoardAction::ToggleTimer);
        }
    };

    view! { <ClockDial clock=move || board.timer.get().clock on_toggle_pause=toggle_pause /> }
}
