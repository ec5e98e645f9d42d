//! Text for the answers and solutions on the board.

use on_target_classroom::games::countdown::board::{BoardContent, CheckedAnswer, Claim, Reveal};
use on_target_engine::countdown::Answer;
use on_target_engine::letters::Dictionary;

use super::state::BoardHandle;
use crate::games::countdown::hints::format_letters_hint;

/// Formats the latest part of the displayed content, for a screen reader.
pub fn format_announcement(board: BoardHandle, dictionary: Option<&Dictionary>) -> String {
    let puzzle = &board.get_tournament().puzzle;
    match (puzzle.content(), puzzle.get_reveal(dictionary)) {
        (BoardContent::Answer(index), _) => format_verdict(board, &puzzle.checked_answers()[index]),
        (BoardContent::Reveal, Some(Reveal::Clue(clue))) => format_letters_hint(&clue),
        (BoardContent::Reveal, Some(Reveal::Words)) => t!(countdown_answer_in_panel).into(),
        _ => {
            let last_step = puzzle.get_working().and_then(|working| working.steps().pop());
            last_step.map(|step| step.to_string()).unwrap_or_default()
        }
    }
}

pub fn format_answer(claim: &Claim) -> String {
    match &claim.answer {
        Some(Answer::Method(method)) if method.tile_count() > 1 => {
            format!("{method} = {}", claim.value)
        }
        answer => answer
            .as_ref()
            .and_then(Answer::word)
            .map_or(claim.value.to_string(), |word| word.text().to_ascii_uppercase()),
    }
}

pub fn format_verdict(board: BoardHandle, checked: &CheckedAnswer) -> String {
    let answer = format_answer(&checked.claim);
    if board.get_tournament().is_beaten(checked) {
        t!(board_beaten, answer)
    } else {
        t!(board_scores, answer, points = checked.claim.points)
    }
}
