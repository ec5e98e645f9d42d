//! The registry: the one file in this crate that lists the games.
//!
//! Each function here reaches every game, so the first download must not call one. It opens its
//! game by type instead:
//!
//! ```
//! use on_target_formats::games::race::{RaceMove, RaceSettings};
//! use on_target_formats::link::{GameLink, Query};
//! use on_target_session::games::race::Race;
//! use on_target_session::{Input, InputContext, Purpose, SessionFactory};
//!
//! let link = GameLink::parse_as::<RaceSettings>("race", &Query::parse("red=human"))?.unwrap();
//! let factory = SessionFactory::for_game::<Race>(&link).unwrap();
//! let at = |time_ms| InputContext { time_ms, ..InputContext::default() };
//! let mut session = factory.start(Purpose::Practice, "5b", at(0));
//! session.handle_input(RaceMove::Card(2).into(), at(3100));
//! assert_eq!(session.game::<Race>().unwrap().position().total(), 2);
//! session.handle_input(Input::Hint, at(4000));
//! session.handle_input(Input::Undo, at(4500));
//!
//! let saved = session.to_saved_game();
//! assert_eq!(saved.log, "31_2,9_H,5_B0");
//! assert_eq!(factory.resume(Purpose::Practice, &saved, at(9000))?.get_hint_stage(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod countdown;
pub mod guess;
pub mod race;

use on_target_engine::letters::Dictionary;
use on_target_formats::link::GameLink;
use on_target_formats::save::SavedGame;

use crate::device::InputContext;
use crate::error::{DictionaryNotLoaded, ResumeError};
use crate::replay::Replay;
use crate::session::{Session, SessionFactory};
use crate::state::Purpose;

/// Evaluates `$body` with `$game` as the type of the [`Game`](crate::Game) that plays `$link`, a
/// `&GameLink`. The dispatch is static, so a call site links only what its body calls.
///
/// # Panics
///
/// If the link's game is registered in the formats crate but not here.
#[macro_export]
macro_rules! dispatch_game {
    ($link:expr, $game:ident => $body:expr) => {
        $crate::dispatch_game!($link, $game => $body;
            $crate::games::race::Race,
            $crate::games::race::RaceTask,
            $crate::games::guess::Guess,
            $crate::games::guess::Halving,
            $crate::games::countdown::Countdown,
        )
    };
    ($link:expr, $game:ident => $body:expr; $($type:ty,)+) => {
        match $link {
            $(link if link.settings().is_some_and(<$type as $crate::Game>::accepts) => {
                type $game = $type;
                $body
            })+
            link => unreachable!("no game is registered for path {}", link.path()),
        }
    };
}

impl SessionFactory {
    /// The factory for a link of any game.
    pub fn for_link(link: &GameLink) -> Self {
        dispatch_game!(link, G => Self::for_game::<G>(link)).expect("the game accepts the link")
    }
}

impl Session {
    /// [`SessionFactory::start`] for a link of any game.
    pub fn new(link: &GameLink, purpose: Purpose, seed: &str, context: InputContext) -> Self {
        SessionFactory::for_link(link).start(purpose, seed, context)
    }

    /// [`SessionFactory::resume`] for a link of any game.
    pub fn resume(
        link: &GameLink,
        purpose: Purpose,
        saved: &SavedGame,
        context: InputContext,
    ) -> Result<Self, ResumeError> {
        SessionFactory::for_link(link).resume(purpose, saved, context)
    }
}

impl Replay {
    /// Replays `log` from `start`, a session with an empty log. A marked round's log is accepted
    /// only as far as that round could have written it.
    pub fn new(
        start: Session,
        log: &str,
        dictionary: Option<&Dictionary>,
    ) -> Result<Self, DictionaryNotLoaded> {
        let link = start.link().clone();
        dispatch_game!(&link, G => Self::analyse::<G>(start, log, dictionary))
    }
}
