//! The screen for children who cannot read yet. They tap stones, and arrows give the replies.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_engine::guess::{Game, Reply, Tracking};
use on_target_session::games::guess::{Guess, SHOW_DEMONSTRATION, create_demonstration};
use on_target_session::{Input, SessionEvent, UiInput};

use super::frame::GuessFrame;
use super::number_grid::format_row_counts;
use super::stone::{STAIRS_SVG, Stone, get_hinted_number};
use super::wording::{format_guess_error, format_subtitle, get_reply_id};
use crate::components::announcer::{Announcer, use_announcer};
use crate::components::entry::{Entry, EntryMode};
use crate::components::layout::ErrorMessage;
use crate::components::outcome::Outcome;
use crate::components::shortcuts::register_type_to_focus;
use crate::i18n::format_number;
use crate::platform::focus::handle_arrow_keys;
use crate::platform::sound::Sound;
use crate::play::demonstration::{Demonstration, DemonstrationHand, DemonstrationTap};
use crate::play::game_screen::{NextStep, SessionClock};
use crate::play::session::{SessionHandle, use_session};
use crate::play::young::{OptionalMascot, YoungHelpButtons, YoungOutcome};

/// How long the demonstration shows each reply.
const DEMONSTRATION_PAUSE_MS: u32 = 1500;

/// Renders the session in context, whose game is a [`Guess`], in the young look.
#[component]
pub fn YoungGuessScreen() -> impl IntoView {
    let (session, announcer) = (use_session(), use_announcer());
    let game = session.create_position_memo::<Guess>();
    let settings = session.with_game::<Guess, _>(|game| *game.settings());
    let range = game.get_untracked().range();
    session.set_event_listener(move |event| narrate_event(event, &game.get(), session, announcer));
    register_type_to_focus(|key| key.is_ascii_digit());
    let (demonstration, visible_game) = start_demonstration(session, game);
    let is_over = move || game.read().is_over();
    let get_visible_range =
        move || (settings.tracking == Tracking::Shown).then(|| game.read().remaining());
    let render_entry = move || {
        view! {
            <Entry
                label=t!(guess_entry)
                placeholder="?"
                mode=EntryMode::Keypad
                text=session.text
                on_input=move |text: String| session.send_input(UiInput::SetText(text))
                on_submit=move || session.send_input(Input::Submit)
            />
        }
    };
    let render_stone = move |value| view! { <Stone game=visible_game value /> };
    let instructions = vec![
        t!(young_guess_goal, from = range.from(), to = range.to()),
        t!(guess_how_replies).into(),
    ];

    view! {
        <GuessFrame
            class="game young young-guess"
            subtitle=format_subtitle(&settings, range)
            instructions
        >
            <div class="panel table">
                <div class="equation">
                    <LastReply game=visible_game demonstration />
                    <Show when=is_over fallback=render_entry>
                        <YoungOutcome outcome=create_outcome(&game.get_untracked()) />
                    </Show>
                    <Show when=move || !is_over()><SessionClock /></Show>
                </div>
                <div
                    class="lily-pads"
                    style=format_row_counts(range)
                    role="group"
                    aria-label=t!(guess_square)
                    data-testid=(settings.tracking == Tracking::Shown).then_some("range")
                    data-from=move || get_visible_range().map(|range| range.from().to_string())
                    data-to=move || get_visible_range().map(|range| range.to().to_string())
                    on:keydown=handle_arrow_keys
                >
                    <div>{(range.from()..=range.to()).map(render_stone).collect_view()}</div>
                </div>
            </div>
            <div class="bottom">
                <div class="middle">
                    <Show when=is_over fallback=move || view! { <Feedback game /> }>
                        <NextStep play_again_label=t!(play_again) />
                    </Show>
                </div>
                <YoungHelpButtons />
            </div>
            <DemonstrationHand demonstration />
        </GuessFrame>
    }
    .into_any()
}

/// Renders the last guess with an arrow towards the secret number, or else the mascot.
#[component]
fn LastReply(game: Memo<Arc<Game>>, demonstration: Demonstration) -> impl IntoView {
    let get_turn = move || game.read().turns().last().copied();
    let get_id = move || get_turn().map_or("", |turn| get_reply_id(turn.reply));
    let is_real = move || demonstration.count_shown_taps().is_none();
    let format_guess = move || get_turn().map(|turn| format_number(turn.guess)).unwrap_or_default();

    view! {
        <Show
            when=move || get_turn().is_some()
            fallback=|| view! { <OptionalMascot class="peeping" /> }
        >
            <div
                class=move || format!("pointing {}", get_id())
                data-testid=move || is_real().then_some("reply")
                data-reply=move || is_real().then(get_id)
            >
                <span prop:textContent=format_guess />
                <Show when=move || !game.read().is_over()>
                    <div
                        class="signpost"
                        role="img"
                        aria-label=move || format_last_reply(&game.read())
                        inner_html=STAIRS_SVG
                    />
                </Show>
            </div>
        </Show>
    }
    .into_any()
}

/// Renders any error and hint.
#[component]
fn Feedback(game: Memo<Arc<Game>>) -> impl IntoView {
    let session = use_session();
    let get_hint = move || format_hint(&game.read());

    view! {
        <div class="said">
            <ErrorMessage message=session.error_message />
            <Show when=move || get_hinted_number(session, &game.get()).is_some()>
                <p class="note" data-testid="hint" prop:textContent=get_hint />
            </Show>
        </div>
    }
    .into_any()
}

/// Also returns the position to show: the demonstration's while it runs, and otherwise `game`.
fn start_demonstration(
    session: SessionHandle,
    game: Memo<Arc<Game>>,
) -> (Demonstration, Memo<Arc<Game>>) {
    let positions = StoredValue::new(Vec::new());
    let create_tap = |position: &Game| {
        let stone_number = position.turns().last()?.guess - position.range().from() + 1;
        let selector = format!(".lily-pads button:nth-child({stone_number})");
        Some(DemonstrationTap { selector, pause_ms: DEMONSTRATION_PAUSE_MS })
    };
    let demonstration = Demonstration::new(session, SHOW_DEMONSTRATION, &|| {
        positions.set_value(create_demonstration(&game.get_untracked()));
        positions.read_value().iter().filter_map(create_tap).collect()
    });
    let visible_game = Memo::new(move |_| {
        let tap_count = demonstration.count_shown_taps();
        let position = tap_count.and_then(|index| positions.read_value().get(index).cloned());
        position.map_or_else(|| game.get(), Arc::new)
    });
    (demonstration, visible_game)
}

fn narrate_event(event: &SessionEvent, game: &Game, session: SessionHandle, announcer: Announcer) {
    match event {
        SessionEvent::Moved { .. } if game.is_over() => {
            announcer.narrate_with_sound(&create_outcome(game).format_narration(), Sound::Win);
        }
        SessionEvent::Moved { .. } => {
            announcer.narrate_with_sound(&format_last_reply(game), Sound::Move);
        }
        SessionEvent::HintOpened => announcer.narrate(&format_hint(game)),
        SessionEvent::Rejected(error) => {
            if let Some(message) = format_guess_error(error, game) {
                announcer.narrate(&message);
                session.error_message.set(message);
            }
        }
        SessionEvent::Rewound
        | SessionEvent::PanelShown(_)
        | SessionEvent::TextEdited
        | SessionEvent::Reopen
        | SessionEvent::Navigate(_) => {}
    }
}

fn format_last_reply(game: &Game) -> String {
    let text = game.turns().last().map(|turn| match turn.reply {
        Reply::Correct => t!(young_found_it, number = turn.guess),
        reply => t!(young_guess_reply, higher = reply == Reply::Higher, guess = turn.guess),
    });
    text.unwrap_or_default()
}

fn format_hint(game: &Game) -> String {
    t!(young_guess_hint, middle = game.remaining().middle())
}

/// Finding the number is a success, however many guesses it took.
fn create_outcome(game: &Game) -> Outcome {
    Outcome {
        result_attribute: ("data-guesses", game.turns().len().to_string()),
        headline: t!(young_found).into(),
        detail: format_last_reply(game),
        is_success: true,
    }
}
