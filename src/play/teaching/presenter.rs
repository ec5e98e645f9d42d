use leptos::prelude::*;
use on_target_classroom::games::Observation;
use on_target_engine::worksheets::Difficulty;
use on_target_formats::activity::Activity;
use on_target_formats::games::{GamePage, Sheet};
use on_target_formats::lesson::LessonName;
use on_target_formats::link::{GameLink, Query};

use super::lesson_notes::LessonNotes;
use super::worksheet::SheetContent;
use crate::components::form::FormOption;
use crate::platform::word_list::WordList;
use crate::play::presenter::GamePresenter;

/// A game's marked rounds, findings, lessons and worksheets. A function that returns an `Option`
/// returns `None` for an argument that is another game's.
pub trait TeachingPresenter: GamePresenter {
    /// Returns the sentences that explain how a round with `settings` is marked.
    fn list_marking_rules(settings: &Self::Settings) -> Vec<String>;

    /// Formats a [`Response::Sequence`](on_target_lms::Response::Sequence) as a sentence.
    fn format_sequence(_settings: &Self::Settings, _moves: &[i64]) -> Option<String> {
        None
    }

    /// Formats a [`Response::Number`](on_target_lms::Response::Number) as a sentence.
    fn format_number_response(_settings: &Self::Settings, _number: i64) -> Option<String> {
        None
    }

    /// Describes `observation`, which was made in the round of `activity` at `round_index`.
    fn format_observation(
        observation: &Observation,
        activity: &Activity,
        round_index: usize,
    ) -> Option<String>;

    /// Formats the solution of `link`, for the teacher.
    fn format_solution(_link: &GameLink) -> Option<String> {
        None
    }

    /// Abbreviates `game_name` if it is too wide for a column of results.
    fn abbreviate_name(_game_name: &str) -> Option<&'static str> {
        None
    }

    fn get_lesson_notes(_lesson: LessonName) -> Option<&'static LessonNotes> {
        None
    }

    /// Formats the puzzle that `link` deals to a whole class, if its summary would not state it.
    fn format_dealt_puzzle(_link: &GameLink) -> Option<String> {
        None
    }

    /// Returns the name of `page`, if a lesson's plan may project it.
    fn get_page_name(_page: &GamePage) -> Option<&'static str> {
        None
    }

    /// Returns its options of a worksheet's `sheet` setting.
    fn list_sheet_options() -> Vec<FormOption> {
        Vec::new()
    }

    /// Renders the worksheet settings that only its sheets have, for the `Form` in context.
    fn render_sheet_settings() -> AnyView {
        ().into_any()
    }

    /// Removes those settings from `query` if its sheet does not have them.
    fn remove_hidden_sheet_settings(_query: &mut Query) {}

    /// It is also `None` if `sheet` needs `word_list`, and that has not loaded.
    fn create_sheet(
        _sheet: Sheet,
        _difficulty: Difficulty,
        _seed: &str,
        _word_list: WordList,
    ) -> Option<SheetContent> {
        None
    }
}
