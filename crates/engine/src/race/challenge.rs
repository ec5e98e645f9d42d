use super::{Direction, Hand, Last, Setup};
use crate::ByColour;

/// A named race that adds one idea to the one before it.
#[derive(Debug, PartialEq, Eq)]
pub struct Challenge {
    /// Its name in links and saved progress, which never changes.
    pub id: &'static str,
    /// This and the idea are in English, for programs with no catalogue of their own.
    pub name: &'static str,
    pub idea: &'static str,
    pub setup: Setup,
}

pub static LADDER: [Challenge; 13] = [
    rung("first-steps", "First steps", "Can you be the one to reach 10?", Setup::plain(2, 10)),
    rung(
        "ones-and-twos",
        "Ones and twos",
        "The same cards on a longer track. What changes?",
        Setup::plain(2, 20),
    ),
    rung("1", "Challenge 1", "Is there a way to win every time?", Setup::plain(5, 20)),
    rung("2", "Challenge 2", "More cards. Does your plan still work?", Setup::plain(8, 20)),
    rung("3", "Challenge 3", "Move the target. What moves with it?", Setup::plain(8, 25)),
    rung(
        "blue-wins",
        "Challenge 4",
        "Bigger cards. Who can be sure of winning, and why?",
        Setup::plain(11, 20),
    ),
    rung(
        "red-wins",
        "Challenge 5",
        "Take two cards away. Who can be sure now?",
        Setup::plain(9, 20),
    ),
    rung("got-it", "Got It", "Can you be sure before the first card?", Setup::plain(4, 23)),
    rung(
        "nim-7",
        "Nim-7",
        "Count down instead of up.",
        Setup { start: 7, direction: Direction::Down, ..Setup::plain(2, 0) },
    ),
    rung(
        "twenty-one",
        "Twenty-One",
        "Now reaching the target loses.",
        Setup { last: Last::Loses, ..Setup::plain(3, 21) },
    ),
    rung(
        "thirty-seven",
        "Thirty-Seven",
        "You may not copy the last card.",
        Setup { repeat: false, ..Setup::plain(5, 37) },
    ),
    rung(
        "twenty-two",
        "Twenty-Two",
        "Cards can run out.",
        Setup { copies: Some(4), ..Setup::plain(4, 22) },
    ),
    rung(
        "thirty-one",
        "Thirty-One",
        "A bigger deck. Can you still be sure?",
        Setup { copies: Some(4), ..Setup::plain(6, 31) },
    ),
];

/// Races with cards missing. They are apart from the ladder, since a link with a rung's rules prints
/// under its name, and links with these rules were already in use.
pub static INVESTIGATIONS: [Challenge; 3] = [
    rung(
        "no-two",
        "No two",
        "One card is missing. What happens to the pattern?",
        holding(&[1, 3, 4], 20),
    ),
    rung(
        "no-small-cards",
        "No small cards",
        "Can you still land where you want?",
        holding(&[3, 4, 5], 20),
    ),
    rung(
        "mind-the-gap",
        "Mind the gap",
        "Two cards are missing. Is there a pattern?",
        holding(&[1, 4, 5], 30),
    ),
];

impl Challenge {
    /// The ladder, then the investigations.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        LADDER.iter().chain(&INVESTIGATIONS)
    }

    /// As [`Self::with_setup`], among the investigations too.
    pub fn any_with_setup(setup: &Setup) -> Option<&'static Self> {
        Self::all().find(|challenge| challenge.setup == *setup)
    }

    pub fn with_id(id: &str) -> Option<&'static Self> {
        Self::all().find(|challenge| challenge.id == id)
    }

    /// The rung of the ladder that has exactly these rules.
    pub fn with_setup(setup: &Setup) -> Option<&'static Self> {
        LADDER.iter().find(|challenge| challenge.setup == *setup)
    }

    pub fn next(&self) -> Option<&'static Self> {
        LADDER.iter().skip_while(|challenge| challenge.id != self.id).nth(1)
    }
}

const fn rung(id: &'static str, name: &'static str, idea: &'static str, setup: Setup) -> Challenge {
    Challenge { id, name, idea, setup }
}

const fn holding(cards: &[u8; 3], target: u8) -> Setup {
    let hand = Hand::of(cards);
    Setup { hands: ByColour::both(hand), ..Setup::plain(1, target) }
}
