use super::{Kind, Opponent};
use crate::letters::{CONUNDRUM_POINTS, Conundrum, Picks, Rack, Spelling, Word};
use crate::numbers::{BuiltOn, Hint, Method, Technique, Working};
use crate::{ByColour, Colour};

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub(super) kind: Kind,
    pub(super) picker: Colour,
    pub(super) opponent: Opponent,
    pub(super) spelling: Spelling,
    pub(super) table: Table,
    pub(super) declared: ByColour<Option<u64>>,
    pub(super) answers: ByColour<Option<Answer>>,
    pub(super) buzzed: Option<Colour>,
    pub(super) time_up: bool,
    /// Who had no answer when the time for a conundrum, or for answering after a buzz, ran out.
    pub(super) late: ByColour<bool>,
    pub(super) revealed: bool,
    /// Its target is small, and is scored as such.
    pub(super) is_junior: bool,
}

/// What the players can see.
#[derive(Clone, Debug, PartialEq)]
pub enum Table {
    Empty,
    Picks(Picks),
    /// The puzzle, with the working of whoever is answering.
    Numbers(Working),
    Letters(Rack),
    Conundrum(Conundrum),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Picking(Colour),
    /// The only phase that the clock times. Either player may buzz for a conundrum.
    Thinking(Colour),
    Declaring(Colour),
    /// Entering the method or word that was declared or buzzed for.
    Showing(Colour),
    /// The players are deciding whether to allow this player's word.
    Ruling(Colour),
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Method(Method),
    Word(Word),
    Appeal(Word),
    /// A word that was not allowed, or a wrong guess at a conundrum.
    Wrong,
    Pass,
    /// The player asked for the solution instead.
    Revealed,
}

impl Round {
    pub(super) fn new(kind: Kind, picker: Colour, opponent: Opponent) -> Self {
        Self {
            kind,
            picker,
            opponent,
            spelling: Spelling::British,
            table: if kind == Kind::Letters { Table::Picks(Picks::new()) } else { Table::Empty },
            declared: ByColour::default(),
            answers: ByColour::default(),
            buzzed: None,
            time_up: false,
            late: ByColour::default(),
            revealed: false,
            is_junior: false,
        }
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn working(&self) -> Option<&Working> {
        if let Table::Numbers(working) = &self.table { Some(working) } else { None }
    }

    /// Whose buzz is waiting for its answer.
    pub fn buzzed(&self) -> Option<Colour> {
        self.buzzed
    }

    /// How a player has dropped out of a conundrum. It is no secret, since the other plays on.
    pub fn dropped_out(&self, colour: Colour) -> Option<&Answer> {
        self.answers[colour]
            .as_ref()
            .filter(|it| self.kind == Kind::Conundrum && it.word().is_none())
    }

    /// In the order they answer: the picker first, but the computer always last.
    pub fn players(&self) -> Vec<Colour> {
        match self.opponent {
            Opponent::None => vec![Colour::Blue],
            Opponent::Human => vec![self.picker, self.picker.other()],
            Opponent::Computer(_) => Colour::BOTH.to_vec(),
        }
    }

    pub fn is_computer(&self, colour: Colour) -> bool {
        colour == Colour::Red && matches!(self.opponent, Opponent::Computer(_))
    }

    pub fn phase(&self) -> Phase {
        if matches!(self.table, Table::Empty | Table::Picks(_)) {
            return Phase::Picking(self.picker);
        }
        let first = |test: &dyn Fn(Colour) -> bool| self.players().into_iter().find(|&c| test(c));
        let waiting = |colour| self.answers[colour].is_none();
        let owes_declaration = |colour| {
            self.time_up
                && waiting(colour)
                && self.declared[colour].is_none()
                && !self.is_computer(colour)
        };
        let solved = |colour| matches!(self.answers[colour], Some(Answer::Word(_)));
        if self.kind == Kind::Conundrum && first(&solved).is_some() {
            Phase::Over
        } else if let Some(colour) = self.buzzed {
            Phase::Showing(colour)
        } else if let Some(colour) = first(&owes_declaration) {
            Phase::Declaring(colour)
        } else if let Some(colour) = first(&waiting) {
            if self.time_up { Phase::Showing(colour) } else { Phase::Thinking(colour) }
        } else {
            first(&|c| matches!(self.answers[c], Some(Answer::Appeal(_))))
                .map_or(Phase::Over, Phase::Ruling)
        }
    }

    /// A player's answer. It stays hidden until everyone has answered.
    pub fn answer(&self, colour: Colour) -> Option<&Answer> {
        self.answers[colour]
            .as_ref()
            .filter(|_| matches!(self.phase(), Phase::Ruling(_) | Phase::Over))
    }

    /// Whether a player's pass was only the time running out.
    pub fn was_late(&self, colour: Colour) -> bool {
        self.late[colour] || self.time_up
    }

    pub fn has_answered(&self, colour: Colour) -> bool {
        self.answers[colour].is_some()
    }

    /// The technique of a player's method, if it has a step and its shape was their own choice.
    pub fn technique(&self, colour: Colour) -> Option<Technique> {
        let Answer::Method(method) = self.answer(colour)? else { return None };
        (method.tile_count() > 1 && self.working()?.puzzle().signs().is_none())
            .then(|| method.technique())
    }

    /// A best answer that builds on a person's method, or on their steps if they gave none.
    /// `None` if theirs was one already.
    pub fn built_on(&self, colour: Colour) -> Option<BuiltOn> {
        let board = self.working().filter(|it| it.puzzle().signs().is_none())?;
        let own = match self.answer(colour).filter(|_| !self.is_computer(colour))? {
            Answer::Method(method) => Working::of(board.puzzle(), method)?,
            _ if self.opponent != Opponent::Human => board.clone(),
            _ => return None,
        };
        own.built_on().filter(|_| !matches!(own.hint(), Hint::Reached { .. }))
    }

    pub fn declared(&self, colour: Colour) -> Option<u64> {
        self.declared[colour]
    }

    pub fn is_revealed(&self) -> bool {
        self.revealed
    }

    /// With an opponent, revealing must wait for the round to end.
    pub fn may_reveal(&self) -> bool {
        match self.phase() {
            Phase::Picking(_) => false,
            Phase::Over => !self.revealed,
            _ => self.opponent == Opponent::None,
        }
    }

    /// Only the better answer scores, and both do on a tie. 0 until the round is over.
    pub fn points(&self, colour: Colour) -> u32 {
        let rank = |colour| match (&self.table, self.answer(colour)?) {
            (Table::Numbers(working), Answer::Method(method)) => {
                let puzzle = working.puzzle();
                let distance = puzzle.distance(method.value());
                let points = match () {
                    // Brackets in the wrong place are wrong, however near they come.
                    () if puzzle.signs().is_some() && distance > 0 => 0,
                    () if self.is_junior => puzzle.junior_points(method),
                    () => puzzle.points(method.value()),
                };
                Some((u64::MAX - distance, points))
            }
            (Table::Letters(_), Answer::Word(word)) => Some((word.length() as u64, word.points())),
            (_, Answer::Word(_)) => Some((0, CONUNDRUM_POINTS)),
            _ => None,
        };
        let best = rank(colour).filter(|&own| Some(own) >= rank(colour.other()));
        best.filter(|_| self.phase() == Phase::Over).map_or(0, |(_, points)| points)
    }
}

impl Phase {
    /// The player who is due to pick or answer.
    pub fn player(self) -> Option<Colour> {
        match self {
            Self::Picking(colour)
            | Self::Thinking(colour)
            | Self::Declaring(colour)
            | Self::Showing(colour) => Some(colour),
            Self::Ruling(_) | Self::Over => None,
        }
    }
}

impl Answer {
    pub fn word(&self) -> Option<Word> {
        match self {
            Self::Word(word) | Self::Appeal(word) => Some(*word),
            _ => None,
        }
    }
}
