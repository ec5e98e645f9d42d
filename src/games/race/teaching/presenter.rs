use on_target_classroom::games::Observation;
use on_target_engine::race::marks::TRIES_EARN;
use on_target_engine::worksheets::Difficulty;
use on_target_formats::activity::Activity;
use on_target_formats::games::Sheet;
use on_target_formats::games::race::{RaceMode, RaceSettings};
use on_target_formats::lesson::LessonName;
use on_target_formats::link::GameLink;

use super::{findings, lessons, worksheets};
use crate::components::form::FormOption;
use crate::games::race::presenter::RacePresenter;
use crate::i18n::format_number;
use crate::platform::intl::format_conjunction;
use crate::platform::word_list::WordList;
use crate::play::teaching::lesson_notes::LessonNotes;
use crate::play::teaching::presenter::TeachingPresenter;
use crate::play::teaching::worksheet::SheetContent;

impl TeachingPresenter for RacePresenter {
    fn list_marking_rules(settings: &RaceSettings) -> Vec<String> {
        let [_, second, third, later] = TRIES_EARN;
        match (settings.mode, settings.ask) {
            (RaceMode::Play, None) => vec![t!(activity_how_race).into()],
            (RaceMode::Play, Some(_)) => {
                vec![t!(activity_how_race).into(), t!(activity_how_sums).into()]
            }
            (RaceMode::First, _) => vec![t!(activity_how_first).into()],
            (RaceMode::Prove | RaceMode::Rule, _) => {
                vec![t!(activity_how_tries, second, third, later)]
            }
        }
    }

    fn format_sequence(settings: &RaceSettings, moves: &[i64]) -> Option<String> {
        let format_list = |format_move: fn(i64) -> String| {
            format_conjunction(&moves.iter().copied().map(format_move).collect::<Vec<_>>())
        };
        match settings.mode {
            RaceMode::First => {
                let answer = format_list(|card| t!(race_opening, second = card == 0, card));
                Some(t!(feedback_answer, answer))
            }
            _ if moves.is_empty() => None,
            RaceMode::Play => Some(t!(feedback_cards, cards = format_list(format_number))),
            RaceMode::Prove => Some(t!(feedback_stones, stones = format_list(format_number))),
            RaceMode::Rule => None,
        }
    }

    fn format_observation(
        observation: &Observation,
        activity: &Activity,
        round_index: usize,
    ) -> Option<String> {
        let Observation::Race(observation) = observation else { return None };
        Some(findings::format_observation(observation, activity, round_index))
    }

    fn format_solution(link: &GameLink) -> Option<String> {
        findings::format_solution(link)
    }

    fn get_lesson_notes(lesson: LessonName) -> Option<&'static LessonNotes> {
        match lesson {
            LessonName::SmallSteps => Some(&lessons::SMALL_STEPS),
            LessonName::NumberBonds => Some(&lessons::NUMBER_BONDS),
            LessonName::SteppingStones => Some(&lessons::STEPPING_STONES),
            LessonName::GotIt => Some(&lessons::GOT_IT),
            _ => None,
        }
    }

    fn list_sheet_options() -> Vec<FormOption> {
        worksheets::list_sheet_options()
    }

    fn create_sheet(
        sheet: Sheet,
        difficulty: Difficulty,
        seed: &str,
        _: WordList,
    ) -> Option<SheetContent> {
        (sheet == Sheet::Race).then(|| worksheets::create_content(difficulty, seed))
    }
}
