//! The screen on which the student guesses.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_engine::guess::{Game, Range, Tracking, Turn};
use on_target_session::games::guess::Guess;
use on_target_session::{Input, UiInput};

use super::bars::RangeBars;
use super::feedback::{Feedback, LastReply, narrate_event};
use super::frame::GuessFrame;
use super::levels::{EasierRanges, NextLevelButton};
use super::number_grid::{NumberGrid, fits_number_grid};
use super::review::GuessReview;
use super::wording::{format_subtitle, format_turn};
use crate::components::announcer::use_announcer;
use crate::components::button::{Appearance, Button};
use crate::components::entry::{Entry, EntryMode};
use crate::components::shortcuts::register_type_to_focus;
use crate::play::game_screen::{NextStep, SessionClock};
use crate::play::hints::HintButton;
use crate::play::keypad::Keypad;
use crate::play::session::use_session;

const MAX_HISTORY_LENGTH: usize = 24;

/// Renders the session in context, whose game is a [`Guess`].
#[component]
pub fn GuessScreen() -> impl IntoView {
    let (session, announcer) = (use_session(), use_announcer());
    let game = session.create_position_memo::<Guess>();
    let settings = session.with_game::<Guess, _>(|game| *game.settings());
    let range = game.get_untracked().range();
    let is_over = move || game.read().is_over();
    session.set_event_listener(move |event| narrate_event(event, &game.get(), session, announcer));
    register_type_to_focus(|key| key.is_ascii_digit() || key == '-');

    let shows_range = settings.tracking == Tracking::Shown;
    let has_grid = shows_range && fits_number_grid(range);
    let allows_negatives = range.from() < 0;
    let render_diagram = move || {
        if has_grid {
            return view! { <NumberGrid game /> }.into_any();
        }
        view! {
            <Show when=move || shows_range || is_over() fallback=move || view! { <History game /> }>
                <RangeBars range turns=move || game.read().turns().to_vec() />
            </Show>
        }
        .into_any()
    };

    view! {
        <GuessFrame
            class=if has_grid { "game guess squared" } else { "game guess" }
            subtitle=format_subtitle(&settings, range)
            instructions=list_instructions(settings.tracking, range)
        >
            <div class="panel table">
                <div class="news">
                    <LastReply game />
                    <Feedback game />
                    <Show when=move || !is_over()><SessionClock /></Show>
                </div>
                {render_diagram()}
                <Show when=move || game.read().turns().is_empty()><EasierRanges settings /></Show>
            </div>
            <Show when=is_over fallback=move || view! { <GuessControls has_grid /> }>
                <div class="controls actions">
                    <NextLevelButton settings />
                    <NextStep play_again_label=t!(play_again) />
                </div>
            </Show>
            <div class="side panel">
                <Show
                    when=is_over
                    fallback=move || view! { <ParProgress game /> <Keypad allows_negatives /> }
                >
                    <GuessReview game=game.get_untracked() settings />
                </Show>
            </div>
        </GuessFrame>
    }
    .into_any()
}

/// Renders the entry, and the buttons that submit it and open a hint.
#[component]
fn GuessControls(has_grid: bool) -> impl IntoView {
    let session = use_session();
    let submit = Callback::new(move |()| session.send_input(Input::Submit));
    // A short screen has no space for the keypad beside a grid.
    let mode = if has_grid { EntryMode::Digits } else { EntryMode::Keypad };

    view! {
        <div class="controls">
            <Entry
                label=t!(guess_entry)
                placeholder=t!(guess_entry)
                mode
                text=session.text
                on_input=move |text: String| session.send_input(UiInput::SetText(text))
                on_submit=submit
            />
            <Button
                label=t!(guess_submit)
                appearance=Appearance::Primary
                is_focus_fallback=false
                on_click=submit
            />
            <HintButton label=Signal::stored(t!(hint)) />
        </div>
    }
    .into_any()
}

/// Renders only the replies, for a student who must track the range.
#[component]
fn History(game: Memo<Arc<Game>>) -> impl IntoView {
    let render_turn =
        |turn: &Turn| view! { <span class="chip" prop:textContent=format_turn(turn) /> };
    let render_turns = move || {
        let game = game.get();
        let skipped_count = game.turns().len().saturating_sub(MAX_HISTORY_LENGTH);
        game.turns()[skipped_count..].iter().map(render_turn).collect_view()
    };

    view! { <div class="history">{render_turns}</div> }.into_any()
}

/// Renders the number of guesses so far, against par.
#[component]
fn ParProgress(game: Memo<Arc<Game>>) -> impl IntoView {
    let par = game.get_untracked().range().par() as usize;
    let count_guesses = move || game.read().turns().len();
    let render_pip = move |index: usize| {
        let is_used = move || index < count_guesses();
        view! { <span class="pip" class:used=is_used /> }
    };

    view! {
        <div class="par">
            <div class="row spread">
                <h2 prop:textContent=move || t!(guess_number, number = count_guesses() + 1) />
                <span class="soft">{t!(guess_par, par)}</span>
            </div>
            <div class="pips">{(0..par).map(render_pip).collect_view()}</div>
        </div>
    }
    .into_any()
}

fn list_instructions(tracking: Tracking, range: Range) -> Vec<String> {
    let tracking_rule = match tracking {
        Tracking::Shown => t!(guess_how_ruled_out),
        Tracking::Hidden => t!(guess_how_keep_track),
    };
    vec![
        t!(guess_how_find, from = range.from(), to = range.to()),
        t!(guess_how_replies).into(),
        t!(guess_how_par, par = range.par()),
        tracking_rule.into(),
    ]
}
