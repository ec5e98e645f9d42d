use on_target_classroom::games::race::{
    RaceMistake, RaceObservation, compute_stones, is_stone_of_previous_round,
};
use on_target_engine::race::SumSlip;
use on_target_formats::activity::Activity;
use on_target_formats::link::GameLink;

use crate::i18n::format_number;
use crate::platform::intl::format_conjunction;

pub fn format_observation(
    observation: &RaceObservation,
    activity: &Activity,
    round_index: usize,
) -> String {
    match observation {
        RaceObservation::WonWithoutMistake => t!(habit_won).into(),
        RaceObservation::WonAfterMistake => t!(habit_won_after_slip).into(),
        RaceObservation::AllSumsCorrect => t!(habit_added_well).into(),
        RaceObservation::AllOpeningsCorrect => t!(habit_all_openings).into(),
        &RaceObservation::Proved { is_first_attempt } => {
            t!(habit_proved, first_time = is_first_attempt)
        }
        RaceObservation::CorrectRule(text) => t!(habit_rule, words = text.as_str()),
        RaceObservation::Mistake(mistake) => format_mistake(mistake, activity, round_index),
    }
}

/// Lists the stones of `link`. `None` unless it is a race that has any.
pub fn format_solution(link: &GameLink) -> Option<String> {
    let stones: Vec<_> = compute_stones(link)?.into_iter().map(format_number).collect();
    (!stones.is_empty()).then(|| t!(results_stones, stones = format_conjunction(&stones)))
}

fn format_mistake(mistake: &RaceMistake, activity: &Activity, round_index: usize) -> String {
    match *mistake {
        RaceMistake::LosingMove { total, stone } => {
            let old = is_stone_of_previous_round(total, &activity.rounds, round_index);
            t!(habit_landed, on = total, stone, old)
        }
        RaceMistake::LosingFirstMove { winning_card } => t!(habit_opening, card = winning_card),
        RaceMistake::WentFirst => t!(habit_went_first).into(),
        RaceMistake::WentSecond => t!(habit_went_second).into(),
        RaceMistake::WrongOpeningCard => t!(habit_wrong_opening).into(),
        RaceMistake::Sum(slip) => get_sum_mistake_text(slip).into(),
        RaceMistake::NotAStone(total) => t!(habit_not_a_stone, total),
        RaceMistake::MissedStone(stone) => t!(habit_missed_stone, stone),
        RaceMistake::WrongRule(ref text) => t!(habit_wrong_rule, words = text.as_str()),
        RaceMistake::NotANumber => t!(habit_not_a_number).into(),
        RaceMistake::GaveUp => t!(habit_gave_up).into(),
    }
}

fn get_sum_mistake_text(slip: SumSlip) -> &'static str {
    match slip {
        SumSlip::CountedTheStart => t!(habit_counted_the_start),
        SumSlip::OutByOne => t!(habit_out_by_one),
        SumSlip::WrongWay => t!(habit_wrong_way),
        SumSlip::Copied => t!(habit_copied),
        SumSlip::SwappedDigits => t!(habit_swapped_digits),
        SumSlip::OutByTen => t!(habit_out_by_ten),
        SumSlip::Other => t!(habit_wrong_sum),
    }
}
