//! The diagram of a fact: a number line, or a rectangle for two factors.

use leptos::prelude::*;
use on_target_engine::numbers::{Fact, Operation};

use super::techniques::format_fact;
use crate::components::diagram::Diagram;
use crate::components::drawing::{Drawing, Point};

/// More jumps than this are drawn as one.
const MAX_JUMP_COUNT: u64 = 8;
/// A side that is longer than this has no grid lines.
const MAX_GRID_LENGTH: u64 = 40;

/// Renders how `fact` leads to `goal`.
#[component]
pub fn FactDiagram(fact: Fact, goal: u64) -> impl IntoView {
    let draw = Callback::new(move |size| draw_fact(fact, goal, size));
    view! { <Diagram class="fact" description=move || format_fact(fact, goal) draw /> }
}

fn draw_fact(fact: Fact, goal: u64, size: Point) -> Drawing {
    let font_size = (size.1 / 5).min(size.0 / 20).clamp(9, 22);
    let mut drawing = Drawing::new(size, font_size);
    match fact {
        Fact::Factors(columns, rows) if fact.value() == goal => {
            add_area_model(&mut drawing, (columns, rows), size, font_size);
        }
        _ => add_number_line(&mut drawing, fact, goal, size, font_size),
    }
    drawing
}

/// `unit` is the font size.
fn add_area_model(drawing: &mut Drawing, (columns, rows): (u64, u64), size: Point, unit: i32) {
    let (max_width, max_height) = (size.0 - 6 * unit, size.1 - 2 * unit);
    let width = ((max_height as u64 * columns / rows).min(max_width as u64) as i32).max(4 * unit);
    let height = ((width as u64 * rows / columns) as i32).max(2 * unit).min(max_height);
    let (left, top) = ((size.0 - width) / 2, (size.1 - height + 3 * unit / 2) / 2);
    drawing.add_rectangle("area", (left, top), (width, height), 3);
    for column in (1..columns).filter(|_| columns <= MAX_GRID_LENGTH) {
        let x = left + (width as u64 * column / columns) as i32;
        drawing.add_line("ruling", (x, top), (x, top + height));
    }
    for row in (1..rows).filter(|_| rows <= MAX_GRID_LENGTH) {
        let y = top + (height as u64 * row / rows) as i32;
        drawing.add_line("ruling", (left, y), (left + width, y));
    }
    let (centre_x, centre_y, area) = (size.0 / 2, top + height / 2, (columns * rows) as i64);
    drawing.add_label("from", (centre_x, top - unit / 3), unit, "", columns as i64);
    drawing.add_label("from", (left - unit, centre_y + unit / 3), unit, "", rows as i64);
    drawing.add_label("goal", (centre_x, centre_y + unit / 2), unit * 3 / 2, "", area);
}

/// `unit` is the font size.
fn add_number_line(drawing: &mut Drawing, fact: Fact, goal: u64, size: Point, unit: i32) {
    let multiply = Operation::Multiply.sign();
    // The first value, the expression that gives it, and the times table that contains it.
    let (start, expression, table) = match fact {
        Fact::Start(start) => (start, None, None),
        Fact::Sum(left, right) => (left + right, Some((left, Operation::Add.sign(), right)), None),
        Fact::Quotient(left, right) => {
            (left / right, Some((left, Operation::Divide.sign(), right)), None)
        }
        Fact::Factors(left, right) => (left * right, Some((left, multiply, right)), None),
        Fact::Multiple { big, times, .. } | Fact::Split { big, times, .. } => {
            (big * times, Some((big, multiply, times)), Some((big, times)))
        }
    };
    let (min, max) = (start.min(fact.value()).min(goal), start.max(fact.value()).max(goal));
    // The adjacent multiples show why this one was chosen, unless they would dwarf the difference.
    let table = table.filter(|&(base, _)| min == max || base <= 4 * (max - min));
    let padding = table.map_or(0, |(base, _)| base);
    let (min, max) = (min.min(start.saturating_sub(padding)), max.max(start + padding));
    let margin = if table.is_some() { 3 * unit } else { size.0 / 4 };
    let y = size.1 / 2 - unit / 5;
    let to_x = |value: u64| match max - min {
        0 => size.0 / 2,
        range => margin + ((value - min) * (size.0 - 2 * margin).max(0) as u64 / range) as i32,
    };
    drawing.add_line("rail", (unit, y), (size.0 - unit, y));
    let mut add_point = |class, value: u64, expression: Option<(u64, char, u64)>| {
        let x = to_x(value);
        drawing.add_circle(class, (x, y), unit * 2 / 5);
        drawing.add_label(class, (x, y + unit * 7 / 5), unit, "", value as i64);
        if let Some((left, operator, right)) = expression {
            let position = (x, y + unit * 12 / 5);
            drawing.add_expression("", position, unit * 5 / 6, ("", left, operator, right));
        }
    };
    if let Some((base, multiplier)) = table {
        for multiplier in [multiplier - 1, multiplier + 1] {
            add_point("other", base * multiplier, Some((base, multiply, multiplier)));
        }
    }
    add_point(if start == goal { "goal" } else { "from" }, start, expression);
    if start == goal {
        return;
    }
    // The count and length of equal jumps, if the fact has them.
    let (end, jumps) = match fact {
        Fact::Split { big, times, changed } => (fact.value(), Some((big.abs_diff(changed), times))),
        _ => (goal, None),
    };
    let (start_x, end_x, goal_x) = (to_x(start), to_x(end), to_x(goal));
    let jump_count =
        jumps.map(|(count, _)| count).filter(|&count| count <= MAX_JUMP_COUNT).unwrap_or(1) as i32;
    let get_jump_x = |index: i32| start_x + (end_x - start_x) * index / jump_count;
    for index in 0..jump_count {
        let (from, to) = (get_jump_x(index), get_jump_x(index + 1));
        drawing.add_curve("jump", [(from, y), ((from + to) / 2, y - 2 * unit), (to, y)]);
    }
    let sign = if end > start { "+" } else { "−" };
    let position = ((start_x + end_x) / 2, y - unit * 7 / 5);
    match jumps {
        Some((count, length)) => {
            drawing.add_expression("goal", position, unit, (sign, count, multiply, length));
        }
        None => drawing.add_label("goal", position, unit, sign, start.abs_diff(end) as i64),
    }
    drawing.add_circle("goal", (goal_x, y), unit / 2);
    // The goal's label moves aside if it would overlap another.
    let overlaps_goal = |value: u64| (goal_x - to_x(value)).abs() <= unit * 5 / 2;
    let labelled_values = [start, start.saturating_sub(padding), start + padding];
    let position = match (labelled_values.into_iter().any(overlaps_goal), goal > start) {
        (false, _) => (goal_x, y + unit * 7 / 5),
        (true, true) => (goal_x.max(end_x) + unit * 2, y - unit / 2),
        (true, false) => (goal_x.min(end_x) - unit * 2, y - unit / 2),
    };
    drawing.add_label("goal", position, unit, "", goal as i64);
}
