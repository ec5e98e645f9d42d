//! The analysis of a Countdown log.

use on_target_engine::Colour;
use on_target_engine::countdown::{Answer, Kind, Move, Phase, Table};
use on_target_engine::letters::{Dictionary, Word};
use on_target_engine::numbers::{Hint, Method, Step};
use on_target_engine::typed::whole_number;
use on_target_formats::save::GameMove;

use super::input::CountdownError;
use super::model::Countdown;
use crate::error::MoveError;
use crate::game::GameView;
use crate::replay::{GameReplay, LogViolation, Rejection, ReplayEvent};

#[derive(Clone, Debug, PartialEq)]
pub enum CountdownEvent {
    Step(Step),
    Method(Method),
    Word(String),
    /// Whether the opponent allowed a word that is not in the list.
    Ruling(bool),
    Declared(u64),
    Passed,
    Buzzed,
    TimeUp,
    Revealed,
    NextRound,
}

/// After this step, the remaining tiles cannot make this value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnreachableGoal(pub u64);

#[derive(Clone, Debug, PartialEq)]
pub enum CountdownBetterAnswer {
    Nearer(Method),
    /// As near, with fewer tiles.
    Shorter(Method),
    Word(Word),
}

impl GameReplay for Countdown {
    type Event = CountdownEvent;
    type Remark = UnreachableGoal;
    type BetterAnswer = CountdownBetterAnswer;

    fn describe_move(
        view: GameView<Self>,
        game_move: &Move,
        _: Option<&Dictionary>,
    ) -> Option<ReplayEvent> {
        let working = view.round().working();
        Some(ReplayEvent::from_game(match game_move {
            Move::Large(_) | Move::Pick(_) | Move::Vowels(_) | Move::DealConundrum => return None,
            Move::Undo => return Some(ReplayEvent::Undone),
            &Move::Step(step) => CountdownEvent::Step(working?.clone().play(step).ok()?),
            Move::Method(text) => CountdownEvent::Method(working?.check(text).ok()?),
            Move::Word(text) | Move::Appeal(text) => {
                CountdownEvent::Word(text.to_ascii_uppercase())
            }
            &Move::Allow(is_allowed) => CountdownEvent::Ruling(is_allowed),
            &Move::Declare(value) => CountdownEvent::Declared(value),
            Move::Pass => CountdownEvent::Passed,
            Move::Buzz(_) => CountdownEvent::Buzzed,
            Move::TimeUp => CountdownEvent::TimeUp,
            Move::Reveal => CountdownEvent::Revealed,
            Move::NextRound => CountdownEvent::NextRound,
        }))
    }

    fn revalidate_answer(
        view: GameView<Self>,
        text: &str,
        dictionary: Option<&Dictionary>,
    ) -> Rejection {
        let (round, tapped) = (view.round(), Move::decode(text));
        let get_error = |game_move| view.try_move(game_move, dictionary).err();
        let error = match round.phase() {
            _ if let Some(slip) = round.bracket_slip(text) => {
                Some(MoveError::from_game(CountdownError::Brackets(slip)))
            }
            Phase::Declaring(_) if tapped.is_none() => {
                whole_number(text).err().map(MoveError::NotANumber)
            }
            Phase::Thinking(_) | Phase::Showing(_) if !matches!(tapped, Some(Move::Step(_))) => {
                let to_move = if round.kind() == Kind::Numbers { Move::Method } else { Move::Word };
                get_error(to_move(text.into()))
            }
            _ => return Rejection { error: tapped.and_then(get_error), is_typed: false },
        };
        Rejection { error, is_typed: true }
    }

    fn check_marked_move(view: GameView<Self>, game_move: &Move) -> Result<(), LogViolation> {
        let is_possible = match game_move {
            Move::DealConundrum => true,
            Move::TimeUp => view.state.link.clock.is_some(),
            _ => view.is_move_allowed(game_move),
        };
        if is_possible { Ok(()) } else { Err(LogViolation::IllegalEntry) }
    }

    fn get_move_seat(game_move: &Move, turn: Option<Colour>) -> Option<Colour> {
        match *game_move {
            Move::Buzz(seat) => Some(seat),
            Move::TimeUp => None,
            _ => turn,
        }
    }

    fn get_remark(view: GameView<Self>, event: &CountdownEvent) -> Option<UnreachableGoal> {
        let working =
            view.round().working().filter(|_| matches!(event, CountdownEvent::Step(_)))?;
        let Hint::Lost { goal, index, .. } = working.hint() else { return None };
        (index + 1 == working.moves().len()).then_some(UnreachableGoal(goal))
    }

    fn find_better_answer(
        _: GameView<Self>,
        end: GameView<Self>,
        dictionary: Option<&Dictionary>,
    ) -> Option<CountdownBetterAnswer> {
        let round = (!end.position().programme().is_match()).then_some(end.round())?;
        let answer = round.answer(Colour::Blue).filter(|_| round.phase() == Phase::Over)?;
        match round.table() {
            Table::Numbers(working) => {
                let (puzzle, best) = (working.puzzle(), working.puzzle().model_answer());
                match answer {
                    Answer::Method(given)
                        if puzzle.distance(given.value()) == puzzle.distance(best.value()) =>
                    {
                        (best.tile_count() < given.tile_count())
                            .then_some(CountdownBetterAnswer::Shorter(best))
                    }
                    _ => Some(CountdownBetterAnswer::Nearer(best)),
                }
            }
            Table::Letters(rack) => {
                let given_length = answer.word().map_or(0, |word| word.length());
                let is_better = |word: &Word| word.is_common() && word.length() > given_length;
                dictionary?
                    .all_words(rack)
                    .into_iter()
                    .find(is_better)
                    .map(CountdownBetterAnswer::Word)
            }
            Table::Conundrum(conundrum) => {
                answer.word().is_none().then(|| CountdownBetterAnswer::Word(conundrum.answer()))
            }
            Table::Empty | Table::Picks(_) => None,
        }
    }
}
