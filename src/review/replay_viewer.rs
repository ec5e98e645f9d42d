//! Components that show a replay on its game's own board, one step at a time.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_session::replay::{Replay, ReplayStep};

use super::replay_text::{describe_current_step, format_duration, format_step};
use crate::components::announcer::{Announcer, use_announcer};
use crate::components::button::{ToolButton, format_aria_boolean};
use crate::components::control_flow::Incremental;
use crate::components::icon::Glyph;
use crate::components::press::PressBehavior;
use crate::games::get_presenter_function;
use crate::i18n::join_sentences;
use crate::play::replay_cursor::ReplayCursor;

/// How many steps are listed in one task. Formatting each may need a proof.
const STEPS_PER_BLOCK: usize = 40;

/// Renders the board, its controls and its text, one under another.
#[component]
pub fn ReplayViewer(
    replay: Arc<Replay>,
    /// Content above the list of steps.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let cursor = ReplayCursor::new(replay);

    view! {
        <div class="stack replay" data-testid="replay">
            <ReplayBoard cursor />
            <ReplayControls cursor />
            <CurrentStep cursor />
            {children.map(|children| children())}
            <details>
                <summary>{t!(replay_every_step)}</summary>
                <StepList cursor />
            </details>
        </div>
    }
    .into_any()
}

#[component]
pub fn ReplayBoard(cursor: ReplayCursor) -> impl IntoView {
    let render_board =
        get_presenter_function!(cursor.get_replay().end().link(), render_replay_board);
    view! { <div class="replayed">{render_board(cursor)}</div> }.into_any()
}

#[component]
pub fn ReplayControls(cursor: ReplayCursor) -> impl IntoView {
    let announcer = use_announcer();
    let last = cursor.get_replay().steps().len();
    let is_at_start = Signal::derive(move || cursor.get_step_count() == 0);
    let is_at_end = Signal::derive(move || cursor.is_at_end());
    let go_to = move |step_count| go_to_step(cursor, step_count, announcer);

    view! {
        <div class="row stepper">
            <ToolButton
                glyph=Glyph::START
                label=t!(replay_start)
                is_disabled=is_at_start
                on_click=move || go_to(0)
            />
            <ToolButton
                glyph=Glyph::BACK
                label=t!(replay_back)
                press_behavior=PressBehavior::Rapid
                is_disabled=is_at_start
                on_click=move || go_to(cursor.get_step_count().saturating_sub(1))
            />
            <span
                class="centred"
                data-testid="replay-step"
                prop:textContent=move || t!(replay_step, step = cursor.get_step_count(), last)
            />
            <ToolButton
                glyph=Glyph::FORWARD
                label=t!(replay_on)
                press_behavior=PressBehavior::Rapid
                is_disabled=is_at_end
                on_click=move || go_to(cursor.get_step_count() + 1)
            />
            <ToolButton
                glyph=Glyph::END
                label=t!(replay_end)
                is_disabled=is_at_end
                on_click=move || go_to(last)
            />
        </div>
    }
    .into_any()
}

/// Renders what happened in the step at `cursor`, and any comment on it.
#[component]
pub fn CurrentStep(cursor: ReplayCursor) -> impl IntoView {
    let description = Memo::new(move |_| describe_current_step(cursor));

    view! {
        <div class="stack replay-told" data-testid="replay-told">
            <p class="bold" prop:textContent=move || description.get().0 />
            <Show when=move || !description.read().1.is_empty()>
                <p class="note" prop:textContent=move || description.get().1 />
            </Show>
        </div>
    }
    .into_any()
}

/// Renders a button for every step.
#[component]
pub fn StepList(cursor: ReplayCursor) -> impl IntoView {
    let announcer = use_announcer();
    let render_block = move |block_index: usize| {
        let replay = cursor.get_replay();
        let render_step = |(step, step_count): (&ReplayStep, usize)| {
            // The computer's steps take no time.
            let duration = (step.seconds > 0).then(|| format_duration(step.seconds));
            view! {
                <li>
                    <button
                        type="button"
                        class="work row"
                        aria-pressed=move || format_aria_boolean(cursor.get_step_count() == step_count)
                        on:click=move |_| go_to_step(cursor, step_count, announcer)
                    >
                        <span class="grow">{format_step(step, replay.end())}</span>
                        <span class="soft">{duration}</span>
                    </button>
                </li>
            }
        };
        let steps = replay.steps().iter().zip(1..).skip(block_index * STEPS_PER_BLOCK);
        steps.take(STEPS_PER_BLOCK).map(render_step).collect_view()
    };
    let count = cursor.get_replay().steps().len().div_ceil(STEPS_PER_BLOCK);

    view! { <ol class="steps every-step"><Incremental count children=render_block /></ol> }
        .into_any()
}

fn go_to_step(cursor: ReplayCursor, step_count: usize, announcer: Announcer) {
    cursor.set_step_count(step_count);
    let (text, comment) = describe_current_step(cursor);
    announcer.announce(&join_sentences(&[&text, &comment]));
}
