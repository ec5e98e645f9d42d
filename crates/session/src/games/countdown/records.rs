use on_target_engine::Colour;
use on_target_engine::countdown::{Answer, Format, Game, Opponent, Programme};
use on_target_formats::daily::DailyOutcome;

use crate::device::Device;
use crate::preferences::Preference;
use crate::records::{read_number, update_best};

/// Whether the young look has yet to demonstrate the numbers round.
pub const SHOW_DEMONSTRATION: Preference = Preference::new("preference/show-numbers", true);

/// The highest score in a match played alone on this device.
pub fn get_best_match_score(programme: &Programme, device: &dyn Device) -> Option<u32> {
    read_number(device, get_match_key(programme)?)
}

pub(super) fn record_score(game: &Game, device: &dyn Device) -> DailyOutcome {
    let points = game.score(Colour::Blue);
    if let Some(key) = get_match_key(game.programme())
        && game.opponent() == Opponent::None
    {
        update_best(device, key, points, u32::max);
    }
    let is_revealed = game.round().answer(Colour::Blue) == Some(&Answer::Revealed);
    if is_revealed { DailyOutcome::Revealed } else { DailyOutcome::Points(points) }
}

fn get_match_key(programme: &Programme) -> Option<&'static str> {
    let Programme::Match(format) = programme else { return None };
    Some(match format {
        Format::Quick => "best/match-0",
        Format::Nine => "best/match-1",
        Format::Australia => "best/match-2",
        Format::Fifteen => "best/match-3",
        Format::Numbers => "best/match-4",
    })
}
