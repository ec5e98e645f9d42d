//! Explains marks in words.

use on_target_classroom::results::Score;
use on_target_engine::marks::{HINT_COST, Mark, Reason};

use super::replay_text::format_violation;
use crate::i18n::join_sentences;

/// Explains why a round has its mark, or has none.
pub fn explain_score(score: Score) -> String {
    match score {
        Score::NotPlayed => t!(recap_not_played).into(),
        Score::Unfinished => t!(recap_unfinished).into(),
        Score::Verified(mark) => explain_mark(mark),
        Score::Unverified(mark) => join_sentences(&[&explain_mark(mark), t!(recap_mark_alone)]),
        Score::Invalid(violation) => format_violation(violation).into(),
    }
}

pub fn explain_mark(mark: Mark) -> String {
    let reason = match mark.reason {
        Reason::Won if mark.earned < 100 => t!(activity_won_with_slips),
        Reason::Lost if mark.earned > 0 => t!(activity_lost_with_sums),
        Reason::Proved if mark.earned < 100 => t!(activity_proved_later),
        Reason::Proved => t!(activity_proved),
        Reason::Openings => t!(activity_openings),
        Reason::Won => t!(activity_won),
        Reason::Unwinnable => t!(activity_unwinnable),
        Reason::Lost => t!(activity_lost),
        Reason::WithinPar => t!(activity_within_par),
        Reason::OverPar => t!(activity_over_par),
        Reason::Hosted => t!(activity_hosted),
        Reason::Nearest => t!(activity_nearest),
        Reason::NotNearest => t!(activity_not_nearest),
        Reason::LongestWord => t!(activity_longest_word),
        Reason::ShorterWord => t!(activity_shorter_word),
        Reason::Solved => t!(activity_solved),
        Reason::NoAnswer => t!(activity_no_answer),
        Reason::Revealed => t!(activity_revealed),
    };
    let (hints, share) = (mark.hints, (HINT_COST * u32::from(mark.hints)).min(100));
    let cost = match mark.earned {
        earned if u32::from(earned) == mark.percent() => String::new(),
        100 => t!(activity_hints_cost, hints, share),
        earned => t!(activity_hints_cost_of, earned, hints, share),
    };
    join_sentences(&[reason, &cost])
}
