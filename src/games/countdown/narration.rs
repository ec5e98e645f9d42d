//! Announces a session's events, and shows its errors.

use leptos::prelude::*;
use on_target_engine::countdown::Move;
use on_target_formats::save::Panel;
use on_target_session::games::countdown::CountdownError;
use on_target_session::{MoveError, SessionEvent};

use super::move_errors::{format_bracket_error, format_move_error, get_key_error};
use super::outcomes::{create_match_outcome, create_round_outcome};
use super::prompts::format_move_narration;
use super::state::CountdownState;
use crate::components::announcer::Announcer;
use crate::components::entry::format_number_error;
use crate::i18n::join_sentences;
use crate::platform::sound::Sound;

pub fn narrate_event(state: CountdownState, announcer: Announcer, event: &SessionEvent) {
    match event {
        &SessionEvent::Moved { is_new_phase, .. } => {
            let Some(game_move) = event.decode_move::<Move>() else { return };
            let has_round_ended = is_new_phase && state.is_round_over();
            let sound = match game_move {
                Move::TimeUp => Sound::TimeUp,
                _ if has_round_ended && create_round_outcome(state).is_success => Sound::Win,
                _ => Sound::Move,
            };
            let text = format_move_narration(state, &game_move, is_new_phase);
            announcer.narrate_with_sound(&text, sound);
        }
        SessionEvent::HintOpened => {
            announcer.narrate(&state.hint.get().map(|hint| hint.text).unwrap_or_default());
        }
        SessionEvent::PanelShown(Panel::FinalScores) => {
            let outcome = create_match_outcome(state);
            announcer.narrate_with_sound(&outcome.format_narration(), outcome.get_sound());
        }
        &SessionEvent::Rejected(MoveError::NotANumber(error)) => {
            state.session.error_message.set(format_number_error(error).into());
        }
        SessionEvent::Rejected(error) => {
            if let Some(&error) = error.downcast_ref() {
                show_game_error(state, error);
            }
        }
        SessionEvent::TextEdited => announcer.announce(&state.session.text.get()),
        SessionEvent::PanelShown(_)
        | SessionEvent::Rewound
        | SessionEvent::Reopen
        | SessionEvent::Navigate(_) => {}
    }
}

pub fn show_game_error(state: CountdownState, error: CountdownError) {
    let message = match error {
        CountdownError::Move(cause) => format_move_error(cause, &state.get_round()),
        CountdownError::Brackets(cause) => {
            let is_last_attempt = state.with_game(|game| game.has_used_second_chance());
            let instruction = t!(brackets_mend, last = is_last_attempt);
            join_sentences(&[&format_bracket_error(cause), &instruction])
        }
        CountdownError::Key(key) => get_key_error(key).into(),
    };
    state.session.error_message.set(message);
}
