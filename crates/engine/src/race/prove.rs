use std::collections::VecDeque;

use super::{Game, Hand, Last};
use crate::{ByColour, Colour};

/// A pupil's claim: "I win by always landing on one of these totals."
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub colour: Colour,
    pub goes_first: bool,
    /// A target that wins counts as marked, listed or not.
    pub marks: Vec<i16>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// Every total the plan can leave the other player on, with the answer to each of their cards.
    /// `opening` holds the plan's first cards when it goes first.
    Proved { opening: Hand, steps: Vec<Step> },
    /// A shortest game in which the plan is followed and fails.
    Refuted { game: Game, because: Refutation },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub from: i16,
    pub answers: Vec<Answer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub their_card: u8,
    /// The card that reaches the next mark, and that mark. `None` if their card already loses.
    pub reply: Option<(u8, i16)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refutation {
    NoMarkInReach,
    Loses,
}

impl Game {
    /// Tries every reply against a plan. `None` where the total alone does not decide the position.
    pub fn prove(&self, plan: &Plan) -> Option<Verdict> {
        let rules = self.rules();
        if !rules.total_decides() {
            return None;
        }
        let start = self.rematch(if plan.goes_first { plan.colour } else { plan.colour.other() });
        let mut seen = ByColour::both([false; 128]);
        let mut steps: Vec<Step> = Vec::new();
        // Breadth first, so the first failure met is a shortest one.
        let mut queue = VecDeque::from([start.clone()]);
        while let Some(game) = queue.pop_front() {
            let next_games = match game.outcome() {
                Some(outcome) if outcome.winner == plan.colour => continue,
                Some(_) => return Some(Verdict::Refuted { game, because: Refutation::Loses }),
                None if game.turn() == plan.colour => plan.follow(&game),
                None => {
                    let replies = game.continuations();
                    let place = |step: &Step| rules.travelled_to(step.from);
                    let step = plan.step(&game, &replies);
                    steps.insert(steps.partition_point(|s| place(s) < place(&step)), step);
                    replies
                }
            };
            if next_games.is_empty() {
                return Some(Verdict::Refuted { game, because: Refutation::NoMarkInReach });
            }
            for next in next_games {
                let seen = &mut seen[next.turn()][usize::from(rules.travelled_to(next.total()))];
                if !std::mem::replace(seen, true) {
                    queue.push_back(next);
                }
            }
        }
        let openings = if plan.goes_first { plan.follow(&start) } else { Vec::new() };
        Some(Verdict::Proved { opening: openings.iter().map(Game::latest_card).collect(), steps })
    }

    /// The marks of a plan that are not stones. A plan that is proved can hold some, if the game
    /// never comes within reach of them.
    pub fn strays(&self, plan: &Plan) -> Vec<i16> {
        let (rules, stones) = (self.rules(), self.stones(plan.colour).unwrap_or_default());
        let totals = (1..=rules.length()).map(|at| rules.total_after(at));
        totals.filter(|total| plan.marks.contains(total) && !stones.contains(total)).collect()
    }

    /// A plan that always wins, if `colour` can have one.
    pub fn winning_plan(&self, colour: Colour) -> Option<Plan> {
        let marks = self.rules().total_decides().then(|| self.stones(colour))??;
        Some(Plan { colour, goes_first: self.winning_starter(colour)? == colour, marks })
    }

    fn continuations(&self) -> Vec<Game> {
        let after = |card| {
            let mut next = self.clone();
            next.play(card).ok().map(|()| next)
        };
        self.playable().iter().filter_map(after).collect()
    }

    fn latest_card(&self) -> u8 {
        self.position().previous
    }
}

impl Plan {
    /// The games that follow from taking each mark within reach.
    fn follow(&self, game: &Game) -> Vec<Game> {
        let rules = game.rules();
        let marked = |total: i16| {
            self.marks.contains(&total)
                || (rules.last == Last::Wins && total == rules.target.into())
        };
        let mut games = game.continuations();
        games.retain(|next| marked(next.total()));
        games
    }

    fn step(&self, game: &Game, replies: &[Game]) -> Step {
        let answer = |replied: &Game| Answer {
            their_card: replied.latest_card(),
            reply: self.follow(replied).last().map(|next| (next.latest_card(), next.total())),
        };
        Step { from: game.total(), answers: replies.iter().map(answer).collect() }
    }
}
