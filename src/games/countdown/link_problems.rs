//! Formats the problems that only Countdown's links have.

use on_target_engine::letters::TILES;
use on_target_formats::games::countdown::CountdownProblem as Problem;
use on_target_formats::link::LinkError;

use crate::i18n::link_errors::SettingNames;

/// Returns `None` unless `error` has a Countdown problem.
pub fn format_link_problem(error: &LinkError, names: &SettingNames) -> Option<String> {
    let problem = error.get_game_problem::<Problem>()?;
    let setting = names.format_setting(error.setting);
    let labelled = names.get_label("large").is_some();
    Some(match *problem {
        Problem::NotTiles => t!(link_not_tiles, setting),
        Problem::NotLetters(TILES) => t!(link_not_nine_letters, setting),
        Problem::NotLetters(min_count) => t!(link_not_letters, setting, fewest = min_count),
        Problem::BlockedLetters => t!(link_rude_letters, setting),
        Problem::LargeInJunior => t!(link_large_in_junior, setting),
        Problem::NeedsTooMany(tiles) => t!(link_needs_too_many, setting, tiles),
        Problem::AboveJunior(max_target) => t!(link_above_junior, setting, highest = max_target),
        Problem::TwoSmallTiles => t!(link_two_small_tiles, setting, labelled),
        Problem::SmallTilesAddUpShort => t!(link_small_tiles_short, setting, labelled),
        Problem::LargeDiffers(count) => t!(link_large_differs, setting, found = count),
        Problem::NeedsFitsNothing => t!(link_needs_fits_nothing, setting),
        Problem::TargetCannotBeMade => t!(link_target_cannot_be_made, setting),
        Problem::TilesMakeNothing => t!(link_tiles_make_nothing, setting),
        Problem::TechniqueWithOwnPuzzle => t!(link_technique_with_own_puzzle, setting),
        Problem::TechniqueTooRare => t!(link_technique_too_rare, setting),
        Problem::NoBracketsNeeded => t!(link_no_brackets_needed, setting),
        Problem::BracketsWithoutTiles => t!(link_brackets_without_tiles, setting),
        Problem::MatchAsRound => t!(link_match_as_round, setting),
        Problem::OpponentInRound => t!(link_opponent_in_round, setting),
        Problem::NameTooLong(max_length) => t!(link_name_too_long, setting, most = max_length),
        Problem::TooManyTeams(max_count) => t!(link_too_many_teams, setting, most = max_count),
    })
}
