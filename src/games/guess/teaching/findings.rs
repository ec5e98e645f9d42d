use on_target_classroom::games::guess::GuessObservation;

pub fn get_observation_text(observation: GuessObservation) -> &'static str {
    match observation {
        GuessObservation::BinarySearch => t!(habit_halved),
        GuessObservation::LinearSearch => t!(habit_crept),
        GuessObservation::UnsystematicSearch => t!(habit_jumped),
        GuessObservation::AnsweredAll => t!(habit_answered_all),
        GuessObservation::GuessedExcludedNumber => t!(habit_ruled_out),
        GuessObservation::GuessedOutsideRange => t!(habit_outside),
        GuessObservation::NotANumber => t!(habit_not_a_number),
        GuessObservation::ContradictoryReply => t!(habit_contradiction),
    }
}
