use super::{Kind, LettersDeal, Move, Opponent, Phase, Programme, Refusal, Round, Table};
use crate::letters::{Conundrum, Dictionary, Piles, Spelling};
use crate::numbers::{Deal, Working};
use crate::{Colour, SeededRng};

/// A programme of rounds, and every move made in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    programme: Programme,
    seed: String,
    piles: Piles,
    earlier: Vec<Round>,
    round: Round,
    log: Vec<Move>,
}

impl Game {
    /// Deals at once if the programme leaves nothing to pick. Settings that no puzzle fits leave
    /// the player picking.
    pub fn new(programme: Programme, opponent: Opponent, seed: &str) -> Self {
        let round = Round::new(programme.rounds()[0], Colour::Blue, opponent);
        let (seed, piles) = (seed.to_owned(), Piles::new());
        let mut game = Self { programme, seed, piles, earlier: Vec::new(), round, log: Vec::new() };
        match game.programme.clone() {
            Programme::Numbers(deal) if !game.programme.needs_picks() => {
                _ = game.deal_numbers(&deal);
            }
            Programme::Letters(LettersDeal::Vowels(count)) => {
                _ = game.pick(&Move::Vowels(count), None)
            }
            Programme::Letters(LettersDeal::Given(rack)) => game.round.table = Table::Letters(rack),
            _ => {}
        }
        game
    }

    /// Chooses which spellings score, before the first move.
    pub fn with_spelling(mut self, spelling: Spelling) -> Self {
        self.round.spelling = spelling;
        self
    }

    pub fn play(&mut self, next: Move, words: Option<&Dictionary>) -> Result<(), Refusal> {
        let logged = match (self.round.phase(), next) {
            (Phase::Over, Move::NextRound) => {
                let kind = self.next_kind().ok_or(Refusal::NotNow)?;
                let round = Round::new(kind, self.next_picker(kind), self.round.opponent);
                let round = Round { spelling: self.round.spelling, ..round };
                self.earlier.push(std::mem::replace(&mut self.round, round));
                Move::NextRound
            }
            (Phase::Picking(_), next) => self.pick(&next, words).map(|()| next)?,
            (_, next) => self.round.play(next, words)?,
        };
        // A step and its undo cancel out, so that no amount of trying outgrows a save.
        match (self.log.last(), logged) {
            (Some(Move::Step(_)), Move::Undo) => _ = self.log.pop(),
            (_, logged) => self.log.push(logged),
        }
        Ok(())
    }

    pub fn programme(&self) -> &Programme {
        &self.programme
    }

    pub fn opponent(&self) -> Opponent {
        self.round.opponent
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Every round so far, the current one last.
    pub fn rounds(&self) -> impl Iterator<Item = &Round> {
        self.earlier.iter().chain([&self.round])
    }

    /// Counting from 1. A tie-break takes it past the programme's length.
    pub fn round_number(&self) -> usize {
        self.earlier.len() + 1
    }

    /// Playing these on a new game rebuilds this one.
    pub fn moves(&self) -> &[Move] {
        &self.log
    }

    pub fn score(&self, colour: Colour) -> u32 {
        self.rounds().map(|round| round.points(colour)).sum()
    }

    /// Whoever has more points. Nobody leads a game played alone.
    pub fn leader(&self) -> Option<Colour> {
        let leads = |&colour: &Colour| self.score(colour) > self.score(colour.other());
        Colour::BOTH.into_iter().find(leads).filter(|_| self.opponent() != Opponent::None)
    }

    pub fn is_over(&self) -> bool {
        self.round.phase() == Phase::Over && self.next_kind().is_none()
    }

    /// Whether the picker may ask for this many large tiles.
    pub fn allows_large(&self, large: u32) -> bool {
        self.deal_with(large).check().is_ok()
    }

    /// A generator for one purpose in this round.
    pub(super) fn create_rng(&self, purpose: &str) -> SeededRng {
        SeededRng::new(&self.seed, &format!("{purpose} {}", self.earlier.len()))
    }

    fn next_kind(&self) -> Option<Kind> {
        let tied = self.opponent() != Opponent::None && self.leader().is_none();
        let tie_break =
            self.programme.rounds().last().copied().filter(|_| self.programme.is_match() && tied);
        self.programme.rounds().get(self.round_number()).copied().or(tie_break)
    }

    /// Picks alternate within each kind of round, so that both players get to pick both kinds.
    fn next_picker(&self, kind: Kind) -> Colour {
        let before = self.rounds().filter(|round| round.kind == kind).count();
        let is_reds = (before + usize::from(kind == Kind::Numbers)) % 2 == 1;
        if is_reds && self.opponent() != Opponent::None { Colour::Red } else { Colour::Blue }
    }

    fn pick(&mut self, next: &Move, words: Option<&Dictionary>) -> Result<(), Refusal> {
        match (self.round.kind, self.round.table.clone(), next) {
            (Kind::Numbers, _, &Move::Large(large)) => self.deal_numbers(&self.deal_with(large))?,
            (_, Table::Picks(mut picks), &Move::Pick(pile)) => {
                let mut rng = self.create_rng(&format!("tile {}", picks.letters().len()));
                self.piles.draw(&mut picks, pile, &mut rng).map_err(Refusal::Pick)?;
                self.round.table = picks.rack().map_or(Table::Picks(picks), Table::Letters);
            }
            (_, Table::Picks(picks), &Move::Vowels(count)) if picks.letters().is_empty() => {
                let mut rng = self.create_rng("rack");
                let rack = self.piles.deal(count, &mut rng).map_err(Refusal::Vowels)?;
                self.round.table = Table::Letters(rack);
            }
            // Passing on a given scramble, as one must if it spells nothing, deals another.
            (Kind::Conundrum, _, Move::DealConundrum | Move::Pass) => {
                let words = words.ok_or(Refusal::NeedsWords)?;
                let conundrum = match &self.programme {
                    Programme::Conundrum(Some(rack)) if *next != Move::Pass => {
                        Conundrum::from_letters_spelt(words, rack.letters(), self.round.spelling)
                            .ok()
                    }
                    _ => Conundrum::deal(words, None, &mut self.create_rng("conundrum")),
                };
                self.round.table = Table::Conundrum(conundrum.ok_or(Refusal::NoConundrum)?);
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    /// A match follows the show, where the target may be out of reach.
    fn deal_with(&self, large: u32) -> Deal {
        match &self.programme {
            Programme::Numbers(deal) => Deal { large: Some(large), ..deal.clone() },
            _ => Deal { large: Some(large), show_rules: true, ..Deal::default() },
        }
    }

    fn deal_numbers(&mut self, deal: &Deal) -> Result<(), Refusal> {
        let puzzle = deal.deal(&mut self.create_rng("numbers")).map_err(Refusal::Deal)?;
        self.round.table = Table::Numbers(Working::new(&puzzle));
        self.round.is_junior = deal.junior.is_some();
        Ok(())
    }
}
