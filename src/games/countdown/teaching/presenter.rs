use leptos::prelude::*;
use on_target_classroom::games::Observation;
use on_target_engine::countdown::Programme;
use on_target_engine::countdown::marks::SMALL_TARGET;
use on_target_engine::worksheets::Difficulty;
use on_target_formats::activity::Activity;
use on_target_formats::games::countdown::CountdownSettings;
use on_target_formats::games::{GamePage, Sheet};
use on_target_formats::lesson::LessonName;
use on_target_formats::link::{GameLink, Query};

use super::{findings, lessons, worksheets};
use crate::components::form::FormOption;
use crate::games::countdown::presenter::CountdownPresenter;
use crate::platform::word_list::WordList;
use crate::play::teaching::lesson_notes::LessonNotes;
use crate::play::teaching::presenter::TeachingPresenter;
use crate::play::teaching::worksheet::SheetContent;

impl TeachingPresenter for CountdownPresenter {
    fn list_marking_rules(settings: &CountdownSettings) -> Vec<String> {
        match settings.programme {
            Programme::Numbers(_) => vec![
                t!(activity_how_numbers).into(),
                t!(activity_how_small_target, target = SMALL_TARGET),
            ],
            Programme::Letters(_) => vec![t!(activity_how_letters).into()],
            Programme::Conundrum(_) => vec![t!(activity_how_conundrum).into()],
            // A match cannot be a round.
            Programme::Match(_) => Vec::new(),
        }
    }

    fn format_observation(observation: &Observation, _: &Activity, _: usize) -> Option<String> {
        let Observation::Countdown(observation) = observation else { return None };
        Some(findings::format_observation(observation))
    }

    fn get_lesson_notes(lesson: LessonName) -> Option<&'static LessonNotes> {
        match lesson {
            LessonName::WordBuilding => Some(&lessons::WORD_BUILDING),
            LessonName::Brackets => Some(&lessons::BRACKETS),
            LessonName::Adjusting => Some(&lessons::ADJUSTING),
            _ => None,
        }
    }

    fn format_dealt_puzzle(link: &GameLink) -> Option<String> {
        lessons::format_dealt_puzzle(link)
    }

    fn get_page_name(page: &GamePage) -> Option<&'static str> {
        lessons::get_page_name(page)
    }

    fn list_sheet_options() -> Vec<FormOption> {
        worksheets::list_sheet_options()
    }

    fn render_sheet_settings() -> AnyView {
        worksheets::TechniqueSetting().into_any()
    }

    fn remove_hidden_sheet_settings(query: &mut Query) {
        worksheets::remove_hidden_technique(query);
    }

    fn create_sheet(
        sheet: Sheet,
        difficulty: Difficulty,
        seed: &str,
        word_list: WordList,
    ) -> Option<SheetContent> {
        let Sheet::Countdown(sheet) = sheet else { return None };
        worksheets::create_content(sheet, difficulty, seed, word_list)
    }
}
