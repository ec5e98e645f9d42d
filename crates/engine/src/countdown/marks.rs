//! The mark for a round. It is `None` until it is settled.

use super::{Answer, Phase, Round, Table};
use crate::letters::Dictionary;
use crate::marks::{Mark, Reason};
use crate::{Colour, numbers};

/// Up to this target a bare tile is often within the show's 10, so an answer must come nearer.
pub const SMALL_TARGET: u64 = 100;

/// Blue's mark. A letters round has none until the words have loaded.
pub fn compute_mark(round: &Round, words: Option<&Dictionary>) -> Option<Mark> {
    if round.phase() != Phase::Over {
        return None;
    }
    Some(match (round.table(), round.answer(Colour::Blue)?) {
        // With no word to find, giving up is the best play there is.
        (Table::Letters(rack), _) if words?.full_marks_length(rack) == 0 => {
            Mark::new(100, Reason::LongestWord)
        }
        (_, Answer::Revealed) => Mark::new(0, Reason::Revealed),
        (Table::Numbers(working), Answer::Method(method)) => {
            let puzzle = working.puzzle();
            let beyond =
                puzzle.distance(method.value()) - puzzle.distance(puzzle.nearest().value());
            let earned = match beyond {
                0 => return Some(Mark::new(100, Reason::Nearest)),
                _ if puzzle.signs().is_some() => 0,
                _ if puzzle.target() > SMALL_TARGET => 10 * numbers::points(beyond),
                _ => 10 * numbers::junior_points(beyond, method),
            };
            Mark::new(earned, Reason::NotNearest)
        }
        (Table::Letters(rack), answer) => {
            let best = words?.full_marks_length(rack);
            match answer.word().map_or(0, |word| word.length()) {
                length if length >= best => Mark::new(100, Reason::LongestWord),
                0 => Mark::new(0, Reason::NoAnswer),
                length => Mark::new((100 * length / best) as u32, Reason::ShorterWord),
            }
        }
        (_, Answer::Word(_)) => Mark::new(100, Reason::Solved),
        _ => Mark::new(0, Reason::NoAnswer),
    })
}
