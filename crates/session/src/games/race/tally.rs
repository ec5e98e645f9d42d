//! The races won by each of two people. It has its own record, so no change to a game affects it.

use on_target_engine::{ByColour, Colour};
use on_target_formats::games::race::RaceSettings;
use on_target_formats::link::{GameLink, Query};
use on_target_formats::save::compute_fingerprint;

use crate::device::Device;
use crate::preferences::get_player_name;
use crate::records::{read_record, write_record};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub wins: ByColour<u32>,
    /// It was counted under other names, so the current players may want a new one.
    pub has_other_players: bool,
    /// The wins that were last cleared, until the next race ends.
    cleared_wins: ByColour<u32>,
    key: String,
    players_fingerprint: String,
}

impl Tally {
    /// `None` unless `link` is a race between two people. Each set of rules has its own tally.
    pub fn load(link: &GameLink, device: &dyn Device) -> Option<Self> {
        let settings = link.settings().copied().filter(RaceSettings::has_two_humans)?;
        let settings = RaceSettings { first: None, show_total: true, ask: None, ..settings };
        let key = format!("tally/{}", GameLink::new(settings));
        let fields = read_record(device, &key).unwrap_or_default();
        let get_count = |name| fields.get(name).and_then(|count| count.parse().ok()).unwrap_or(0);
        let wins = ByColour { blue: get_count("blue"), red: get_count("red") };
        let current_players = compute_players_fingerprint(device);
        let stored_players = fields.get("players").filter(|_| wins != ByColour::default());
        let players = stored_players.unwrap_or(&current_players);
        Some(Self {
            wins,
            has_other_players: players != current_players,
            cleared_wins: ByColour {
                blue: get_count("cleared-blue"),
                red: get_count("cleared-red"),
            },
            key,
            players_fingerprint: players.into(),
        })
    }

    pub fn clear(self, device: &dyn Device) {
        Self { wins: ByColour::default(), cleared_wins: self.wins, ..self }
            .assign_to_current_players(device);
    }

    pub fn may_undo_clear(&self) -> bool {
        self.cleared_wins != ByColour::default()
    }

    pub fn undo_clear(self, device: &dyn Device) {
        if self.may_undo_clear() {
            Self { wins: self.cleared_wins, cleared_wins: ByColour::default(), ..self }
                .assign_to_current_players(device);
        }
    }

    /// For when the same two people have changed their names.
    pub fn assign_to_current_players(self, device: &dyn Device) {
        Self { players_fingerprint: compute_players_fingerprint(device), ..self }.save(device);
    }

    /// Returns whether `link` has a tally and `wins` changed it.
    pub(super) fn add_wins(link: &GameLink, wins: ByColour<u32>, device: &dyn Device) -> bool {
        let tally = Self::load(link, device).filter(|_| wins != ByColour::default());
        let Some(mut tally) = tally else { return false };
        for colour in Colour::BOTH {
            tally.wins[colour] = tally.wins[colour].saturating_add(wins[colour]);
        }
        tally.cleared_wins = ByColour::default();
        tally.save(device);
        true
    }

    fn save(self, device: &dyn Device) {
        let mut fields = Query::default();
        fields.push("blue", &self.wins.blue.to_string());
        fields.push("red", &self.wins.red.to_string());
        if self.may_undo_clear() {
            fields.push("cleared-blue", &self.cleared_wins.blue.to_string());
            fields.push("cleared-red", &self.cleared_wins.red.to_string());
        }
        fields.push("players", &self.players_fingerprint);
        write_record(device, &self.key, fields);
    }
}

fn compute_players_fingerprint(device: &dyn Device) -> String {
    let [blue, red] =
        Colour::BOTH.map(|colour| get_player_name(colour, device).unwrap_or_default());
    compute_fingerprint(&format!("{blue}\n{red}"))
}
