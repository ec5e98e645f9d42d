//! Responds to the session's events with narration, sound and focus.

use leptos::prelude::*;
use on_target_formats::games::race::RaceMove;
use on_target_session::{MoveError, SessionEvent};

use super::card_input::CardId;
use super::context::RaceContext;
use super::hand::format_card_selector;
use super::hint_text::{format_hint_narration, get_hinted_card};
use super::narration::{describe_outcome, format_position};
use super::question_text::format_help;
use crate::components::announcer::Announcer;
use crate::components::entry::format_number_error;
use crate::i18n::join_sentences;
use crate::platform::focus::focus_first_match;
use crate::platform::sound::Sound;

pub fn handle_event(race: RaceContext, announcer: Announcer, event: &SessionEvent) {
    match event {
        SessionEvent::Moved { .. } => narrate_move(race, announcer, event.decode_move()),
        SessionEvent::Rewound => announcer.narrate(&format_position(race)),
        SessionEvent::HintOpened => {
            announcer.narrate(&format_hint_narration(race));
            // The hint button has no further stage, and the card is the next control to press.
            if let Some(value) = get_hinted_card(race) {
                let card = CardId { colour: race.get_position().turn(), value };
                focus_first_match(&format_card_selector(race, card));
            }
        }
        &SessionEvent::Rejected(MoveError::NotANumber(error)) => {
            race.session().error_message.set(format_number_error(error).into());
        }
        // Prove it narrates its own verdict, so that its code stays out of the first download.
        SessionEvent::PanelShown(_)
        | SessionEvent::Rejected(_)
        | SessionEvent::TextEdited
        | SessionEvent::Reopen
        | SessionEvent::Navigate(_) => {}
    }
}

fn narrate_move(race: RaceContext, announcer: Announcer, game_move: Option<RaceMove>) {
    let position = race.get_position();
    let move_text = match (game_move, position.hops().last()) {
        (Some(RaceMove::Sum(_)), _) => match format_help(&position) {
            Some(help) => return announcer.narrate(&help),
            None => t!(ask_right).into(),
        },
        (_, Some(hop)) if position.held_card().is_none() => {
            t!(race_plays, name = race.get_player_name(hop.colour), card = hop.card)
        }
        _ => return announcer.narrate(&format_position(race)),
    };
    let (result_text, sound) = match describe_outcome(race) {
        Some(outcome) => (outcome.format_narration(), outcome.get_sound()),
        None => (format_position(race), Sound::Move),
    };
    announcer.narrate_with_sound(&join_sentences(&[&move_text, &result_text]), sound);
}
