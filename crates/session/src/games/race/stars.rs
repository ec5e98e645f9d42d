//! The map of races, and the stars earned at each of its nodes.

use on_target_engine::race::{Challenge, Game, Pattern, Setup, Stating, Task};
use on_target_engine::{Colour, Strength};
use on_target_formats::games::race::{RaceMode, RaceSettings};

use crate::device::Device;
use crate::records::{read_number, update_best, write_value};

/// Each strength's number in records, which is independent of its order in the engine.
const STRENGTHS: [(u32, Strength); 3] =
    [(0, Strength::Easy), (1, Strength::Medium), (2, Strength::Hard)];

const FIRST_KEY: &str = "proved/first";
const RULE_KEY: &str = "proved/rule";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapNode {
    Race(&'static Challenge),
    /// `task=first`.
    First,
    /// `task=rule`.
    Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Star {
    Win,
    /// Without hints.
    BeatPerfect,
    Proof,
    /// Every opening correct, without hints.
    AllCorrect,
}

impl MapNode {
    /// The map's paths, in order. No node is locked.
    pub fn list_paths() -> [Vec<Self>; 4] {
        let list_races = |ids: &[&str]| {
            ids.iter().filter_map(|id| Challenge::with_id(id)).map(Self::Race).collect::<Vec<_>>()
        };
        [
            list_races(&["first-steps", "ones-and-twos", "1", "2", "3"]),
            [list_races(&["blue-wins", "red-wins", "got-it"]), vec![Self::First, Self::Rule]]
                .concat(),
            list_races(&["nim-7", "twenty-one", "no-two", "no-small-cards", "mind-the-gap"]),
            list_races(&["thirty-seven", "twenty-two", "thirty-one"]),
        ]
    }

    pub fn from_settings(settings: &RaceSettings) -> Option<Self> {
        match settings.mode {
            RaceMode::Play | RaceMode::Prove => {
                Challenge::any_with_setup(&settings.rules).map(Self::Race)
            }
            RaceMode::First => Some(Self::First),
            RaceMode::Rule => Some(Self::Rule),
        }
    }

    /// The first race on the map after this node.
    pub fn find_next_race(self) -> Option<&'static Challenge> {
        let mut later =
            Self::list_paths().concat().into_iter().skip_while(|&node| node != self).skip(1);
        later.find_map(|node| if let Self::Race(challenge) = node { Some(challenge) } else { None })
    }

    /// The first node with no star after the furthest node with one.
    pub fn find_suggested(device: &dyn Device) -> Option<Self> {
        let nodes = Self::list_paths().concat();
        let has_star =
            |node: &Self| node.list_stars(device).iter().any(|&(_, is_earned)| is_earned);
        let start_index = nodes.iter().rposition(has_star).map_or(0, |index| index + 1);
        nodes[start_index..].iter().chain(&nodes).copied().find(|node| !has_star(node))
    }

    /// Each available star, and whether it has been earned.
    pub fn list_stars(self, device: &dyn Device) -> Vec<(Star, bool)> {
        let challenge = match self {
            Self::Race(challenge) => challenge,
            Self::First => {
                return vec![(Star::AllCorrect, read_number(device, FIRST_KEY).is_some())];
            }
            Self::Rule => return vec![(Star::Proof, read_number(device, RULE_KEY).is_some())],
        };
        let beaten = get_beaten_strength(challenge, device);
        let has_stones = challenge.setup.check().is_ok_and(|rules| rules.total_decides());
        let proof = has_stones.then(|| (Star::Proof, is_proved(challenge, device)));
        let wins =
            [(Star::Win, beaten.is_some()), (Star::BeatPerfect, beaten == Some(Strength::Hard))];
        wins.into_iter().chain(proof).collect()
    }

    /// Once a race has been won, its next star needs the perfect opponent.
    pub fn format_route(self, device: &dyn Device) -> String {
        match self {
            Self::Race(challenge) if get_beaten_strength(challenge, device).is_some() => {
                format!("race?challenge={}&red=perfect", challenge.id)
            }
            Self::Race(challenge) => format!("race?challenge={}", challenge.id),
            Self::First => "race?task=first".into(),
            Self::Rule => "race?task=rule".into(),
        }
    }
}

/// The strongest computer that has been beaten. A win over perfect play with hints counts as medium.
pub fn get_beaten_strength(challenge: &Challenge, device: &dyn Device) -> Option<Strength> {
    let best = read_number(device, &format!("beaten/{}", challenge.id))?;
    STRENGTHS.into_iter().find(|pair| pair.0 == best).map(|pair| pair.1)
}

/// The races whose stones are shown for finding the rule, each with whether the student proved it.
/// If `is_marked`, every student gets the same races.
pub fn list_rule_examples(
    stating: &Stating,
    is_marked: bool,
    device: &dyn Device,
) -> Vec<(Game, bool)> {
    let get_max_card = |game: &Game| game.rules().cards().highest();
    let proved =
        Challenge::all().filter(|challenge| !is_marked && is_proved(challenge, device)).filter_map(
            |challenge| Some((Game::new(challenge.setup.check().ok()?, Colour::Blue), true)),
        );
    let defaults = stating.examples();
    let max_rows = defaults.len();
    let mut rows: Vec<(Game, bool)> = Vec::new();
    for (game, is_proved) in proved.chain(defaults.into_iter().map(|game| (game, false))) {
        let (hint, max_card) = (game.hint(game.first()), get_max_card(&game));
        let has_gap = matches!(hint.pattern, Pattern::Formula(_)) && hint.stones.len() > 1;
        let is_new = rows.iter().all(|row| get_max_card(&row.0) != max_card);
        if has_gap && is_new && rows.len() < max_rows {
            let index = rows.partition_point(|row| get_max_card(&row.0) < max_card);
            rows.insert(index, (game, is_proved));
        }
    }
    rows
}

pub(super) fn record_win(setup: &Setup, opponent: Strength, is_unaided: bool, device: &dyn Device) {
    if let Some((level, _)) = STRENGTHS.into_iter().find(|pair| pair.1 == opponent)
        && let Some(challenge) = Challenge::any_with_setup(setup)
    {
        let level = if is_unaided { level } else { level.min(1) };
        update_best(device, &format!("beaten/{}", challenge.id), level, u32::max);
    }
}

pub(super) fn record_task(task: &Task, setup: &Setup, is_unaided: bool, device: &dyn Device) {
    match task {
        Task::First(openings) if is_unaided && !openings.results().contains(&false) => {
            write_value(device, FIRST_KEY, "1")
        }
        Task::Prove(_) if task.is_proved() => record_proof(setup, device),
        Task::Rule(_) if task.is_proved() => write_value(device, RULE_KEY, "1"),
        Task::First(_) | Task::Prove(_) | Task::Rule(_) => {}
    }
}

pub(super) fn record_proof(setup: &Setup, device: &dyn Device) {
    if let Some(challenge) = Challenge::any_with_setup(setup) {
        write_value(device, &format!("proved/{}", challenge.id), "1");
    }
}

fn is_proved(challenge: &Challenge, device: &dyn Device) -> bool {
    read_number(device, &format!("proved/{}", challenge.id)).is_some()
}
