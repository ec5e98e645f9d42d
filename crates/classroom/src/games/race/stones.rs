//! The winning totals of an activity's races.

use on_target_engine::race::Game;
use on_target_formats::games::race::{RaceMode, RaceSettings};
use on_target_formats::link::GameLink;

/// The totals that win the race of `link`. `None` unless it is one race that the total alone decides.
pub fn compute_stones(link: &GameLink) -> Option<Vec<i16>> {
    let settings = get_single_race(link)?;
    let student = settings.get_viewer();
    settings.rules.total_decides().then(|| Game::new(settings.rules, student).stones(student))?
}

/// Whether the round before `round_index` is a race with different rules, in which `total` is a
/// stone other than the target. A student who lands on it may be repeating that strategy.
pub fn is_stone_of_previous_round(total: i16, rounds: &[GameLink], round_index: usize) -> bool {
    let Some([.., previous_link, link]) = rounds.get(..=round_index) else { return false };
    let (Some(previous), Some(current)) = (get_single_race(previous_link), get_single_race(link))
    else {
        return false;
    };
    previous.rules != current.rules
        && total != previous.rules.target.into()
        && compute_stones(previous_link).is_some_and(|stones| stones.contains(&total))
}

fn get_single_race(link: &GameLink) -> Option<&RaceSettings> {
    let settings = link.settings::<RaceSettings>()?;
    matches!(settings.mode, RaceMode::Play | RaceMode::Prove).then_some(settings)
}
