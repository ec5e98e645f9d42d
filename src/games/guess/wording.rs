//! Text that several of the game's screens share.

use on_target_engine::guess::{
    Conflict, Game, GuessError, Halving, Host, Level, Quality, Range, Reply, Reviewed, Tracking,
    Turn,
};
use on_target_formats::games::guess::{GuessSettings, SecretRange};
use on_target_formats::link::GameLink;
use on_target_session::MoveError;
use on_target_session::games::guess::{RejectedGuess, RejectedReply};

use crate::components::entry::format_number_error;
use crate::components::icon::Glyph;
use crate::i18n::{format_number, join_sentences, join_with_dots};
use crate::play::presenter::GameDescription;

pub fn get_level_name(level: Level) -> &'static str {
    match level {
        Level::Easy => t!(easy),
        Level::Medium => t!(medium),
        Level::Difficult => t!(guess_difficult),
        Level::Challenge => t!(guess_challenge),
    }
}

/// Returns text such as "412 to 512", or "7" for a range of one number.
pub fn format_range(range: Range) -> String {
    if range.count() == 1 {
        format_number(range.from())
    } else {
        t!(guess_span, from = range.from(), to = range.to())
    }
}

/// Formats the resolved `range`, after the level's name if `settings` has a level.
pub fn format_subtitle(settings: &GuessSettings, range: Range) -> String {
    match settings.range {
        SecretRange::Level(level) => join_with_dots(&[get_level_name(level), &format_range(range)]),
        SecretRange::Custom(_) => format_range(range),
    }
}

pub fn describe_link(link: &GameLink) -> GameDescription {
    let summary = link.settings().map(format_summary).unwrap_or_default();
    GameDescription { name: t!(guess).into(), summary }
}

/// Returns `reply` as message selectors, class names and `data-reply` spell it.
pub fn get_reply_id(reply: Reply) -> &'static str {
    match reply {
        Reply::Higher => "higher",
        Reply::Lower => "lower",
        Reply::Correct => "correct",
    }
}

pub fn get_reply_label(reply: Reply) -> &'static str {
    match reply {
        Reply::Higher => t!(guess_higher),
        Reply::Lower => t!(guess_lower),
        Reply::Correct => t!(guess_correct),
    }
}

pub fn get_reply_glyph(reply: Reply) -> Glyph {
    match reply {
        Reply::Higher => Glyph::UP,
        Reply::Lower => Glyph::DOWN,
        Reply::Correct => Glyph::CHECK,
    }
}

pub fn format_turn(turn: &Turn) -> String {
    t!(guess_said, reply = get_reply_id(turn.reply), guess = turn.guess)
}

/// Returns `None` if `error` is neither an invalid number nor a rejected guess.
pub fn format_guess_error(error: &MoveError, game: &Game) -> Option<String> {
    if let &MoveError::NotANumber(cause) = error {
        return Some(format_number_error(cause).into());
    }
    let &RejectedGuess { guess, cause } = error.downcast_ref()?;
    Some(match cause {
        GuessError::GameOver => t!(guess_found_already).into(),
        GuessError::OutsideRange => {
            t!(guess_outside, guess, from = game.range().from(), to = game.range().to())
        }
        GuessError::Repeat(_) => t!(guess_repeat, guess),
        GuessError::RuledOut(turn) => {
            t!(guess_ruled_out, guess, reply = get_reply_id(turn.reply), earlier = turn.guess)
        }
    })
}

/// Returns `None` if `error` is not a rejected reply.
pub fn format_reply_error(error: &MoveError, game: &Halving) -> Option<String> {
    let &RejectedReply { reply, cause } = error.downcast_ref()?;
    let (guess, reply, range) = (game.guess(), get_reply_id(reply), game.range());
    Some(match cause {
        Conflict::Earlier(index) => {
            let earlier = game.turns().get(index)?.guess;
            t!(guess_conflict, guess, reply, number = index + 1, earlier)
        }
        Conflict::EndOfRange | Conflict::GameOver => {
            t!(guess_past_end, guess, reply, from = range.from(), to = range.to())
        }
    })
}

pub fn format_hint(game: &Game, stage: u8) -> String {
    let (remaining, good) = (game.remaining(), game.good_guesses());
    let (from, to, certain) = (remaining.from(), remaining.to(), game.par_is_certain());
    match stage {
        0 | 1 => t!(guess_hint_think).into(),
        _ if remaining.count() == 1 => t!(guess_hint_only, number = from),
        2 => t!(guess_hint_middle, count = remaining.count()),
        3 if good.count() == 1 => t!(guess_hint_one_good, certain, number = good.from()),
        3 => t!(guess_hint_good, certain, from = good.from(), to = good.to()),
        _ => t!(guess_hint_try, from, to, middle = remaining.middle()),
    }
}

/// Explains how a guess divided the remaining numbers.
pub fn format_remark(reviewed: &Reviewed) -> String {
    let Reviewed { turn, if_lower, if_higher, quality, .. } = *reviewed;
    let remaining_count = turn.after().count();
    let split = t!(guess_sides, lower = if_lower, higher = if_higher);
    let text = match turn.before.count() {
        _ if quality == Quality::Wasted => t!(guess_left_as_before, left = remaining_count),
        1 => t!(guess_only_number).into(),
        _ if turn.reply == Reply::Correct => join_sentences(&[&split, t!(guess_was_right)]),
        _ => join_sentences(&[&split, &t!(guess_it_left, left = remaining_count)]),
    };
    let middle = matches!(quality, Quality::Risky | Quality::Uneven)
        .then(|| t!(guess_middle_was, middle = turn.before.middle()));
    join_sentences(&[&text, &middle.unwrap_or_default()])
}

fn format_summary(settings: &GuessSettings) -> String {
    join_with_dots(&[
        &match settings.range {
            SecretRange::Level(level) => get_level_name(level).into(),
            SecretRange::Custom(range) => format_range(range),
        },
        if settings.computer_guesses { t!(guess_chip_computer) } else { "" },
        if settings.is_traced { t!(trace_chip) } else { "" },
        if settings.host == Host::Devious { t!(guess_chip_devious) } else { "" },
        if settings.tracking == Tracking::Hidden { t!(guess_chip_hidden) } else { "" },
    ])
}
