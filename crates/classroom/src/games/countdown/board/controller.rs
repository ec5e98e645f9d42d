//! Opens, stores and updates the board, with its undo history.

use on_target_engine::countdown::Refusal;
use on_target_formats::games::countdown::BoardLink;
use on_target_formats::link::Query;
use on_target_formats::migrations::countdown::{LEGACY_TEAM_SCORES_KEY, parse_legacy_team_scores};
use on_target_session::records::{RecordSlot, read_value};
use on_target_session::{Arrival, Device};

use super::action::{BoardAction, BoardError};
use super::puzzle::BoardPuzzle;
use super::record::{encode_tournament, has_answers, parse_tournament};
use super::timer::BoardTimer;
use super::tournament::Tournament;

const RECORD_KEY: &str = "board/tournament";
const MAX_UNDO_DEPTH: usize = 30;
const DEFAULT_TEAM_COUNT: usize = 2;

pub struct Board {
    tournament: Tournament,
    /// The encoded tournament before each change, oldest first.
    history: Vec<String>,
    timer: BoardTimer,
    slot: RecordSlot,
}

impl Board {
    /// Resumes the stored tournament after a reload or Back, or if it already has the settings of
    /// `link`. Otherwise it applies `link`. `None` if no puzzle can be dealt.
    pub fn open(link: &BoardLink, arrival: Arrival, device: &dyn Device) -> Option<Self> {
        let (slot, stored) = Self::load(device);
        let is_new = stored.is_none();
        let mut board = match stored {
            Some(board) => board,
            None => Self {
                tournament: create_initial_tournament(device)?,
                history: Vec::new(),
                timer: BoardTimer::default(),
                slot,
            },
        };
        let (tournament, query) = (&board.tournament, link.to_query().to_string());
        let is_applied = if link.starts_tournament() {
            query == tournament.initial_query
        } else {
            tournament.merge_settings(link) == tournament.settings
        };
        let is_requested =
            arrival == Arrival::Navigated && (!is_applied || tournament.shows_podium);
        if !query.is_empty() && (is_new || is_requested) {
            if !is_new {
                board.history.extend(board.read_snapshot(device).map(|fields| fields.to_string()));
            }
            let seed = link.seed().map_or_else(|| device.generate_seed(), String::from);
            let puzzle =
                BoardPuzzle::deal(link.create_game_link()?, &seed, device.get_dictionary())?;
            board.apply_link(link, puzzle);
            board.save(device);
        } else if is_new {
            board.save(device);
        }
        Some(board)
    }

    pub fn tournament(&self) -> &Tournament {
        &self.tournament
    }

    pub fn timer(&self) -> BoardTimer {
        self.timer
    }

    pub fn may_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// Reloads the record, after another tab has changed it or the dictionary has loaded.
    pub fn synchronize(&mut self, device: &dyn Device) {
        if let Some(stored) = Self::load(device).1 {
            *self = stored;
        }
    }

    /// # Errors
    ///
    /// `action` has an invalid step or answer, or needs the dictionary. The board is unchanged.
    pub fn apply_action(
        &mut self,
        action: BoardAction,
        device: &dyn Device,
    ) -> Result<(), BoardError> {
        self.synchronize(device);
        let snapshot =
            self.read_snapshot(device).unwrap_or_else(|| encode_tournament(&self.tournament));
        // Saving would lose the answers that could not be parsed.
        if self.tournament.lacks_dictionary(device.get_dictionary()) && has_answers(&snapshot) {
            return Err(Refusal::NeedsWords.into());
        }
        if action == BoardAction::Undo {
            self.undo(device)?;
        } else {
            let (mut tournament, mut timer) = (self.tournament.clone(), self.timer);
            let is_undoable = action.is_undoable();
            action.apply(&mut tournament, &mut timer, device)?;
            if is_undoable && tournament != self.tournament {
                self.history.push(snapshot.to_string());
            }
            (self.tournament, self.timer) = (tournament, timer);
        }
        self.save(device);
        Ok(())
    }

    fn undo(&mut self, device: &dyn Device) -> Result<(), BoardError> {
        let dictionary = device.get_dictionary();
        if let Some(snapshot) = self.history.last()
            && let Some(previous) = parse_tournament(&Query::parse(snapshot), dictionary)
        {
            if previous.lacks_dictionary(dictionary) {
                return Err(Refusal::NeedsWords.into());
            }
            self.tournament = previous;
        }
        self.history.pop();
        Ok(())
    }

    /// A `link` with teams or rounds starts a tournament. Any other retains the teams and scores.
    fn apply_link(&mut self, link: &BoardLink, puzzle: BoardPuzzle) {
        let tournament = &mut self.tournament;
        tournament.replace_puzzle(puzzle);
        let mut settings = if link.starts_tournament() {
            tournament.reset_scores();
            tournament.initial_query = link.to_query().to_string();
            link.clone()
        } else {
            tournament.merge_settings(link)
        };
        if let Some(names) = settings.teams.take() {
            tournament.team_count = names.len();
            tournament.team_names =
                std::array::from_fn(|index| names.get(index).cloned().unwrap_or_default());
        }
        (tournament.settings, self.timer) = (settings, BoardTimer::default());
    }

    /// Returns the stored tournament's fields, for the history. Unlike `self.tournament`, they
    /// include a word round's answers even if the dictionary has not loaded.
    fn read_snapshot(&self, device: &dyn Device) -> Option<Query> {
        let mut fields = self.slot.read(device)?;
        ["earlier", "clock", "at"].iter().for_each(|name| fields.remove(name));
        Some(fields)
    }

    fn load(device: &dyn Device) -> (RecordSlot, Option<Self>) {
        let mut tournament = None;
        let (slot, fields) = RecordSlot::open(device, RECORD_KEY, &mut |fields| {
            tournament = parse_tournament(fields, device.get_dictionary());
            tournament.is_some()
        });
        let board = fields.zip(tournament).map(|(fields, tournament)| Self {
            tournament,
            history: fields.get_all("earlier").into_iter().map(String::from).collect(),
            timer: fields.get("clock").and_then(BoardTimer::parse).unwrap_or_default(),
            slot: slot.clone(),
        });
        (slot, board)
    }

    fn save(&mut self, device: &dyn Device) {
        self.history.drain(..self.history.len().saturating_sub(MAX_UNDO_DEPTH));
        let mut fields = encode_tournament(&self.tournament);
        fields.push("clock", &self.timer.encode());
        self.history.iter().for_each(|snapshot| fields.push("earlier", snapshot));
        self.slot.write(device, fields);
    }
}

fn create_initial_tournament(device: &dyn Device) -> Option<Tournament> {
    let settings = BoardLink::parse(&Query::parse("large=1")).ok()?;
    let scores = read_value(device, LEGACY_TEAM_SCORES_KEY)
        .map_or(vec![0; DEFAULT_TEAM_COUNT], |value| parse_legacy_team_scores(&value));
    Some(Tournament {
        puzzle: BoardPuzzle::deal(settings.create_game_link()?, &device.generate_seed(), None)?,
        settings,
        initial_query: String::new(),
        team_count: scores.len(),
        team_names: Default::default(),
        base_scores: std::array::from_fn(|index| scores.get(index).copied().unwrap_or(0)),
        round_number: 1,
        shows_podium: false,
        selected_team: None,
    })
}
