//! The value of an answer or a declaration on the class board.

use on_target_engine::Colour;
use on_target_engine::countdown::{Answer, Game, Move, Refusal, Table};
use on_target_engine::letters::{Dictionary, TILES};
use on_target_engine::numbers::{BracketSlip, Method, Puzzle};
use on_target_engine::typed::whole_number;

#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    /// The number that was made, or the length of the word.
    pub value: u64,
    /// What it scores if no team has a better claim.
    pub points: u32,
    /// Higher is better. It is 0 for a declaration that is impossible with the tiles.
    pub rank: u64,
    /// `None` for a declaration without a method or a word.
    pub answer: Option<Answer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClaimError {
    #[error("the answer text is empty")]
    Empty,
    #[error("the method lacks brackets: {0:?}")]
    Brackets(BracketSlip),
    #[error(transparent)]
    Rules(#[from] Refusal),
}

impl Claim {
    /// Evaluates `text`, a method or a word, on a copy of `game`, so that the round stays open.
    ///
    /// # Errors
    ///
    /// `text` is blank, lacks brackets or breaks a rule.
    pub fn from_answer(
        game: &Game,
        text: &str,
        dictionary: Option<&Dictionary>,
    ) -> Result<Self, ClaimError> {
        if text.trim().is_empty() {
            return Err(ClaimError::Empty);
        }
        if let Some(slip) = game.round().bracket_slip(text) {
            return Err(ClaimError::Brackets(slip));
        }
        let (mut copy, working) = (game.clone(), game.round().working());
        let game_move =
            if working.is_some() { Move::Method(text.into()) } else { Move::Word(text.into()) };
        copy.play(game_move, dictionary)?;
        let answer = copy.round().answer(Colour::Blue).cloned();
        let (value, rank) = match (&answer, working) {
            (Some(Answer::Method(method)), Some(working)) => {
                (method.value(), u64::MAX - working.puzzle().distance(method.value()))
            }
            (answer, _) => {
                let length =
                    answer.as_ref().and_then(Answer::word).map_or(0, |word| word.length() as u64);
                (length, length)
            }
        };
        Ok(Self { value, points: copy.score(Colour::Blue), rank, answer })
    }

    /// Evaluates `text`, a value or a length, as the shortest answer that has it. A method or a
    /// word is also accepted.
    ///
    /// # Errors
    ///
    /// As for [`Self::from_answer`], or the number is out of range.
    pub fn from_declaration(
        game: &Game,
        text: &str,
        dictionary: Option<&Dictionary>,
    ) -> Result<Self, ClaimError> {
        let Ok(value) = whole_number(text) else {
            return Self::from_answer(game, text, dictionary);
        };
        let table = game.round().table();
        let highest =
            if let Table::Numbers(_) = table { *Puzzle::TARGETS.end() } else { TILES as u64 };
        let value = u64::try_from(value).ok().filter(|value| (1..=highest).contains(value));
        let value = value.ok_or(Refusal::Declaration { lowest: 1, highest })?;
        let example = match table {
            Table::Numbers(working) if value == working.puzzle().target() => {
                Some(working.puzzle().friendliest().to_string())
            }
            Table::Numbers(working) => {
                let puzzle =
                    Puzzle::new(working.puzzle().tiles(), value, working.puzzle().operations());
                puzzle.ok().map(|puzzle| find_method_with_step(&puzzle).to_string())
            }
            Table::Letters(rack) => {
                let words = dictionary.ok_or(Refusal::NeedsWords)?.all_words(rack);
                let word = words.iter().find(|word| word.length() as u64 == value);
                word.map(|word| word.text().into())
            }
            Table::Conundrum(conundrum) => Some(conundrum.answer().text().into()),
            Table::Empty | Table::Picks(_) => return Err(Refusal::NeedsWords.into()),
        };
        let (points, rank) = example
            .and_then(|text| Self::from_answer(game, &text, dictionary).ok())
            .filter(|claim| claim.value == value)
            .map_or((0, 0), |claim| (claim.points, claim.rank));
        Ok(Self { value, points, rank, answer: None })
    }

    /// Returns text that evaluates to this claim.
    pub fn to_text(&self) -> String {
        match &self.answer {
            Some(Answer::Method(method)) => method.to_string(),
            answer => answer
                .as_ref()
                .and_then(Answer::word)
                .map_or(self.value.to_string(), |word| word.text().into()),
        }
    }
}

/// A single tile scores nothing in a junior puzzle, but a team may have computed the same number.
fn find_method_with_step(puzzle: &Puzzle) -> Method {
    let nearest = puzzle.nearest();
    let find_longer = || puzzle.solutions().into_iter().find(|method| method.tile_count() > 1);
    (nearest.tile_count() == 1).then(find_longer).flatten().unwrap_or(nearest)
}
