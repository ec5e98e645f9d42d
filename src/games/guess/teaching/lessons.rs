//! The notes and pictures of the guessing game's lessons.

use crate::components::drawing::Drawing;
use crate::play::teaching::lesson_notes::LessonNotes;
use crate::play::teaching::lesson_picture::render_drawing;

pub static HALVING: LessonNotes = LessonNotes {
    title: message!(halving),
    render_picture: || render_drawing("bars", &draw_halving_bars),
    aim: message!(halving_aim),
    prerequisites: message!(halving_needs),
    stages: [
        message!(halving_stage_1),
        message!(halving_stage_2),
        message!(halving_stage_3),
        message!(halving_stage_4),
        message!(halving_stage_5),
    ],
    questions: [
        (message!(halving_question_1), message!(halving_answer_1)),
        (message!(halving_question_2), message!(halving_answer_2)),
        (message!(halving_question_3), message!(halving_answer_3)),
        (message!(halving_question_4), message!(halving_answer_4)),
    ],
    misconceptions: [message!(halving_misconception_1), message!(halving_misconception_2)],
    support: message!(halving_support),
    extension: message!(halving_extension),
    curricula: &[
        (message!(lesson_england), message!(halving_england)),
        (message!(lesson_common_core), message!(halving_common_core)),
    ],
};

pub static BINARY_SEARCH: LessonNotes = LessonNotes {
    title: message!(binary_search),
    render_picture: || render_drawing("bars", &draw_search_tree),
    aim: message!(binary_search_aim),
    prerequisites: message!(binary_search_needs),
    stages: [
        message!(binary_search_stage_1),
        message!(binary_search_stage_2),
        message!(binary_search_stage_3),
        message!(binary_search_stage_4),
        message!(binary_search_stage_5),
    ],
    questions: [
        (message!(binary_search_question_1), message!(binary_search_answer_1)),
        (message!(binary_search_question_2), message!(binary_search_answer_2)),
        (message!(binary_search_question_3), message!(binary_search_answer_3)),
        (message!(binary_search_question_4), message!(binary_search_answer_4)),
    ],
    misconceptions: [
        message!(binary_search_misconception_1),
        message!(binary_search_misconception_2),
    ],
    support: message!(binary_search_support),
    extension: message!(binary_search_extension),
    curricula: &[(message!(lesson_england), message!(binary_search_england))],
};

fn draw_halving_bars(drawing: &mut Drawing) {
    for (y, start, end) in [(20, 20, 180), (40, 100, 180), (60, 100, 140), (80, 120, 140)] {
        drawing.add_line("was", (start, y), (end, y));
        drawing.add_circle("marker", ((start + end) / 2, y), 6);
    }
}

/// Draws the decision tree of a binary search of 1 to 7.
fn draw_search_tree(drawing: &mut Drawing) {
    let to_point = |number: i32| (4 + 24 * number, 80 - 30 * number.trailing_zeros() as i32);
    for (parent, child) in [(4, 2), (4, 6), (2, 1), (2, 3), (6, 5), (6, 7)] {
        drawing.add_line("branch", to_point(parent), to_point(child));
    }
    for number in 1..=7 {
        let (x, y) = to_point(number);
        drawing.add_circle(if number == 5 { "stone" } else { "branch" }, (x, y), 11);
        drawing.add_label("bold", (x, y + 5), 14, "", number.into());
    }
}
