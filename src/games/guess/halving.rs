//! The screen on which the student thinks of a number, and the computer explains its guesses.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_engine::guess::{self, Conflict, Reply};
use on_target_formats::save::Action;
use on_target_session::games::guess::{Halving, RejectedReply};
use on_target_session::{Input, SessionEvent};

use super::bars::RangeBars;
use super::frame::GuessFrame;
use super::wording::{
    format_range, format_reply_error, format_turn, get_reply_glyph, get_reply_label,
};
use crate::components::announcer::{Announcer, use_announcer};
use crate::components::button::{Button, ToolButton};
use crate::components::control_flow::Keyed;
use crate::components::icon::Glyph;
use crate::components::layout::{ErrorMessage, ScrollArea};
use crate::components::outcome::{Outcome, OutcomeBanner};
use crate::i18n::{join_sentences, join_with_dots};
use crate::platform::sound::Sound;
use crate::play::game_screen::NextStep;
use crate::play::session::{SessionHandle, use_session};

pub type HalvingMemo = Memo<Arc<guess::Halving>>;

/// Renders the session in context, whose game is a [`Halving`].
#[component]
pub fn HalvingScreen() -> impl IntoView {
    let session = use_session();
    let game = session.create_position_memo::<Halving>();
    let range = game.get_untracked().range();
    let feedback = move || {
        view! {
            <ScrollArea label=t!(guess_reasoning)>
                <ErrorMessage message=session.error_message />
                <p class="soft" prop:textContent=move || format_reasoning(&game.read()) />
            </ScrollArea>
        }
    };

    view! {
        <HalvingLayout class="game guess" game feedback side=move || view! { <ReplyList game /> }>
            <RangeBars range turns=move || game.read().turns().to_vec() />
        </HalvingLayout>
    }
}

/// Renders the computer's question and the reply buttons, around the content that explains them.
#[component]
pub fn HalvingLayout(
    class: &'static str,
    game: HalvingMemo,
    /// The content below the question.
    #[prop(into)]
    feedback: ViewFnOnce,
    /// The content of the side panel.
    #[prop(into)]
    side: ViewFnOnce,
    /// The diagram.
    children: Children,
) -> impl IntoView {
    let (session, announcer) = (use_session(), use_announcer());
    let range = game.get_untracked().range();
    session.set_event_listener(move |event| narrate_event(event, &game.get(), session, announcer));
    let instructions = vec![
        t!(guess_how_think, from = range.from(), to = range.to()),
        t!(guess_how_answer).into(),
        t!(guess_how_watch, par = range.par()),
    ];

    view! {
        <GuessFrame
            class
            subtitle=join_with_dots(&[t!(guess_i_guess), &format_range(range)])
            undo_label=Some(t!(guess_take_back))
            instructions
        >
            <div class="panel table">
                <div class="news">
                    <span
                        class="reply"
                        data-testid="question"
                        prop:textContent=move || format_question(&game.read())
                    />
                    {feedback.run()}
                </div>
                {children()}
            </div>
            <Show when=move || game.read().is_over() fallback=|| view! { <ReplyButtons /> }>
                <div class="controls actions"><NextStep play_again_label=t!(play_again) /></div>
            </Show>
            <div class="side panel">{side.run()}</div>
        </GuessFrame>
    }
    .into_any()
}

/// Renders `outcome` once there is one, and `heading` until then.
#[component]
pub fn OutcomeOrHeading(outcome: Memo<Option<Outcome>>, heading: &'static str) -> impl IntoView {
    let render = move |outcome: Option<Outcome>| match outcome {
        Some(outcome) => view! { <OutcomeBanner outcome /> }.into_any(),
        None => view! { <h2>{heading}</h2> }.into_any(),
    };

    view! { <Keyed value=move || outcome.get() children=render /> }
}

/// Returns `None` until `game` is over.
pub fn create_outcome(game: &guess::Halving) -> Option<Outcome> {
    let guess_count = game.turns().len();
    game.is_over().then(|| Outcome {
        result_attribute: ("data-guesses", guess_count.to_string()),
        headline: t!(guess_i_found, made = guess_count),
        detail: t!(guess_halving_needs, par = game.range().par()),
        is_success: false,
    })
}

/// Renders a button for each possible reply.
#[component]
fn ReplyButtons() -> impl IntoView {
    let session = use_session();
    let render_button = move |reply: Reply| {
        view! {
            <Button
                label=get_reply_label(reply)
                icon=get_reply_glyph(reply)
                is_focus_fallback=true
                on_click=move || session.send_input(reply)
            />
        }
    };
    let buttons = [Reply::Lower, Reply::Correct, Reply::Higher].map(render_button);

    view! { <div class="controls answers">{buttons}</div> }.into_any()
}

/// Renders the student's replies so far.
#[component]
fn ReplyList(game: HalvingMemo) -> impl IntoView {
    let outcome = Memo::new(move |_| create_outcome(&game.read()));
    let par = game.get_untracked().range().par();

    view! {
        <ScrollArea label=t!(guess_your_answers)>
            <OutcomeOrHeading outcome heading=t!(guess_your_answers) />
            <Show when=move || game.read().turns().is_empty()>
                <p>{t!(guess_keep_in_head, par)}</p>
            </Show>
            <ol class="reviewed">
                <For each=move || 0..game.read().turns().len() key=|index| *index let:index>
                    <ReplyRow game index />
                </For>
            </ol>
        </ScrollArea>
    }
    .into_any()
}

/// Renders the reply at `index`, with a button that undoes it and all later replies.
#[component]
fn ReplyRow(game: HalvingMemo, index: usize) -> impl IntoView {
    let (session, number) = (use_session(), index + 1);
    let has_conflict = move || {
        let session = session.get_session();
        let rejection =
            session.ui().error.as_ref().and_then(|it| it.downcast_ref::<RejectedReply>());
        rejection.is_some_and(|rejection| rejection.cause == Conflict::Earlier(index))
    };
    let format_text = move || {
        let text = game.read().turns().get(index).map(format_turn).unwrap_or_default();
        format!("{number}. {text}")
    };

    view! {
        <li>
            <div class="work row" class:conflict=has_conflict>
                <span class="grow" prop:textContent=format_text />
                <ToolButton
                    glyph=Glyph::UNDO
                    label=t!(guess_take_back_answer, number)
                    on_click=move || session.send_input(Input::Action(Action::RewindTo(index)))
                />
            </div>
        </li>
    }
    .into_any()
}

fn narrate_event(
    event: &SessionEvent,
    game: &guess::Halving,
    session: SessionHandle,
    announcer: Announcer,
) {
    match event {
        SessionEvent::Moved { .. } | SessionEvent::Rewound => announcer.narrate_with_sound(
            &join_sentences(&[&format_reasoning(game), &format_question(game)]),
            if game.is_over() { Sound::Win } else { Sound::Move },
        ),
        SessionEvent::Rejected(error) => {
            if let Some(message) = format_reply_error(error, game) {
                session.error_message.set(message);
            }
        }
        SessionEvent::HintOpened
        | SessionEvent::PanelShown(_)
        | SessionEvent::TextEdited
        | SessionEvent::Reopen
        | SessionEvent::Navigate(_) => {}
    }
}

fn format_question(game: &guess::Halving) -> String {
    let (guess, range) = (game.guess(), game.range());
    match game.turns() {
        [] => t!(guess_first_question, guess, from = range.from(), to = range.to()),
        _ if game.is_over() => t!(guess_your_number, guess),
        _ => t!(guess_question, guess),
    }
}

fn format_reasoning(game: &guess::Halving) -> String {
    let remaining = game.remaining();
    match remaining.count() {
        _ if game.is_over() => t!(guess_i_halved).into(),
        1 => t!(guess_one_left).into(),
        count => t!(
            guess_i_pick,
            count,
            from = remaining.from(),
            to = remaining.to(),
            most = remaining.count_after(game.guess(), Reply::Higher)
        ),
    }
}
