//! The notes and pictures of Countdown's lessons.

use leptos::prelude::*;
use on_target_engine::countdown::Table;
use on_target_formats::games::GamePage;
use on_target_formats::games::countdown::CountdownSettings;
use on_target_formats::link::{GameLink, PuzzleSource};

use crate::i18n::format_conjunction;
use crate::play::teaching::lesson_notes::LessonNotes;
use crate::play::teaching::lesson_picture::LessonPicture;

pub static WORD_BUILDING: LessonNotes = LessonNotes {
    title: message!(word_building),
    render_picture: || render_word(&["UN", "LOCK", "ED"]),
    aim: message!(word_building_aim),
    prerequisites: message!(word_building_needs),
    stages: [
        message!(word_building_stage_1),
        message!(word_building_stage_2),
        message!(word_building_stage_3),
        message!(word_building_stage_4),
        message!(word_building_stage_5),
    ],
    questions: [
        (message!(word_building_question_1), message!(word_building_answer_1)),
        (message!(word_building_question_2), message!(word_building_answer_2)),
        (message!(word_building_question_3), message!(word_building_answer_3)),
        (message!(word_building_question_4), message!(word_building_answer_4)),
    ],
    misconceptions: [
        message!(word_building_misconception_1),
        message!(word_building_misconception_2),
    ],
    support: message!(word_building_support),
    extension: message!(word_building_extension),
    curricula: &[
        (message!(lesson_england), message!(word_building_england)),
        (message!(lesson_common_core), message!(word_building_common_core)),
    ],
};

pub static BRACKETS: LessonNotes = LessonNotes {
    title: message!(order),
    render_picture: || render_method("20", &["(", "2", "+", "3", ")", "×", "4"]),
    aim: message!(order_aim),
    prerequisites: message!(order_needs),
    stages: [
        message!(order_stage_1),
        message!(order_stage_2),
        message!(order_stage_3),
        message!(order_stage_4),
        message!(order_stage_5),
    ],
    questions: [
        (message!(order_question_1), message!(order_answer_1)),
        (message!(order_question_2), message!(order_answer_2)),
        (message!(order_question_3), message!(order_answer_3)),
        (message!(order_question_4), message!(order_answer_4)),
    ],
    misconceptions: [message!(order_misconception_1), message!(order_misconception_2)],
    support: message!(order_support),
    extension: message!(order_extension),
    curricula: &[
        (message!(lesson_england), message!(order_england)),
        (message!(lesson_singapore), message!(order_singapore)),
        (message!(lesson_common_core), message!(order_common_core)),
    ],
};

pub static ADJUSTING: LessonNotes = LessonNotes {
    title: message!(adjusting),
    render_picture: || render_method("132", &["25", "×", "5", "+", "7"]),
    aim: message!(adjusting_aim),
    prerequisites: message!(adjusting_needs),
    stages: [
        message!(adjusting_stage_1),
        message!(adjusting_stage_2),
        message!(adjusting_stage_3),
        message!(adjusting_stage_4),
        message!(adjusting_stage_5),
    ],
    questions: [
        (message!(adjusting_question_1), message!(adjusting_answer_1)),
        (message!(adjusting_question_2), message!(adjusting_answer_2)),
        (message!(adjusting_question_3), message!(adjusting_answer_3)),
        (message!(adjusting_question_4), message!(adjusting_answer_4)),
    ],
    misconceptions: [message!(adjusting_misconception_1), message!(adjusting_misconception_2)],
    support: message!(adjusting_support),
    extension: message!(adjusting_extension),
    curricula: &[
        (message!(lesson_england), message!(adjusting_england)),
        (message!(lesson_common_core), message!(adjusting_common_core)),
    ],
};

/// Formats the letters or the tiles that `link` deals, if they are the same for everyone.
pub fn format_dealt_puzzle(link: &GameLink) -> Option<String> {
    let is_given = link.get_puzzle_source() == PuzzleSource::Link;
    let seed = link.seed.as_deref().or(is_given.then_some(""))?;
    let game = link.settings::<CountdownSettings>()?.create_game(seed);
    match game.round().table() {
        Table::Letters(rack) => {
            Some(t!(lesson_rack, letters = rack.letters().to_ascii_uppercase()))
        }
        Table::Numbers(working) => {
            let (puzzle, target) = (working.puzzle(), working.puzzle().target());
            let tiles: Vec<String> = puzzle.tiles().iter().map(u64::to_string).collect();
            Some(match puzzle.signs() {
                Some(_) => t!(lesson_row, row = puzzle.row_with(&[]), target),
                None => t!(lesson_tiles, tiles = format_conjunction(&tiles), target),
            })
        }
        _ => None,
    }
}

pub fn get_page_name(page: &GamePage) -> Option<&'static str> {
    matches!(page, GamePage::Coach(_)).then(|| t!(coach_worked_example))
}

/// Renders each of `tokens` as a tile or, if it is an operator or a bracket, as plain text.
#[component]
fn TokenRow(tokens: &'static [&'static str]) -> impl IntoView {
    let render_token = |&token: &&'static str| {
        let class = token.starts_with(char::is_alphanumeric).then_some("tile");
        view! { <span class=class>{token}</span> }
    };

    view! { <div class="row" translate="no">{tokens.iter().map(render_token).collect_view()}</div> }
        .into_any()
}

fn render_word(tokens: &'static [&'static str]) -> AnyView {
    view! { <LessonPicture class="dark"><TokenRow tokens /></LessonPicture> }.into_any()
}

fn render_method(target: &'static str, tokens: &'static [&'static str]) -> AnyView {
    view! {
        <LessonPicture class="dark">
            <div><span class="target">{target}</span><TokenRow tokens /></div>
        </LessonPicture>
    }
    .into_any()
}
