//! What a student who guesses is told, on screen and aloud.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_engine::guess::{Game, HINT_STAGES, Tracking};
use on_target_session::SessionEvent;

use super::review::create_outcome;
use super::wording::{format_guess_error, format_hint, get_reply_glyph, get_reply_id};
use crate::components::announcer::Announcer;
use crate::components::icon::Icon;
use crate::components::layout::{ErrorMessage, ScrollArea};
use crate::i18n::join_sentences;
use crate::platform::sound::Sound;
use crate::play::hints::HintPanel;
use crate::play::session::{SessionHandle, use_session};

/// Renders the reply to the last guess, or the opening question.
#[component]
pub fn LastReply(game: Memo<Arc<Game>>) -> impl IntoView {
    let reply = Memo::new(move |_| game.read().turns().last().map(|turn| turn.reply));

    view! {
        <p
            class="reply"
            data-testid=move || reply.get().and(Some("reply"))
            data-reply=move || reply.get().map(get_reply_id)
        >
            {move || reply.get().map(|reply| view! { <Icon glyph=get_reply_glyph(reply) /> })}
            <span prop:textContent=move || format_headline(&game.read()) />
        </p>
    }
    .into_any()
}

/// Renders any error, hint or time warning, and the remaining range.
#[component]
pub fn Feedback(game: Memo<Arc<Game>>) -> impl IntoView {
    let session = use_session();
    let stage = Memo::new(move |_| session.get_session().get_hint_stage());
    let has_open_hint = move || stage.get() > 0 && !game.read().is_over();
    let shows_range = game.get_untracked().tracking() == Tracking::Shown;
    let get_visible_range = move || shows_range.then(|| game.read().remaining());

    view! {
        <ScrollArea label=t!(guess_known)>
            <ErrorMessage message=session.error_message />
            <Show when=has_open_hint>
                <HintPanel stage stage_count=HINT_STAGES>
                    <p prop:textContent=move || format_hint(&game.read(), stage.get()) />
                </HintPanel>
            </Show>
            <Show when=move || session.is_clock_expired() && !game.read().is_over()>
                <p class="note">{t!(guess_time)}</p>
            </Show>
            <p
                class="soft"
                data-testid=shows_range.then_some("range")
                data-from=move || get_visible_range().map(|range| range.from().to_string())
                data-to=move || get_visible_range().map(|range| range.to().to_string())
                prop:textContent=move || format_remaining(&game.read())
            />
        </ScrollArea>
    }
    .into_any()
}

pub fn narrate_event(
    event: &SessionEvent,
    game: &Game,
    session: SessionHandle,
    announcer: Announcer,
) {
    match event {
        SessionEvent::Moved { .. } => {
            let (detail, sound) = if game.is_over() {
                (create_outcome(game).format_narration(), Sound::Win)
            } else {
                (format_remaining(game), Sound::Move)
            };
            let reply = t!(guess_reply_spoken, reply = format_headline(game));
            announcer.narrate_with_sound(&join_sentences(&[&reply, &detail]), sound);
        }
        SessionEvent::HintOpened => {
            announcer.narrate(&format_hint(game, session.get_session().get_hint_stage()));
        }
        SessionEvent::Rejected(error) => {
            if let Some(message) = format_guess_error(error, game) {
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

fn format_headline(game: &Game) -> String {
    match game.turns().last() {
        None => t!(guess_can_you).into(),
        Some(turn) => t!(guess_reply, reply = get_reply_id(turn.reply), guess = turn.guess),
    }
}

fn format_remaining(game: &Game) -> String {
    let (remaining, range) = (game.remaining(), game.range());
    let (from, to) = (remaining.from(), remaining.to());
    match remaining.count() {
        _ if game.is_over() => t!(guess_found_among, count = range.count()),
        _ if game.tracking() == Tracking::Hidden => {
            t!(guess_keep_track, from = range.from(), to = range.to())
        }
        1 => t!(guess_one_left).into(),
        count if game.turns().is_empty() => {
            t!(guess_opening, count, from, to, par = remaining.par())
        }
        count => t!(guess_left, count, from, to),
    }
}
