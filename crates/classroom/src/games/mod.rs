//! The registry: the one file in this crate that lists the games.

pub mod countdown;
pub mod guess;
pub mod race;

use crate::analysis::GameObservation;

macro_rules! register_observations {
    ($($game:ident($observation:ty),)+) => {
        /// Something that one student's log shows about how they approached a round.
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Observation {
            $($game($observation),)+
            UsedHints,
        }

        impl Observation {
            pub fn is_mistake(&self) -> bool {
                match self {
                    $(Self::$game(observation) => observation.is_mistake(),)+
                    Self::UsedHints => false,
                }
            }
        }

        $(impl From<$observation> for Observation {
            fn from(observation: $observation) -> Self {
                Self::$game(observation)
            }
        })+
    };
}

register_observations! {
    Race(race::RaceObservation),
    Guess(guess::GuessObservation),
    Countdown(countdown::CountdownObservation),
}
