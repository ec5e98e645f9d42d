use on_target_classroom::games::countdown::{CountdownMistake, CountdownObservation};

use crate::games::countdown::techniques::get_technique_name;

pub fn format_observation(observation: &CountdownObservation) -> String {
    match observation {
        CountdownObservation::Method(method) => format!("{method} = {}", method.value()),
        CountdownObservation::Word(word) => t!(habit_word, word = word.as_str()),
        &CountdownObservation::Technique(technique) => get_technique_name(technique).into(),
        CountdownObservation::FoundBestAnswer => t!(habit_best).into(),
        CountdownObservation::Mistake(mistake) => format_mistake(mistake),
    }
}

fn format_mistake(mistake: &CountdownMistake) -> String {
    match mistake {
        CountdownMistake::NotANumber => t!(habit_not_a_number).into(),
        CountdownMistake::BelowOne => t!(habit_below_one).into(),
        CountdownMistake::NotWhole => t!(habit_not_whole).into(),
        CountdownMistake::NotATile => t!(habit_not_a_tile).into(),
        CountdownMistake::UsedTooOften => t!(habit_too_often).into(),
        CountdownMistake::Arithmetic => t!(habit_arithmetic).into(),
        CountdownMistake::Notation => t!(habit_notation).into(),
        CountdownMistake::Brackets => t!(habit_brackets).into(),
        CountdownMistake::NotAsDeclared => t!(habit_not_as_declared).into(),
        CountdownMistake::NotAWord(word) => {
            t!(habit_not_a_word, known = !word.is_empty(), word = word.as_str())
        }
        CountdownMistake::SuboptimalAnswer => t!(habit_fell_short).into(),
        CountdownMistake::GaveUp => t!(habit_gave_up).into(),
        CountdownMistake::NoAnswer => t!(habit_no_answer).into(),
    }
}
