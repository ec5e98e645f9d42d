//! Rounds that are about races, in place of playing one.

use super::{Game, Gap, GapVerdict, Hand, Openings, Plan, Rules, Setup, Verdict};
use crate::{ByColour, Colour};

/// The highest cards of the races whose stones are given.
const EXAMPLES: [u8; 4] = [2, 3, 4, 6];
/// Any shorter, and some of those would have one stone and so no gap.
const SHORTEST_EXAMPLE: u8 = 15;

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    First(Openings),
    Prove(Proving),
    Rule(Stating),
}

/// Finding a plan that always wins one race.
#[derive(Clone, Debug, PartialEq)]
pub struct Proving {
    game: Game,
    colour: Colour,
    plans: Vec<Plan>,
    is_proved: bool,
    has_given_up: bool,
}

/// Stating the gap between stones for every highest card.
#[derive(Clone, Debug, PartialEq)]
pub struct Stating {
    like: Setup,
    gaps: Vec<Gap>,
    has_given_up: bool,
}

impl Task {
    pub fn is_over(&self) -> bool {
        match self {
            Self::First(openings) => openings.is_over(),
            Self::Prove(proving) => proving.is_proved || proving.has_given_up,
            Self::Rule(stating) => stating.is_proved() || stating.has_given_up,
        }
    }

    /// How many answers, plans or rules have been given.
    pub fn tries(&self) -> usize {
        match self {
            Self::First(openings) => openings.answers().len(),
            Self::Prove(proving) => proving.plans.len(),
            Self::Rule(stating) => stating.gaps.len(),
        }
    }

    /// How many different plans or rules have been beaten. A plan with no marks is a slip of the
    /// finger, and is not counted.
    pub fn failures(&self) -> usize {
        fn different<T>(all: &[T], is_same: fn(&T, &T) -> bool, counts: fn(&T) -> bool) -> usize {
            let is_new =
                |place: &usize| all[..*place].iter().all(|earlier| !is_same(earlier, &all[*place]));
            (0..all.len()).filter(is_new).filter(|&place| counts(&all[place])).count()
        }
        let beaten = self.tries() - usize::from(self.is_proved());
        match self {
            Self::First(_) => 0,
            Self::Prove(proving) => {
                different(&proving.plans[..beaten], Plan::eq, |plan| !plan.marks.is_empty())
            }
            Self::Rule(stating) => different(&stating.gaps[..beaten], Gap::is_same_as, |_| true),
        }
    }

    pub fn is_proved(&self) -> bool {
        match self {
            Self::First(_) => false,
            Self::Prove(proving) => proving.is_proved,
            Self::Rule(stating) => stating.is_proved(),
        }
    }

    pub fn has_given_up(&self) -> bool {
        matches!(
            self,
            Self::Prove(Proving { has_given_up: true, .. })
                | Self::Rule(Stating { has_given_up: true, .. })
        )
    }

    /// `None` if it is over, or has no one answer to be shown.
    pub fn give_up(&mut self) -> Option<()> {
        let is_open = !self.is_over();
        match self {
            Self::Prove(Proving { has_given_up, .. })
            | Self::Rule(Stating { has_given_up, .. }) => is_open.then(|| *has_given_up = true),
            Self::First(_) => None,
        }
    }
}

impl Proving {
    pub fn new(rules: Rules, colour: Colour) -> Self {
        let game = Game::new(rules, colour);
        Self { game, colour, plans: Vec::new(), is_proved: false, has_given_up: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn plans(&self) -> &[Plan] {
        &self.plans
    }

    /// `None` once it is over. Marks that are off the track are dropped.
    pub fn test(&mut self, goes_first: bool, marks: &[i16]) -> Option<&Plan> {
        let rules = self.game.rules();
        let totals = (1..=rules.length()).map(|at| rules.total_after(at));
        let plan = Plan {
            colour: self.colour,
            goes_first,
            marks: totals.filter(|at| marks.contains(at)).collect(),
        };
        let verdict = self.game.prove(&plan).filter(|_| !self.is_proved && !self.has_given_up)?;
        self.is_proved = matches!(verdict, Verdict::Proved { .. });
        Some(self.plans.push_mut(plan))
    }

    /// The latest plan or, after giving up, one that works.
    pub fn plan_on_show(&self) -> Option<Plan> {
        if self.has_given_up {
            self.game.winning_plan(self.colour)
        } else {
            self.plans.last().cloned()
        }
    }
}

impl Stating {
    /// Its races have the ends of `like`, unless those are too close.
    pub fn new(like: &Rules) -> Self {
        let like = if like.safe_length() < SHORTEST_EXAMPLE { Setup::default() } else { **like };
        Self {
            like: Setup { repeat: true, copies: None, ..like },
            gaps: Vec::new(),
            has_given_up: false,
        }
    }

    /// Races to look for the pattern in.
    pub fn examples(&self) -> Vec<Game> {
        EXAMPLES.into_iter().filter_map(|highest| self.race(highest)).collect()
    }

    pub fn race(&self, highest: u8) -> Option<Game> {
        let setup = Setup { hands: ByColour::both(Hand::up_to(highest)), ..self.like };
        Some(Game::new(setup.check().ok()?, Colour::Blue))
    }

    pub fn gaps(&self) -> &[Gap] {
        &self.gaps
    }

    /// `None` once it is over.
    pub fn state(&mut self, gap: Gap) -> Option<()> {
        (!self.is_proved() && !self.has_given_up).then(|| self.gaps.push(gap))
    }

    /// The latest rule or, after giving up, the right one.
    pub fn gap_on_show(&self) -> Option<Gap> {
        if self.has_given_up { Gap::read("n + 1").ok() } else { self.gaps.last().cloned() }
    }

    pub fn verdict(&self, gap: &Gap) -> GapVerdict {
        gap.try_on(&self.like)
    }

    fn is_proved(&self) -> bool {
        self.gaps.last().is_some_and(Gap::is_right)
    }
}
