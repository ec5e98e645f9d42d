//! The entries of a game's log, such as `31_2` for "after 3.1 seconds, the move `2`".

use std::fmt;

use on_target_engine::Hints;

/// A longer log is compacted to the moves in effect. Only hours of undoing reach this length.
pub const MAX_LOG_ENTRIES: usize = 3000;

/// A move of one game, encoded as a short token.
///
/// A token must not start with `B`, `C`, `G`, `H`, `K`, `P` or `R`, which start the other events.
pub trait GameMove: Sized {
    fn decode(token: &str) -> Option<Self>;

    /// The inverse of [`Self::decode`].
    fn encode(&self) -> String;

    /// The token that a record holds once the move has been accepted. It contains no comma.
    fn encode_for_log(&self) -> String {
        self.encode()
    }

    /// The move's text, if it is typed and not tapped.
    fn get_typed_text(&self) -> Option<&str> {
        None
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Tenths of a second that a person had to think in, since the previous entry.
    pub think_tenths: u32,
    pub event: Event,
}

/// What an entry records. Who caused it follows from the preceding entries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Action(Action),
    /// The clock setting changed, and the clock restarted.
    ClockReset,
    /// The preceding moves came from a summary with no log, which held only these totals.
    Summary {
        hints: Hints,
        clock_ms: u32,
    },
}

/// Something that a player does, as plain data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// The token of a [`GameMove`].
    Move(String),
    /// An answer that was rejected, as it was entered. It is empty if the text was blocked.
    Rejected(String),
    /// Undoes all but this many moves.
    RewindTo(usize),
    /// With the typed working that the hint is about. It is empty for a hint about the board.
    Hint(String),
    Pause,
    Resume,
}

impl Action {
    pub fn from_move(game_move: &impl GameMove) -> Self {
        Self::Move(game_move.encode())
    }
}

/// The non-empty items of a comma-separated log or move list.
pub fn split_log(log: &str) -> impl DoubleEndedIterator<Item = &str> {
    log.split(',').filter(|item| !item.is_empty())
}

impl Entry {
    /// A move's token is not validated, since its meaning depends on the game.
    pub fn parse(text: &str) -> Option<Self> {
        let (think_tenths, token) = text.split_once('_')?;
        let (tag, detail) = token.split_at_checked(1)?;
        let event = match tag {
            "R" => Event::Action(Action::Rejected(detail.replace("%c", ",").replace("%p", "%"))),
            "B" => Event::Action(Action::RewindTo(detail.parse::<u32>().ok()? as usize)),
            "H" => Event::Action(Action::Hint(detail.into())),
            "P" => Event::Action(Action::Pause),
            "G" => Event::Action(Action::Resume),
            "K" => Event::ClockReset,
            "C" => {
                let mut numbers = detail.split('_').map(|number| number.parse::<u32>().ok());
                let mut next_byte = || u8::try_from(numbers.next()??).ok();
                let hints = Hints { taken: next_byte()?, stage: next_byte()? };
                Event::Summary { hints, clock_ms: numbers.next()?? }
            }
            _ => Event::Action(Action::Move(token.into())),
        };
        let think_tenths = if think_tenths.is_empty() { 0 } else { think_tenths.parse().ok()? };
        Some(Self { think_tenths, event })
    }

    /// The entry's move, if it is a move that decodes as `M`.
    pub fn decode_move<M: GameMove>(&self) -> Option<M> {
        let Event::Action(Action::Move(token)) = &self.event else { return None };
        M::decode(token)
    }
}

/// The text of a logged entry never contains a comma.
impl fmt::Display for Entry {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if self.think_tenths > 0 {
            write!(formatter, "{}", self.think_tenths)?;
        }
        match &self.event {
            Event::Action(Action::Move(token)) => write!(formatter, "_{token}"),
            Event::Action(Action::Rejected(text)) => {
                write!(formatter, "_R{}", text.replace('%', "%p").replace(',', "%c"))
            }
            Event::Action(Action::RewindTo(move_count)) => write!(formatter, "_B{move_count}"),
            Event::Action(Action::Hint(subject)) => write!(formatter, "_H{subject}"),
            Event::Action(Action::Pause) => formatter.write_str("_P"),
            Event::Action(Action::Resume) => formatter.write_str("_G"),
            Event::ClockReset => formatter.write_str("_K"),
            Event::Summary { hints, clock_ms } => {
                write!(formatter, "_C{}_{}_{clock_ms}", hints.taken, hints.stage)
            }
        }
    }
}
