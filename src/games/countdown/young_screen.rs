//! Junior Numbers in the look for children who cannot read.

use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_engine::countdown::{Answer, Move};
use on_target_engine::numbers::Hint;
use on_target_session::games::countdown::{CountdownError, SHOW_DEMONSTRATION};
use on_target_session::{Input, SessionEvent};

use super::answer_controls::{AnswerEntry, can_start_method};
use super::frame::CountdownFrame;
use super::narration::narrate_event;
use super::state::{CountdownState, provide_countdown, use_countdown};
use super::young_stage::{YoungStage, list_demonstration_taps};
use crate::components::announcer::{Announcer, use_announcer};
use crate::components::button::{Appearance, Button};
use crate::components::control_flow::Keyed;
use crate::components::entry::EntryMode;
use crate::components::icon::{Glyph, Icon};
use crate::components::layout::ErrorMessage;
use crate::components::outcome::Outcome;
use crate::components::shortcuts::register_type_to_focus;
use crate::play::demonstration::{Demonstration, DemonstrationHand};
use crate::play::game_screen::NextStep;
use crate::play::session::{SessionHandle, SessionProvider};
use crate::play::young::{YoungHelpButtons, YoungOutcome};

/// Renders `session`, which must be a numbers round that needs no reading.
pub fn render_young_screen(session: SessionHandle) -> AnyView {
    view! { <SessionProvider session><YoungScreen /></SessionProvider> }.into_any()
}

#[component]
fn YoungScreen() -> impl IntoView {
    let (state, announcer) = (provide_countdown(), use_announcer());
    let puzzle = state.get_working()?.puzzle().clone();
    state.session.set_event_listener(move |event| narrate_young_event(state, announcer, event));
    let demonstration =
        Demonstration::new(state.session, SHOW_DEMONSTRATION, &list_demonstration_taps);
    let objective = t!(young_numbers_goal, target = puzzle.target());
    let render_controls = move |is_round_over| {
        if is_round_over {
            view! {
                <YoungOutcome outcome=create_outcome(state) />
                <NextStep play_again_label=t!(play_again) />
            }
            .into_any()
        } else {
            view! { <YoungControls /> }.into_any()
        }
    };

    Some(view! {
        <CountdownFrame
            class="game countdown young young-numbers"
            back_link=(t!(home), "")
            introduction=objective.clone()
            instructions=vec![objective]
        >
            <YoungStage puzzle demonstration />
            <div class="bottom">
                <div class="middle">
                    <Keyed value=move || state.is_round_over() children=render_controls />
                </div>
                <YoungHelpButtons />
            </div>
            <DemonstrationHand demonstration />
        </CountdownFrame>
    })
}

#[component]
fn YoungControls() -> impl IntoView {
    let state = use_countdown();
    let session = state.session;
    register_type_to_focus(can_start_method);
    let has_text = move || !session.text.read().is_empty();
    let is_undo_hinted = Memo::new(move |_| matches!(get_hint(state), Some(Hint::Lost { .. })));
    // Reaching the target ends the round, so the button must not attract a child who is midway.
    let is_submit_primary =
        Memo::new(move |_| has_text() || matches!(get_hint(state), Some(Hint::Reached { .. })));
    let render_undo_button = move || {
        view! {
            <Button
                label=t!(undo)
                class=if is_undo_hinted.get() { "disc advised" } else { "disc" }
                test_id="undo"
                is_disabled=move || !session.get_session().may_undo()
                on_click=move || session.send_input(Input::Undo)
            >
                <Icon glyph=Glyph::UNDO />
            </Button>
        }
    };
    let render_submit_button = move || {
        let appearance =
            if is_submit_primary.get() { Appearance::Primary } else { Appearance::Regular };
        view! {
            <Button
                label=t!(countdown_answer)
                appearance
                class="disc"
                is_focus_fallback=false
                test_id="declare"
                is_disabled=move || state.get_tapped_value().is_none() && !has_text()
                on_click=move || session.send_input(Input::Submit)
            >
                <Icon glyph=Glyph::CHECK />
            </Button>
        }
    };
    let render_hint = move || {
        let text = format_hint(state)?;
        Some(view! { <div class="note" data-testid="hint"><p prop:textContent=text /></div> })
    };

    view! {
        {render_undo_button}
        {render_submit_button}
        <div class="said">
            <ErrorMessage message=session.error_message />
            {render_hint}
            <AnswerEntry label=t!(countdown_your_method) placeholder="?" mode=EntryMode::Keypad />
        </div>
        <Button
            label=t!(countdown_show_solution)
            class="disc small"
            test_id="reveal"
            on_click=move || state.play_move(Move::Reveal)
        >
            <Icon glyph=Glyph::EYE />
        </Button>
    }
    .into_any()
}

fn narrate_young_event(state: CountdownState, announcer: Announcer, event: &SessionEvent) {
    match event {
        SessionEvent::Moved { .. } if state.is_round_over() => {
            let outcome = create_outcome(state);
            announcer.narrate_with_sound(&outcome.format_narration(), outcome.get_sound());
        }
        _ if matches!(event.decode_move(), Some(Move::Step(_) | Move::Undo)) => {
            narrate_event(state, announcer, event);
        }
        SessionEvent::HintOpened => announcer.narrate(&format_hint(state).unwrap_or_default()),
        SessionEvent::Rejected(error)
            if matches!(error.downcast_ref(), Some(CountdownError::Move(_))) =>
        {
            narrate_event(state, announcer, event);
            announcer.narrate(&state.session.error_message.get_untracked());
        }
        _ => {}
    }
}

fn get_hint(state: CountdownState) -> Option<Hint> {
    state.hint.read().as_ref()?.get_numbers_hint()
}

fn format_hint(state: CountdownState) -> Option<String> {
    Some(match get_hint(state)? {
        Hint::Reached { .. } => t!(young_numbers_done).into(),
        Hint::Reachable { step, .. } => t!(countdown_try_step, step = step.to_string()),
        Hint::Lost { .. } => t!(young_numbers_undo).into(),
    })
}

fn create_outcome(state: CountdownState) -> Outcome {
    let round = state.get_round();
    let (detail, is_success) = match (round.answer(Colour::Blue), round.working()) {
        (Some(Answer::Method(method)), Some(working)) => {
            let (puzzle, value) = (working.puzzle(), method.value());
            let is_nearest = puzzle.distance(value) == state.search_cache.find_min_distance(puzzle);
            (t!(young_you_made, value), is_nearest)
        }
        _ => (t!(young_here_is_how).into(), false),
    };
    Outcome {
        result_attribute: ("data-points", round.points(Colour::Blue).to_string()),
        headline: t!(young_result, won = is_success),
        detail,
        is_success,
    }
}
