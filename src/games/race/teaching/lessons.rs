//! The notes and pictures of the race's lessons.

use leptos::prelude::*;

use crate::components::drawing::Drawing;
use crate::play::teaching::lesson_notes::LessonNotes;
use crate::play::teaching::lesson_picture::render_drawing;

pub static SMALL_STEPS: LessonNotes = LessonNotes {
    title: message!(small_steps),
    render_picture: || render_hops(&[6, 8, 9, 10], &[]),
    aim: message!(small_steps_aim),
    prerequisites: message!(small_steps_needs),
    stages: [
        message!(small_steps_stage_1),
        message!(small_steps_stage_2),
        message!(small_steps_stage_3),
        message!(small_steps_stage_4),
        message!(small_steps_stage_5),
    ],
    questions: [
        (message!(small_steps_question_1), message!(small_steps_answer_1)),
        (message!(small_steps_question_2), message!(small_steps_answer_2)),
        (message!(small_steps_question_3), message!(small_steps_answer_3)),
        (message!(small_steps_question_4), message!(small_steps_answer_4)),
    ],
    misconceptions: [message!(small_steps_misconception_1), message!(small_steps_misconception_2)],
    support: message!(small_steps_support),
    extension: message!(small_steps_extension),
    curricula: &[
        (message!(lesson_england), message!(small_steps_england)),
        (message!(lesson_singapore), message!(small_steps_singapore)),
        (message!(lesson_common_core), message!(small_steps_common_core)),
    ],
};

pub static NUMBER_BONDS: LessonNotes = LessonNotes {
    title: message!(number_bonds),
    render_picture: || render_drawing("bond", &draw_ten_frame),
    aim: message!(number_bonds_aim),
    prerequisites: message!(number_bonds_needs),
    stages: [
        message!(number_bonds_stage_1),
        message!(number_bonds_stage_2),
        message!(number_bonds_stage_3),
        message!(number_bonds_stage_4),
        message!(number_bonds_stage_5),
    ],
    questions: [
        (message!(number_bonds_question_1), message!(number_bonds_answer_1)),
        (message!(number_bonds_question_2), message!(number_bonds_answer_2)),
        (message!(number_bonds_question_3), message!(number_bonds_answer_3)),
        (message!(number_bonds_question_4), message!(number_bonds_answer_4)),
    ],
    misconceptions: [
        message!(number_bonds_misconception_1),
        message!(number_bonds_misconception_2),
    ],
    support: message!(number_bonds_support),
    extension: message!(number_bonds_extension),
    curricula: &[
        (message!(lesson_england), message!(number_bonds_england)),
        (message!(lesson_singapore), message!(number_bonds_singapore)),
        (message!(lesson_common_core), message!(number_bonds_common_core)),
    ],
};

pub static STEPPING_STONES: LessonNotes = LessonNotes {
    title: message!(stepping_stones),
    render_picture: || render_hops(&[8, 10, 14, 19, 20], &[8, 14, 20]),
    aim: message!(stepping_stones_aim),
    prerequisites: message!(stepping_stones_needs),
    stages: [
        message!(stepping_stones_stage_1),
        message!(stepping_stones_stage_2),
        message!(stepping_stones_stage_3),
        message!(stepping_stones_stage_4),
        message!(stepping_stones_stage_5),
    ],
    questions: [
        (message!(stepping_stones_question_1), message!(stepping_stones_answer_1)),
        (message!(stepping_stones_question_2), message!(stepping_stones_answer_2)),
        (message!(stepping_stones_question_3), message!(stepping_stones_answer_3)),
        (message!(stepping_stones_question_4), message!(stepping_stones_answer_4)),
    ],
    misconceptions: [
        message!(stepping_stones_misconception_1),
        message!(stepping_stones_misconception_2),
    ],
    support: message!(stepping_stones_support),
    extension: message!(stepping_stones_extension),
    curricula: &[
        (message!(lesson_england), message!(stepping_stones_england)),
        (message!(lesson_common_core), message!(stepping_stones_common_core)),
    ],
};

pub static GOT_IT: LessonNotes = LessonNotes {
    title: message!(got_it),
    render_picture: || render_hops(&[13, 14, 18, 21, 23], &[13, 18, 23]),
    aim: message!(got_it_aim),
    prerequisites: message!(got_it_needs),
    stages: [
        message!(got_it_stage_1),
        message!(got_it_stage_2),
        message!(got_it_stage_3),
        message!(got_it_stage_4),
        message!(got_it_stage_5),
    ],
    questions: [
        (message!(got_it_question_1), message!(got_it_answer_1)),
        (message!(got_it_question_2), message!(got_it_answer_2)),
        (message!(got_it_question_3), message!(got_it_answer_3)),
        (message!(got_it_question_4), message!(got_it_answer_4)),
    ],
    misconceptions: [message!(got_it_misconception_1), message!(got_it_misconception_2)],
    support: message!(got_it_support),
    extension: message!(got_it_extension),
    curricula: &[
        (message!(lesson_england), message!(got_it_england)),
        (message!(lesson_singapore), message!(got_it_singapore)),
        (message!(lesson_common_core), message!(got_it_common_core)),
    ],
};

fn render_hops(totals: &[i32], stones: &[i32]) -> AnyView {
    render_drawing("track", &|drawing| draw_hops(drawing, totals, stones))
}

/// Draws the end of a race, in which Red and Blue alternately reach `totals` and Blue wins.
fn draw_hops(drawing: &mut Drawing, totals: &[i32], stones: &[i32]) {
    let &[first, .., last] = totals else { return };
    let to_point = |total: i32| (20 + (total - first) * 160 / (last - first), 60);
    let classes = [("rail blue", "arc blue"), ("rail red", "arc red")].into_iter().cycle();
    for (hop, (rail_class, arc_class)) in totals.windows(2).rev().zip(classes) {
        let (start, end) = (to_point(hop[0]), to_point(hop[1]));
        let middle_x = (start.0 + end.0) / 2;
        drawing.add_line(rail_class, start, end);
        drawing.add_curve(arc_class, [(start.0, 54), (middle_x, 16), (end.0, 54)]);
        drawing.add_label(arc_class, (middle_x, 28), 15, "+", (hop[1] - hop[0]).into());
    }
    drawing.add_dots("dot", &(first..=last).map(to_point).collect::<Vec<_>>(), 3);
    for &stone in stones {
        drawing.add_circle("stone", to_point(stone), 7);
    }
    for total in (first..=last).filter(|total| stones.contains(total) || last - first < 5) {
        drawing.add_label("bold", (to_point(total).0, 86), 15, "", total.into());
    }
}

/// Draws seven blue counters and three red ones.
fn draw_ten_frame(drawing: &mut Drawing) {
    for index in 0..10 {
        let (x, y) = (20 + index % 5 * 32, 18 + index / 5 * 32);
        drawing.add_rectangle("", (x, y), (32, 32), 0);
        if index < 7 {
            drawing.add_circle("blue", (x + 16, y + 16), 11);
        } else {
            drawing.add_diamond("red", (x + 16, y + 16), 12);
        }
    }
}
