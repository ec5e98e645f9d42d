use on_target_classroom::games::Observation;
use on_target_engine::guess::marks::OVER_PAR_COST;
use on_target_formats::activity::Activity;
use on_target_formats::games::guess::GuessSettings;
use on_target_formats::lesson::LessonName;

use super::{findings, lessons};
use crate::games::guess::presenter::GuessPresenter;
use crate::i18n::format_number;
use crate::platform::intl::format_conjunction;
use crate::play::teaching::lesson_notes::LessonNotes;
use crate::play::teaching::presenter::TeachingPresenter;

impl TeachingPresenter for GuessPresenter {
    fn list_marking_rules(_: &GuessSettings) -> Vec<String> {
        vec![t!(activity_how_guess, cost = OVER_PAR_COST)]
    }

    fn format_sequence(_: &GuessSettings, guesses: &[i64]) -> Option<String> {
        let guesses: Vec<_> = guesses.iter().copied().map(format_number).collect();
        Some(t!(feedback_guesses, guesses = format_conjunction(&guesses)))
    }

    fn format_number_response(_: &GuessSettings, secret: i64) -> Option<String> {
        Some(t!(feedback_secret, secret))
    }

    fn format_observation(observation: &Observation, _: &Activity, _: usize) -> Option<String> {
        let &Observation::Guess(observation) = observation else { return None };
        Some(findings::get_observation_text(observation).into())
    }

    fn abbreviate_name(game_name: &str) -> Option<&'static str> {
        (game_name == t!(guess)).then(|| t!(guess_short))
    }

    fn get_lesson_notes(lesson: LessonName) -> Option<&'static LessonNotes> {
        match lesson {
            LessonName::Halving => Some(&lessons::HALVING),
            LessonName::BinarySearch => Some(&lessons::BINARY_SEARCH),
            _ => None,
        }
    }
}
