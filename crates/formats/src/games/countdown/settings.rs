use on_target_engine::Strength;
use on_target_engine::countdown::{
    Format, Game, Kind, LettersDeal, Opponent, Programme, SHOW_SECONDS, Table,
};
use on_target_engine::letters::Spelling;
use on_target_engine::numbers::Deal;

use super::daily::DAILIES;
use super::deal::{append_numbers_deal, parse_letters_deal, parse_numbers_deal, parse_scramble};
use super::problem::CountdownProblem;
use crate::link::{Daily, GameLink, GameSettings, Keywords, LinkError, Look, PuzzleSource, Query};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CountdownSettings {
    pub programme: Programme,
    pub opponent: Opponent,
    pub spelling: Spelling,
}

const OPPONENT: &Keywords<Opponent> = &[
    ("none", Opponent::None),
    ("human", Opponent::Human),
    ("easy", Opponent::Computer(Strength::Easy)),
    ("medium", Opponent::Computer(Strength::Medium)),
    ("hard", Opponent::Computer(Strength::Hard)),
];
const FORMAT: &Keywords<Format> = &[
    ("quick", Format::Quick),
    ("9", Format::Nine),
    ("australia", Format::Australia),
    ("15", Format::Fifteen),
    ("numbers", Format::Numbers),
];
const SPELLING: &Keywords<Spelling> = &[("british", Spelling::British), ("any", Spelling::Any)];

impl CountdownSettings {
    /// The engine's game before its first move.
    pub fn create_game(&self, seed: &str) -> Game {
        Game::new(self.programme.clone(), self.opponent, seed).with_spelling(self.spelling)
    }

    /// The same settings with a single round's tiles given explicitly, once `game` has dealt them.
    pub fn with_dealt_tiles(&self, game: &Game) -> Self {
        let programme = match game.round().table() {
            _ if self.programme.is_match() => self.programme.clone(),
            Table::Empty | Table::Picks(_) => self.programme.clone(),
            Table::Numbers(working) => Programme::Numbers(Deal {
                tiles: Some(working.puzzle().tiles().to_vec()),
                target: Some(working.puzzle().target()),
                operations: working.puzzle().operations(),
                answer: working.puzzle().answer_form(),
                junior: self.get_numbers_deal().and_then(|deal| deal.junior),
                ..Deal::default()
            }),
            Table::Letters(rack) => Programme::Letters(LettersDeal::Given(rack.clone())),
            Table::Conundrum(conundrum) => Programme::Conundrum(Some(conundrum.scramble().clone())),
        };
        Self { programme, ..*self }
    }

    /// The same settings without any given tiles. A target given alone stays, as in the 24 game.
    pub fn without_given_tiles(&self) -> Self {
        let programme = match &self.programme {
            Programme::Numbers(deal) if deal.tiles.is_some() => Programme::Numbers(Deal {
                operations: deal.operations,
                junior: deal.junior,
                answer: deal.answer,
                ..Deal::default()
            }),
            Programme::Letters(LettersDeal::Given(_)) => Programme::Letters(LettersDeal::Picked),
            Programme::Conundrum(_) => Programme::Conundrum(None),
            other => other.clone(),
        };
        Self { programme, ..*self }
    }

    fn get_numbers_deal(&self) -> Option<&Deal> {
        if let Programme::Numbers(deal) = &self.programme { Some(deal) } else { None }
    }
}

/// The target and the nearest reachable value, if `link` gives everyone one unsolvable puzzle.
pub fn find_unreachable_target(link: &GameLink) -> Option<(u64, u64)> {
    let settings = link.settings::<CountdownSettings>()?;
    let deal = settings.get_numbers_deal()?;
    let is_fixed = link.seed.is_some() || settings.get_puzzle_source() == PuzzleSource::Link;
    let may_be_unsolvable = deal.show_rules || deal.tiles.is_some();
    let seed = link.seed.as_deref().unwrap_or_default();
    let game = (is_fixed && may_be_unsolvable).then(|| settings.create_game(seed))?;
    let puzzle = game.round().working()?.puzzle();
    Some((puzzle.target(), puzzle.nearest().value())).filter(|(target, nearest)| target != nearest)
}

impl GameSettings for CountdownSettings {
    const PATHS: &[&str] = &["numbers", "letters", "conundrum", "match"];
    const DAILIES: &[Daily] = DAILIES;
    /// The dealer's first move in a conundrum.
    const SETUP_MOVES: &[&str] = &["x"];

    fn parse(path: &str, query: &Query, look: Look) -> Result<Self, LinkError> {
        let programme = match path {
            "numbers" => Programme::Numbers(parse_numbers_deal(query, look)?),
            "letters" => Programme::Letters(parse_letters_deal(query)?),
            "conundrum" => Programme::Conundrum(parse_scramble(query)?),
            _ => Programme::Match(query.parse_keyword("format", FORMAT)?),
        };
        let spelling = match programme {
            Programme::Numbers(_) => Spelling::British,
            _ => query.parse_keyword("spelling", SPELLING)?,
        };
        Ok(Self { programme, opponent: query.parse_keyword("opponent", OPPONENT)?, spelling })
    }

    fn path(&self) -> &'static str {
        match self.programme {
            Programme::Numbers(_) => "numbers",
            Programme::Letters(_) => "letters",
            Programme::Conundrum(_) => "conundrum",
            Programme::Match(_) => "match",
        }
    }

    fn to_query(&self) -> Query {
        let mut query = Query::default();
        match &self.programme {
            Programme::Numbers(deal) => append_numbers_deal(deal, &mut query),
            Programme::Letters(LettersDeal::Given(rack)) | Programme::Conundrum(Some(rack)) => {
                query.push("letters", rack.letters());
            }
            Programme::Letters(LettersDeal::Vowels(count)) => {
                query.push_number("vowels", Some(*count as i64))
            }
            Programme::Letters(LettersDeal::Picked) | Programme::Conundrum(None) => {}
            Programme::Match(format) => query.push_keyword("format", FORMAT, *format),
        }
        query.push_keyword("opponent", OPPONENT, self.opponent);
        query.push_keyword("spelling", SPELLING, self.spelling);
        query
    }

    fn get_puzzle_source(&self) -> PuzzleSource {
        match &self.programme {
            Programme::Numbers(deal) if deal.tiles.is_some() && deal.target.is_some() => {
                PuzzleSource::Link
            }
            Programme::Letters(LettersDeal::Given(_)) | Programme::Conundrum(Some(_)) => {
                PuzzleSource::Link
            }
            programme if programme.needs_picks() => PuzzleSource::SeedAndPicks,
            _ => PuzzleSource::Seed,
        }
    }

    fn has_young_look(path: &str) -> bool {
        path == "numbers"
    }

    fn get_default_clock(path: &str) -> Option<u32> {
        (path == "match").then_some(SHOW_SECONDS)
    }

    fn needs_dictionary(&self) -> bool {
        self.programme.rounds().iter().any(|&kind| kind != Kind::Numbers)
    }

    fn check_round(&self) -> Result<(), LinkError> {
        if self.programme.is_match() {
            Err(LinkError::from_game("match", CountdownProblem::MatchAsRound))
        } else if self.opponent != Opponent::None {
            Err(LinkError::from_game("opponent", CountdownProblem::OpponentInRound))
        } else {
            Ok(())
        }
    }

    fn create_substitute(&self, look: Look) -> Self {
        // Parsing supplies the defaults that the young look needs.
        let substitute = self.without_given_tiles();
        Self::parse(self.path(), &substitute.to_query(), look).unwrap_or(substitute)
    }
}
