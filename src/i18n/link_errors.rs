//! Formats why a link, or the settings in a form, are invalid.

use on_target_formats::activity::MAX_ROUNDS;
use on_target_formats::link::{LinkError, MAX_CLOCK_SECONDS, MAX_LINK_LENGTH, Problem};

use super::format::format_disjunction;

/// Formats a problem that only one game has. Returns `None` for any other problem.
pub type GameProblemFormatter = fn(&LinkError, &SettingNames) -> Option<String>;

/// What the reader knows each setting as: the label of its control, or else its name in links.
#[derive(Clone, Default)]
pub struct SettingNames {
    labels: Vec<(String, &'static str)>,
}

impl SettingNames {
    pub fn set_label(&mut self, setting: &str, label: &'static str) {
        self.labels.retain(|(other_setting, _)| other_setting != setting);
        self.labels.push((setting.into(), label));
    }

    pub fn get_label(&self, setting: &str) -> Option<&'static str> {
        self.labels.iter().find(|(name, _)| name == setting).map(|(_, label)| *label)
    }

    /// Returns the quoted name of `setting`, for use in a sentence.
    pub fn format_setting(&self, setting: &str) -> String {
        t!(link_setting, name = self.get_label(setting).unwrap_or(setting))
    }
}

pub fn format_link_error(
    error: &LinkError,
    names: &SettingNames,
    format_game_problem: GameProblemFormatter,
) -> String {
    let name = |setting| names.format_setting(setting);
    let setting = name(error.setting);
    match error.problem {
        Problem::OverEscaped => t!(link_over_escaped, setting),
        Problem::GivenTwice => t!(link_given_twice, setting),
        Problem::TooLong(most) => t!(link_too_long, setting, most),
        Problem::NotBetween(lowest, highest) => t!(link_not_between, setting, lowest, highest),
        Problem::NotAmong(ref keywords) => {
            let keywords: Vec<String> = keywords.iter().map(|&keyword| keyword.into()).collect();
            t!(link_not_among, setting, choices = format_disjunction(&keywords))
        }
        Problem::Conflicts(others) => {
            let others: Vec<String> = others.iter().map(|other| name(other)).collect();
            t!(link_clashes, setting, others = format_disjunction(&others))
        }
        Problem::NotBelow(other, value) => t!(link_not_below, setting, other = name(other), value),
        Problem::NotAbove(other, value) => t!(link_not_above, setting, other = name(other), value),
        Problem::NotAClock => t!(link_not_a_clock, setting, most = MAX_CLOCK_SECONDS.to_string()),
        Problem::TooBigForYoung(highest) => t!(link_too_big_for_young, setting, highest),
        Problem::CorruptPacking => t!(link_damaged_packing).into(),
        Problem::NotAnActivity => t!(link_not_an_activity).into(),
        Problem::NoRounds => t!(link_no_rounds, setting, most = MAX_ROUNDS),
        Problem::TooManyRounds => t!(link_too_many_rounds, setting, most = MAX_ROUNDS),
        Problem::RoundsTooLong => t!(link_rounds_too_long, setting, most = MAX_LINK_LENGTH),
        Problem::RoundIsNoGame(number) => t!(link_round_is_no_game, setting, number),
        Problem::InRound(number, ref cause) => {
            let problem = format_link_error(cause, &SettingNames::default(), format_game_problem);
            t!(link_in_round, setting, number, problem)
        }
        Problem::Game(_) => format_game_problem(error, names).unwrap_or_default(),
    }
}
