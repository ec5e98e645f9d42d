//! The moves of a race and of its tasks, as tokens.

use on_target_engine::Colour;
use on_target_engine::race::{Ask, Game, Opening, Sum, Task};

use crate::save::GameMove;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RaceMove {
    /// Chooses who starts.
    Starter(Colour),
    Card(u8),
    /// An answer to the open question, correct or not.
    Sum(i64),
    /// Tests a plan in Prove it. It does not change the position.
    TestPlan {
        goes_second: bool,
        stones: Vec<i16>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TaskMove {
    Opening(Opening),
    NextRace,
    Plan { goes_first: bool, stones: Vec<i16> },
    Gap(String),
    GiveUp,
}

impl GameMove for RaceMove {
    fn decode(token: &str) -> Option<Self> {
        Some(match token.split_at_checked(1)? {
            _ if token == "blue" => Self::Starter(Colour::Blue),
            _ if token == "red" => Self::Starter(Colour::Red),
            ("=", sum) => Self::Sum(sum.parse().ok()?),
            ("T", plan) => {
                let (turn, stones) = decode_plan(plan).filter(|_| !plan.contains('-'))?;
                Self::TestPlan { goes_second: turn == 2, stones }
            }
            _ => Self::Card(token.parse().ok()?),
        })
    }

    fn encode(&self) -> String {
        match self {
            Self::Starter(Colour::Blue) => "blue".into(),
            Self::Starter(Colour::Red) => "red".into(),
            Self::Card(card) => card.to_string(),
            Self::Sum(sum) => format!("={sum}"),
            Self::TestPlan { goes_second, stones } => {
                encode_plan(if *goes_second { "T2" } else { "T1" }, stones)
            }
        }
    }
}

impl GameMove for TaskMove {
    fn decode(token: &str) -> Option<Self> {
        Some(match token.split_at_checked(1)? {
            ("f", card) => Self::Opening(Opening::First(card.parse().ok()?)),
            ("s", "") => Self::Opening(Opening::Second),
            ("n", "") => Self::NextRace,
            ("p", plan) => {
                let (turn, stones) = decode_plan(plan)?;
                Self::Plan { goes_first: turn == 1, stones }
            }
            ("g", expression) => Self::Gap(expression.into()),
            ("z", "") => Self::GiveUp,
            _ => return None,
        })
    }

    fn encode(&self) -> String {
        match self {
            Self::Opening(Opening::First(card)) => format!("f{card}"),
            Self::Opening(Opening::Second) => "s".into(),
            Self::NextRace => "n".into(),
            Self::Plan { goes_first, stones } => {
                encode_plan(if *goes_first { "p1" } else { "p2" }, stones)
            }
            Self::Gap(expression) => format!("g{expression}"),
            Self::GiveUp => "z".into(),
        }
    }

    fn get_typed_text(&self) -> Option<&str> {
        if let Self::Gap(expression) = self { Some(expression) } else { None }
    }
}

fn encode_plan(prefix: &str, stones: &[i16]) -> String {
    stones.iter().fold(prefix.to_owned(), |token, stone| format!("{token}_{stone}"))
}

/// The player's turn (1 or 2), and the stones.
fn decode_plan(text: &str) -> Option<(i16, Vec<i16>)> {
    let mut numbers = text.split('_').map(|number| number.parse().ok());
    Some((numbers.next()??, numbers.collect::<Option<_>>()?))
}

/// The moves that rebuild `game`.
pub fn list_race_moves(game: &Game) -> Vec<RaceMove> {
    let list_answers = |sum: &Sum| {
        let correct = sum.is_answered.then(|| sum.question.answer().into());
        sum.slips.iter().copied().chain(correct).map(RaceMove::Sum).collect::<Vec<_>>()
    };
    let mut moves = Vec::new();
    let cards = game.cards().iter().copied().map(Some).chain([game.held_card()]);
    for (index, card) in cards.enumerate() {
        let sum = game.sums().iter().find(|sum| sum.after_moves == index);
        let [before, after] =
            [Ask::Left, Ask::Total].map(|ask| sum.filter(|sum| sum.question.ask == ask));
        // The first question may have been attempted before the starter was changed.
        let was_swapped = |sum: &&Sum| index == 0 && sum.colour != game.first();
        if let Some(sum) = before.filter(was_swapped) {
            moves.extend([RaceMove::Starter(sum.colour)].into_iter().chain(list_answers(sum)));
        }
        moves.extend((index == 0).then(|| RaceMove::Starter(game.first())));
        moves.extend(before.filter(|sum| !was_swapped(sum)).into_iter().flat_map(list_answers));
        moves.extend(card.map(RaceMove::Card));
        moves.extend(after.into_iter().flat_map(list_answers));
    }
    moves
}

/// The moves that rebuild `task`.
pub fn list_task_moves(task: &Task) -> Vec<TaskMove> {
    let mut moves = Vec::new();
    match task {
        Task::First(openings) => {
            for (index, &opening) in openings.answers().iter().enumerate() {
                moves.push(TaskMove::Opening(opening));
                moves.extend((index < openings.place()).then_some(TaskMove::NextRace));
            }
        }
        Task::Prove(proving) => moves.extend((proving.plans().iter()).map(|plan| TaskMove::Plan {
            goes_first: plan.goes_first,
            stones: plan.marks.clone(),
        })),
        Task::Rule(stating) => {
            moves.extend(stating.gaps().iter().map(|gap| TaskMove::Gap(gap.words().into())))
        }
    }
    moves.extend(task.has_given_up().then_some(TaskMove::GiveUp));
    moves
}
