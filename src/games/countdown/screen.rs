//! Countdown's screen, for a single round and for a match.

use leptos::prelude::*;
use on_target_engine::countdown::Kind;
use on_target_engine::numbers::AnswerForm;
use on_target_session::games::countdown::CountdownError;

use super::controls::Controls;
use super::frame::CountdownFrame;
use super::narration::{narrate_event, show_game_error};
use super::prompts::format_prompt;
use super::side_panel::SidePanel;
use super::stage::Stage;
use super::state::{Scene, provide_countdown};
use super::wording::list_instructions;
use crate::components::announcer::use_announcer;
use crate::play::session::{SessionHandle, SessionProvider};

/// Renders `session`, which must be a game of Countdown. It uses no lazy chunk.
pub fn render_game_screen(session: SessionHandle) -> AnyView {
    view! { <SessionProvider session><CountdownScreen /></SessionProvider> }.into_any()
}

#[component]
fn CountdownScreen() -> impl IntoView {
    let (state, announcer) = (provide_countdown(), use_announcer());
    let game = state.get_game();
    let programme = game.programme();
    if programme.rounds().iter().any(|&kind| kind != Kind::Numbers) {
        state.word_list.load_words();
    }
    state.session.set_event_listener(move |event| narrate_event(state, announcer, event));
    if let Some(error) = state.with_game(|game| game.get_uncorrected_slip()) {
        show_game_error(state, CountdownError::Brackets(error));
    }
    let class = match (programme.is_match(), state.has_two_humans()) {
        (true, true) => "game countdown match two",
        (true, false) => "game countdown match",
        (false, true) => "game countdown two",
        (false, false) => "game countdown",
    };
    let has_undo =
        programme.rounds().contains(&Kind::Numbers) && state.get_answer_form() == AnswerForm::Any;

    view! {
        <CountdownFrame
            class
            back_link=(t!(countdown_back), "countdown")
            undo_label=has_undo.then(|| t!(undo))
            introduction=format_prompt(state)
            instructions=list_instructions(programme)
        >
            <Stage />
            <Controls />
            <Show when=move || state.get_scene() != Scene::FinalScores><SidePanel /></Show>
        </CountdownFrame>
    }
}
