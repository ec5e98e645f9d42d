//! The analysis of a guessing game's log. In both modes, an event is one [`Turn`].

use std::convert::Infallible;

use on_target_engine::guess::{self, Reply, Reviewed, Tracking, Turn};
use on_target_engine::letters::Dictionary;
use on_target_engine::typed::whole_number;
use on_target_formats::games::guess::GuessMove;
use on_target_formats::save::GameMove;

use super::halving::Halving;
use super::play::Guess;
use crate::error::MoveError;
use crate::game::{Game, GameView};
use crate::replay::{GameReplay, Rejection, ReplayEvent};

impl GameReplay for Guess {
    type Event = Turn;
    type Remark = Reviewed;
    /// The guesses that halving would have made.
    type BetterAnswer = Vec<i64>;

    fn describe_move(
        view: GameView<Self>,
        &guess: &GuessMove,
        _: Option<&Dictionary>,
    ) -> Option<ReplayEvent> {
        let (after, _) = view.try_move(guess, None).ok()?;
        after.position().turns().last().copied().map(ReplayEvent::from_game)
    }

    fn revalidate_answer(view: GameView<Self>, text: &str, _: Option<&Dictionary>) -> Rejection {
        let guess = whole_number(text).map_err(MoveError::NotANumber);
        let error = guess.and_then(|guess| view.try_move(GuessMove(guess), None)).err();
        Rejection { error, is_typed: true }
    }

    fn has_hidden_state(view: GameView<Self>) -> bool {
        view.settings().tracking == Tracking::Hidden
    }

    fn get_remark(view: GameView<Self>, _: &Turn) -> Option<Reviewed> {
        view.position().review().pop()
    }

    fn find_better_answer(
        start: GameView<Self>,
        end: GameView<Self>,
        _: Option<&Dictionary>,
    ) -> Option<Vec<i64>> {
        let is_over_par = end.position().over_par() > 0;
        is_over_par.then(|| list_halving_guesses(start.position().clone(), end.position()))
    }
}

/// A devious host has no secret until the end, so the number that was found is used as the secret.
fn list_halving_guesses(mut start: guess::Game, end: &guess::Game) -> Vec<i64> {
    let secret = end.turns().last().filter(|_| end.is_over()).map(|turn| turn.guess);
    let (mut remaining, mut guesses) = (Some(end.range()), Vec::new());
    while let Some(range) = remaining {
        let middle = range.middle();
        guesses.push(middle);
        let reply = match secret {
            Some(secret) if secret > middle => Ok(Reply::Higher),
            Some(secret) if secret < middle => Ok(Reply::Lower),
            Some(_) => break,
            None => start.guess(middle),
        };
        let reply = reply.ok().filter(|&reply| reply != Reply::Correct);
        remaining = reply.and_then(|reply| range.after(middle, reply));
    }
    guesses
}

impl GameReplay for Halving {
    type Event = Turn;
    type Remark = Infallible;
    type BetterAnswer = Infallible;

    const STOPS_AT_LATE_REWIND: bool = true;

    fn describe_move(
        view: GameView<Self>,
        &reply: &Reply,
        _: Option<&Dictionary>,
    ) -> Option<ReplayEvent> {
        let (after, _) = view.try_move(reply, None).ok()?;
        after.position().turns().last().copied().map(ReplayEvent::from_game)
    }

    fn revalidate_answer(view: GameView<Self>, text: &str, _: Option<&Dictionary>) -> Rejection {
        let error = Reply::decode(text).and_then(|reply| view.try_move(reply, None).err());
        Rejection { error, is_typed: false }
    }

    fn has_hidden_state(view: GameView<Self>) -> bool {
        view.settings().tracking == Tracking::Hidden
    }
}
