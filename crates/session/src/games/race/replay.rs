//! The analysis of a race's log.

use on_target_engine::Colour;
use on_target_engine::letters::Dictionary;
use on_target_engine::race::{Ask, Hop, Plan, Question, Slip};
use on_target_engine::typed::whole_number;
use on_target_formats::games::race::RaceMove;
use on_target_formats::save::{Panel, SavedUi};

use super::play::Race;
use crate::error::MoveError;
use crate::game::{Game, GameView};
use crate::replay::{GameReplay, LogViolation, Rejection, ReplayEvent};

#[derive(Clone, Debug, PartialEq)]
pub enum RaceEvent {
    Starter(Colour),
    Card(Hop),
    /// A card that takes effect once its total has been answered.
    HeldCard(u8),
    Sum {
        question: Question,
        answer: i64,
    },
    /// Proving is slow, and a log may hold thousands of plans, so [`Race::is_winning_plan`] is
    /// called only to show one.
    PlanTested(Plan),
}

#[derive(Clone, Debug, PartialEq)]
pub enum RaceBetterAnswer {
    Card(Slip),
    /// The student could have forced a win if this player had started.
    Starter(Colour),
}

impl GameReplay for Race {
    type Event = RaceEvent;
    /// The step was the race's turning point.
    type Remark = Slip;
    type BetterAnswer = RaceBetterAnswer;

    fn describe_move(
        view: GameView<Self>,
        game_move: &RaceMove,
        _: Option<&Dictionary>,
    ) -> Option<ReplayEvent> {
        let event = match *game_move {
            RaceMove::Starter(colour) => RaceEvent::Starter(colour),
            RaceMove::Sum(answer) => {
                RaceEvent::Sum { question: view.position().question()?, answer }
            }
            RaceMove::Card(_) => {
                let (after, _) = view.try_move(game_move.clone(), None).ok()?;
                let held_card = after.position().held_card().map(RaceEvent::HeldCard);
                held_card.or(after.position().hops().pop().map(RaceEvent::Card))?
            }
            RaceMove::TestPlan { goes_second, ref stones } => {
                let (rules, colour) = (view.settings().rules, view.settings().get_viewer());
                let totals = (0..=rules.length()).map(|distance| rules.total_after(distance));
                let marks = totals.filter(|total| stones.contains(total)).collect();
                let plan = Plan { colour, goes_first: !goes_second, marks };
                rules.total_decides().then_some(RaceEvent::PlanTested(plan))?
            }
        };
        Some(ReplayEvent::from_game(event))
    }

    fn revalidate_answer(_: GameView<Self>, text: &str, _: Option<&Dictionary>) -> Rejection {
        Rejection { error: whole_number(text).err().map(MoveError::NotANumber), is_typed: true }
    }

    fn check_marked_move(view: GameView<Self>, game_move: &RaceMove) -> Result<(), LogViolation> {
        match game_move {
            RaceMove::Card(_) if let Some((due_move, _)) = Self::get_due_move(view, None) => {
                if *game_move == due_move {
                    Ok(())
                } else {
                    Err(LogViolation::ComputerMove)
                }
            }
            _ if Self::may_play(view, game_move) => Ok(()),
            _ => Err(LogViolation::IllegalEntry),
        }
    }

    /// A plan that has just been tested stays visible.
    fn get_ui_after_move(view: GameView<Self>, game_move: &RaceMove) -> Option<SavedUi> {
        let RaceMove::TestPlan { goes_second, stones } = game_move else { return None };
        Self::may_show_panel(view, Panel::Verdict).then(|| SavedUi {
            panel: Panel::Verdict,
            selection: stones.clone(),
            is_option_set: *goes_second,
            ..SavedUi::default()
        })
    }

    fn has_hidden_state(view: GameView<Self>) -> bool {
        !view.settings().show_total || view.settings().ask.is_some()
    }

    fn get_remark(view: GameView<Self>, event: &RaceEvent) -> Option<Slip> {
        let completes_card = match *event {
            RaceEvent::Card(_) => true,
            RaceEvent::Sum { question, answer } => {
                question.ask != Ask::Left && answer == i64::from(question.answer())
            }
            RaceEvent::Starter(_) | RaceEvent::HeldCard(_) | RaceEvent::PlanTested(_) => false,
        };
        let is_latest = |slip: &Slip| slip.after_moves + 1 == view.position().cards().len();
        completes_card.then(|| view.position().review().turning_point())?.filter(is_latest)
    }

    fn find_better_answer(
        _: GameView<Self>,
        end: GameView<Self>,
        _: Option<&Dictionary>,
    ) -> Option<RaceBetterAnswer> {
        let position = end.position();
        let loser = position.outcome()?.winner.other();
        if end.settings().get_student().is_some_and(|student| student != loser) {
            return None;
        }
        let card = position.review().turning_point().map(RaceBetterAnswer::Card);
        card.or_else(|| position.winning_starter(loser).map(RaceBetterAnswer::Starter))
    }
}
