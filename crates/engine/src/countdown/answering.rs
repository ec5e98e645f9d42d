//! The moves of a round once its tiles are dealt.

use super::{Answer, Kind, Move, Opponent, Phase, Refusal, Round, Table};
use crate::Colour;
use crate::letters::{self, Dictionary, Familiarity, SHORTEST, Word};
use crate::numbers::{AnswerForm, BracketSlip, Method, Working};

/// Above any value worth a point, and any that a pupil would want to declare.
const HIGHEST_VALUE: u64 = 99_999;

impl Round {
    /// Returns the move as it should be logged: tidied, and without any text that did not count.
    pub(super) fn play(&mut self, next: Move, words: Option<&Dictionary>) -> Result<Move, Refusal> {
        match (self.phase(), &next) {
            (_, Move::Reveal) if self.may_reveal() => {
                self.answers.blue.get_or_insert(Answer::Revealed);
                (self.revealed, self.buzzed) = (true, None);
            }
            (Phase::Thinking(_), Move::TimeUp) if self.kind == Kind::Conundrum => {
                self.players().into_iter().for_each(|colour| self.time_out(colour));
            }
            (Phase::Showing(colour), Move::TimeUp) if self.buzzed.is_some() => {
                self.time_out(colour)
            }
            (Phase::Thinking(_), Move::TimeUp) => self.time_up = true,
            (Phase::Thinking(_), &Move::Buzz(colour)) if self.may_buzz(colour) => {
                self.buzzed = Some(colour);
            }
            (Phase::Declaring(colour), &Move::Declare(value)) => self.declare(colour, value)?,
            (Phase::Thinking(c) | Phase::Declaring(c) | Phase::Showing(c), Move::Pass) => {
                self.give(c, Answer::Pass);
            }
            (Phase::Ruling(colour), &Move::Allow(allowed)) => {
                let word = self.answers[colour].as_ref().and_then(Answer::word).filter(|_| allowed);
                self.answers[colour] = Some(word.map_or(Answer::Wrong, Answer::Word));
            }
            (Phase::Thinking(colour) | Phase::Showing(colour), _) => {
                return match next {
                    Move::Word(_) | Move::Appeal(_) => {
                        self.spell(colour, next, words.ok_or(Refusal::NeedsWords)?)
                    }
                    _ => self.work(colour, next),
                };
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(next)
    }

    /// The answer that the numbers board holds as it stands: whatever shows the declared value,
    /// or else the closest result. An untouched board holds one only if no step could better it.
    pub fn method_on_board(&self) -> Option<Method> {
        let working = self.working().filter(|it| it.puzzle().answer_form() == AnswerForm::Any)?;
        if let Some(declared) = self.declared[self.phase().player()?] {
            let mut free = (0..working.slots().len()).filter_map(|place| working.method(place));
            return free.find(|method| method.value() == declared);
        }
        let (puzzle, closest) = (working.puzzle(), working.closest());
        let is_best =
            || puzzle.distance(closest.value()) == puzzle.distance(puzzle.nearest().value());
        (!working.moves().is_empty() || is_best()).then_some(closest)
    }

    /// Some slip if other brackets would turn `text` into the target, or into what was declared.
    pub fn bracket_slip(&self, text: &str) -> Option<BracketSlip> {
        let (working, declared) = (self.working()?, self.declared[self.phase().player()?]);
        working.bracket_slip(text, declared.unwrap_or(working.puzzle().target()))
    }

    pub fn may_buzz(&self, colour: Colour) -> bool {
        let open = self.kind == Kind::Conundrum && matches!(self.phase(), Phase::Thinking(_));
        open && self.players().contains(&colour) && !self.has_answered(colour)
    }

    /// Two people must buzz for a conundrum, so that it is clear whose guess it is.
    pub fn needs_buzz(&self) -> bool {
        self.opponent == Opponent::Human && Colour::BOTH.iter().any(|&colour| self.may_buzz(colour))
    }

    fn declare(&mut self, colour: Colour, value: u64) -> Result<(), Refusal> {
        let (lowest, highest) = match &self.table {
            Table::Letters(rack) => (SHORTEST as u64, rack.letters().len() as u64),
            _ => (1, HIGHEST_VALUE),
        };
        if !(lowest..=highest).contains(&value) {
            return Err(Refusal::Declaration { lowest, highest });
        }
        self.declared[colour] = Some(value);
        // Working already on the board is the method, and need not be entered again.
        if let Table::Numbers(working) = &self.table
            && self.players().into_iter().find(|&c| !self.has_answered(c)) == Some(colour)
            && working.closest().value() == value
            && working.puzzle().signs().is_none()
        {
            self.give(colour, Answer::Method(working.closest()));
        }
        self.hide_working_from(colour.other());
        Ok(())
    }

    fn work(&mut self, colour: Colour, next: Move) -> Result<Move, Refusal> {
        let is_computer = self.is_computer(colour);
        let Table::Numbers(working) = &mut self.table else { return Err(Refusal::NotNow) };
        match &next {
            // The board still holds the pupil's answer, which a late tap must not take apart.
            Move::Step(_) | Move::Undo if is_computer => Err(Refusal::NotNow),
            // Tapping out steps would write the brackets for the pupil.
            Move::Step(_) if working.puzzle().answer_form() != AnswerForm::Any => {
                Err(Refusal::NotNow)
            }
            &Move::Step(step) => {
                let made = working.play(step).map_err(Refusal::Step)?.result;
                let goal = self.declared[colour].unwrap_or(working.puzzle().target());
                if let Some(method) = working.method(step.second).filter(|_| made == goal) {
                    self.give(colour, Answer::Method(method));
                }
                Ok(next)
            }
            Move::Undo => working.undo().map(|_| next).ok_or(Refusal::NotNow),
            Move::Method(text) => {
                let method = working.check(text).map_err(Refusal::Method)?;
                // Printing may reorder the steps. Keep what a replay of the log will find.
                let printed = method.to_string();
                let method = working.puzzle().check(&printed).map_err(Refusal::Method)?;
                self.as_declared(colour, method.value())?;
                self.give(colour, Answer::Method(method));
                Ok(Move::Method(printed))
            }
            _ => Err(Refusal::NotNow),
        }
    }

    fn spell(&mut self, colour: Colour, next: Move, words: &Dictionary) -> Result<Move, Refusal> {
        let (word, is_appeal) = match (&self.table, &next) {
            (Table::Letters(rack), Move::Word(text)) => {
                (words.check_spelt(rack, text, self.spelling), false)
            }
            (Table::Letters(rack), Move::Appeal(text)) if self.opponent == Opponent::Human => {
                (words.allow(rack, text), true)
            }
            (Table::Conundrum(conundrum), Move::Word(text)) if !self.needs_buzz() => {
                let word = conundrum.check_spelt(words, text, self.spelling);
                // A released log may hold a later word as a wrong guess, and must go on as it did.
                let was_wrong = |word: Word| {
                    words.find(word.text()).is_some_and(|it| it.first_edition().is_none())
                        && conundrum
                            .answer()
                            .first_edition()
                            .is_some_and(|it| it != Familiarity::Quiet)
                };
                let is_wrong = word.map_or_else(letters::Refusal::is_unlisted, was_wrong);
                // A slip of the fingers is free. Only a real guess uses up the one allowed.
                if is_wrong && self.opponent != Opponent::None {
                    let guess = words.allow(conundrum.scramble(), text).map_err(Refusal::Word)?;
                    self.give(colour, Answer::Wrong);
                    return Ok(Move::Word(guess.text().into()));
                }
                (word, false)
            }
            _ => return Err(Refusal::NotNow),
        };
        let word = word.map_err(Refusal::Word)?;
        self.as_declared(colour, word.length() as u64)?;
        self.give(colour, if is_appeal { Answer::Appeal(word) } else { Answer::Word(word) });
        Ok(if is_appeal { Move::Appeal } else { Move::Word }(word.text().into()))
    }

    fn as_declared(&self, colour: Colour, given: u64) -> Result<(), Refusal> {
        match self.declared[colour] {
            Some(declared) if declared != given => Err(Refusal::NotAsDeclared { declared, given }),
            _ => Ok(()),
        }
    }

    fn time_out(&mut self, colour: Colour) {
        self.late[colour] |= !self.has_answered(colour);
        self.give(colour, Answer::Pass);
    }

    fn give(&mut self, colour: Colour, answer: Answer) {
        self.answers[colour].get_or_insert(answer);
        self.buzzed = None;
        self.hide_working_from(colour.other());
    }

    /// Clears the board before a friend who has still to answer gets the screen.
    fn hide_working_from(&mut self, friend: Colour) {
        let friend_is_next = self.opponent == Opponent::Human && !self.has_answered(friend);
        if let (Table::Numbers(working), true) = (&mut self.table, friend_is_next) {
            *working = Working::new(working.puzzle());
        }
    }
}
