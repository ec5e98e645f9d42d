//! The class board's record from the first release.

use crate::games::countdown::MAX_TEAMS;

/// The key under which the first release stored the teams' scores.
pub const LEGACY_TEAM_SCORES_KEY: &str = "board/teams";

/// Parses the `value` of that record, such as `7,10,end`, into one score for each team.
pub fn parse_legacy_team_scores(value: &str) -> Vec<i32> {
    value.split(',').filter_map(|score| score.parse().ok()).take(MAX_TEAMS).collect()
}
