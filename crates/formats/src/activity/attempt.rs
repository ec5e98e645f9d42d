use on_target_engine::marks::{self, Mark};

use super::definition::Activity;
use crate::games::is_setup_only;
use crate::link::{Query, derive_next_seed};
use crate::save::{
    SavedGame, SavedUi, compute_fingerprint, encode_record, format_mark, parse_mark,
};

/// SCORM 1.2's limit, in ASCII characters.
pub const MAX_SUSPEND_DATA_LENGTH: usize = 4096;

/// A game with a longer `moves` field is not stored. Only aimless play, long after the mark is
/// settled, produces one.
const MAX_MOVES_LENGTH: usize = 2000;

/// Replaces the fingerprint of an empty title in a record's name.
const UNTITLED_FINGERPRINT: &str = "55026b0c";

/// One student's progress through an activity.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The fingerprint of the rounds, so that marks are never shown against other rounds.
    activity_id: String,
    /// The open round. It equals `round_count` at the summary.
    round_index: usize,
    round_count: usize,
    marks: Vec<Mark>,
    /// The seed from which the next round's seed is derived.
    student_seed: String,
    game: SavedGame,
    /// The seed and log of each round before the open one. Both are empty if they were not stored.
    previous_games: Vec<SavedGame>,
    /// `student_seed` before any round was dealt. If the record has none, it is empty, and the
    /// current `student_seed` is used instead.
    initial_seed: String,
    /// The day it was last played, as in `2026-03-09`. It is empty if that is unknown.
    pub date: String,
    /// The name that it has been submitted under. It is empty if it has not been submitted.
    pub submitted_by: String,
}

impl Attempt {
    pub fn new(activity: &Activity, student_seed: &str) -> Self {
        let mut attempt = Self {
            activity_id: Self::compute_activity_id(activity),
            round_index: 0,
            round_count: activity.rounds.len(),
            marks: Vec::new(),
            student_seed: student_seed.to_owned(),
            game: SavedGame::default(),
            previous_games: Vec::new(),
            initial_seed: student_seed.to_owned(),
            date: String::new(),
            submitted_by: String::new(),
        };
        attempt.deal_round(activity);
        attempt
    }

    /// Names its record on a device, where a new title makes a new activity, such as a retest.
    pub fn compute_record_name(activity: &Activity) -> String {
        let title = activity.get_name().map_or(UNTITLED_FINGERPRINT.into(), compute_fingerprint);
        format!("{}-{title}", Self::compute_activity_id(activity))
    }

    /// The title is excluded, so that correcting it in an LMS loses nobody's progress.
    pub fn compute_activity_id(activity: &Activity) -> String {
        let rounds: String = activity.rounds.iter().map(|round| format!("{round}\n")).collect();
        compute_fingerprint(&rounds)
    }

    /// `None` unless `fields` describe a possible attempt at `activity`.
    pub fn parse(fields: &Query, activity: &Activity) -> Option<Self> {
        let marks = fields
            .get("marks")
            .map_or(Some(Vec::new()), |marks| marks.split(',').map(parse_mark).collect())?;
        let round_index: usize = fields.get("round")?.parse::<u8>().ok()?.into();
        let parse_previous_game = |number| {
            let get_text = |name| fields.get(&format!("{name}{number}")).unwrap_or_default();
            SavedGame { log: get_text("log").into(), ..SavedGame::new(get_text("seed")) }
        };
        let get_text = |name| fields.get(name).unwrap_or_default().to_owned();
        let round_count = activity.rounds.len();
        let is_consistent =
            (round_index..=round_index + 1).contains(&marks.len()) && marks.len() <= round_count;
        let activity_id = Some(Self::compute_activity_id(activity))
            .filter(|id| is_consistent && fields.get("activity") == Some(id))?;
        Some(Self {
            activity_id,
            round_index,
            round_count,
            marks,
            student_seed: fields.get("pupil")?.into(),
            game: SavedGame::parse(fields)?,
            previous_games: (1..=round_index).map(parse_previous_game).collect(),
            initial_seed: get_text("began"),
            date: get_text("date"),
            submitted_by: get_text("name"),
        })
    }

    pub fn to_fields(&self) -> Query {
        let mut fields = Query::default();
        fields.push("activity", &self.activity_id);
        fields.push("round", &self.round_index.to_string());
        fields.push("marks", &self.marks.iter().map(format_mark).collect::<Vec<_>>().join(","));
        fields.push("pupil", &self.student_seed);
        fields.push("began", &self.initial_seed);
        fields.push("date", &self.date);
        fields.push("name", &self.submitted_by);
        fields.merge(&self.game.to_fields());
        for (game, number) in self.previous_games.iter().zip(1..) {
            fields.push(&format!("seed{number}"), &game.seed);
            fields.push(&format!("log{number}"), &game.log);
        }
        fields
    }

    /// A record within SCORM's limit. To fit, it drops the previous rounds' logs, longest first,
    /// and then the open round's, but never a mark or a move in effect. The LMS has the name.
    pub fn encode_suspend_data(&self) -> String {
        self.encode_suspend_data_with_prefix(&Query::default())
    }

    /// As [`Self::encode_suspend_data`], starting with the few short fields of `prefix`.
    pub fn encode_suspend_data_with_prefix(&self, prefix: &Query) -> String {
        let mut attempt = Self { submitted_by: String::new(), ..self.clone() };
        let encode = |attempt: &Self| {
            let mut fields = prefix.clone();
            fields.merge(&attempt.to_fields());
            encode_record(&fields)
        };
        let is_too_long = |attempt: &Self| encode(attempt).len() > MAX_SUSPEND_DATA_LENGTH;
        for _ in 0..attempt.previous_games.len() {
            if !is_too_long(&attempt) {
                break;
            }
            let games = attempt.previous_games.iter_mut();
            games.max_by_key(|game| game.log.len() + game.seed.len()).map(std::mem::take);
        }
        if is_too_long(&attempt) {
            attempt.game = SavedGame {
                log: String::new(),
                think_ms: 0,
                ui: SavedUi::default(),
                ..attempt.game
            };
        }
        if is_too_long(&attempt) {
            attempt.initial_seed.clear();
        }
        encode(&attempt)
    }

    /// Identifies this attempt among the student's others, and deals the rounds that have no seed.
    pub fn initial_seed(&self) -> &str {
        if self.initial_seed.is_empty() { &self.student_seed } else { &self.initial_seed }
    }

    pub fn round_index(&self) -> usize {
        self.round_index
    }

    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// The open round's game.
    pub fn game(&self) -> &SavedGame {
        &self.game
    }

    /// `None` if that round has not been opened, or its log was not stored.
    pub fn get_round_game(&self, round_index: usize) -> Option<&SavedGame> {
        let is_open = round_index == self.round_index && round_index < self.round_count;
        let previous = self.previous_games.get(round_index).filter(|game| !game.seed.is_empty());
        is_open.then_some(&self.game).or(previous)
    }

    /// Whether it continues `other`, or else has more marked rounds and no lower a total.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        let get_total = |attempt: &Self| marks::total(&attempt.marks, attempt.round_count, 100);
        let get_position =
            |attempt: &Self| (attempt.marks.len(), attempt.round_index, attempt.game.log.len());
        if self.initial_seed() == other.initial_seed() && self.marks.starts_with(&other.marks) {
            get_position(self) > get_position(other)
        } else {
            self.marks.len() > other.marks.len() && get_total(self) >= get_total(other)
        }
    }

    /// Whether a person has done anything in it.
    pub fn has_begun(&self) -> bool {
        !self.marks.is_empty() || !is_setup_only(&self.game.moves) || self.game.hints.taken > 0
    }

    /// The running mark out of `max_score`.
    pub fn compute_total(&self, activity: &Activity, max_score: u32) -> u32 {
        marks::total(&self.marks, activity.rounds.len(), max_score)
    }

    /// Stores the open round's state. Its first mark is final.
    pub fn record_round(&mut self, game: &SavedGame, mark: Option<Mark>) {
        if self.marks.len() == self.round_index && self.round_index < self.round_count {
            self.marks.extend(mark.map(|mark| mark.with_hints(game.hints.taken)));
        }
        if game.moves.len() <= MAX_MOVES_LENGTH {
            self.game = game.clone();
        }
    }

    /// Opens the next round, if the open one has its mark.
    pub fn advance_round(&mut self, activity: &Activity) {
        if self.marks.len() > self.round_index {
            self.previous_games
                .push(SavedGame { log: self.game.log.clone(), ..SavedGame::new(&self.game.seed) });
            self.round_index += 1;
            self.initial_seed = self.initial_seed().to_owned();
            self.deal_round(activity);
        }
    }

    fn deal_round(&mut self, activity: &Activity) {
        self.student_seed = derive_next_seed(&self.student_seed);
        let fixed = activity.rounds.get(self.round_index).and_then(|round| round.seed.as_deref());
        self.game = SavedGame::new(fixed.unwrap_or(&self.student_seed));
    }
}
