use on_target_engine::race::{Direction, MOST_COMBINATIONS};
use on_target_formats::games::race::RaceProblem;
use on_target_formats::link::LinkError;

use crate::i18n::link_errors::SettingNames;

/// Formats `error` if its problem is a [`RaceProblem`].
pub fn format_link_problem(error: &LinkError, names: &SettingNames) -> Option<String> {
    let problem = error.get_game_problem::<RaceProblem>()?;
    let setting = names.format_setting(error.setting);
    Some(match *problem {
        RaceProblem::NotAHand => t!(link_not_a_hand, setting),
        RaceProblem::NoCards => t!(link_no_cards, setting),
        RaceProblem::StartPastTarget(direction, target) => {
            t!(link_start_past_target, setting, target, up = direction == Direction::Up)
        }
        RaceProblem::TargetBehindStart(direction, start) => {
            t!(link_target_behind_start, setting, start, up = direction == Direction::Up)
        }
        RaceProblem::DeckTooLarge => t!(link_deck_too_large, setting, most = MOST_COMBINATIONS),
        RaceProblem::NothingToProve => t!(link_nothing_to_prove, setting),
        RaceProblem::NotOneStudent => {
            t!(link_not_one_pupil, setting, other = names.format_setting("blue"))
        }
    })
}
