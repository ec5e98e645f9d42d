//! Describes a replay in words.

use on_target_engine::letters::Dictionary;
use on_target_session::replay::{LogViolation, Replay, ReplayEvent, ReplayStep};
use on_target_session::{MoveError, Session};

use crate::components::entry::format_number_error;
use crate::games::get_presenter_function;
use crate::i18n::{get_colour_name, join_with_dots};
use crate::play::presenter::BetterAnswerText;
use crate::play::replay_cursor::ReplayCursor;

/// Formats what happened in `step` and, if there are two players, who did it.
pub fn format_step(step: &ReplayStep, session: &Session) -> String {
    let deed = match &step.event {
        ReplayEvent::Game(_) => {
            get_presenter_function!(session.link(), format_game_step)(step, session)
        }
        ReplayEvent::Rejected { text, .. } if text.is_empty() => t!(replay_refused).into(),
        ReplayEvent::Rejected { text, .. } => t!(replay_refused_text, typed = text.as_str()),
        ReplayEvent::Undone => t!(replay_took_back).into(),
        ReplayEvent::Hint => t!(replay_hint).into(),
        ReplayEvent::Paused => t!(replay_paused).into(),
        ReplayEvent::Resumed => t!(replay_went_on).into(),
    };
    let shows_seat = get_presenter_function!(session.link(), shows_step_seat)(step, session);
    match step.seat.filter(|_| shows_seat) {
        Some(colour) => t!(replay_by, name = get_colour_name(colour), deed),
        None => deed,
    }
}

/// Returns the text of the step at `cursor`, and a comment on it, which may be empty.
pub fn describe_current_step(cursor: ReplayCursor) -> (String, String) {
    let (replay, session, dictionary) =
        (cursor.get_replay(), cursor.get_session(), cursor.get_dictionary());
    let step_count = cursor.get_step_count();
    let step = step_count.checked_sub(1).and_then(|index| replay.steps().get(index));
    let text = step.map_or(t!(replay_before).into(), |step| format_step(step, &session));
    let comment = match replay.violation().filter(|_| cursor.is_at_end()) {
        Some(violation) => Some(format_violation(violation).into()),
        None => step
            .and_then(|step| format_feedback(step, &session))
            .or_else(|| {
                let better =
                    cursor.is_at_end().then(|| describe_better_answer(&replay, dictionary));
                Some(better??.sentence)
            })
            .or_else(|| {
                get_presenter_function!(session.link(), format_remark)(
                    &replay, step_count, dictionary,
                )
            }),
    };
    (text, comment.unwrap_or_default())
}

pub fn describe_better_answer(
    replay: &Replay,
    dictionary: Option<&Dictionary>,
) -> Option<BetterAnswerText> {
    get_presenter_function!(replay.end().link(), describe_better_answer)(replay, dictionary)
}

/// Formats the counts of hints and rejected answers in `replay`, and its duration.
pub fn format_replay_statistics(replay: &Replay) -> String {
    let rejection_count = Some(replay.count_rejections()).filter(|&count| count > 0);
    join_with_dots(&[
        &t!(replay_hints, hints = replay.count_hints()),
        &rejection_count.map(|count| t!(replay_refusals, count)).unwrap_or_default(),
        &format_duration(replay.get_total_seconds()),
    ])
}

pub fn format_violation(violation: LogViolation) -> &'static str {
    match violation {
        LogViolation::ComputerMove => t!(replay_wrong_computer),
        LogViolation::IllegalEntry => t!(replay_impossible),
    }
}

pub fn format_duration(seconds: u32) -> String {
    t!(replay_duration, minutes = seconds / 60, seconds = seconds % 60)
}

fn format_feedback(step: &ReplayStep, session: &Session) -> Option<String> {
    match step.event {
        ReplayEvent::Rejected { error: Some(MoveError::NotANumber(error)), .. } => {
            Some(format_number_error(error).into())
        }
        _ => get_presenter_function!(session.link(), format_step_feedback)(step, session),
    }
}
