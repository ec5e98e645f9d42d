//! A diagram with one bar for each guess, which shows the range that remained when it was made.

use leptos::prelude::*;
use on_target_engine::guess::{Range, Reply, Turn};

use super::wording::format_turn;
use crate::components::diagram::Diagram;
use crate::components::drawing::{Drawing, Point};
use crate::i18n::format_number;

const MARGIN: i32 = 20;
/// The height of the last bar, which shows the current range, with its labels.
const CURRENT_BAR_HEIGHT: i32 = 55;
const MIN_ROW_HEIGHT: i32 = 29;
const MAX_ROW_HEIGHT: i32 = 46;

/// Maps the numbers of `range` to x coordinates in a drawing of `width`.
#[derive(Clone, Copy)]
struct Axis {
    range: Range,
    width: i32,
}

impl Axis {
    fn compute_x(self, value: i64) -> i32 {
        let length = self.range.to() - self.range.from();
        let offset = (value - self.range.from()).clamp(0, length);
        MARGIN + (offset * i64::from(self.width - 2 * MARGIN) / length.max(1)) as i32
    }

    /// Returns the nearest centre to `x` at which a label of `half_width` is inside the drawing.
    fn clamp_label(self, x: i32, half_width: i32) -> i32 {
        x.min(self.width - half_width).max(half_width)
    }

    fn draw_bar(self, drawing: &mut Drawing, classes: [&'static str; 2], range: Range, y: i32) {
        let [track_class, range_class] = classes;
        drawing.add_line(track_class, (MARGIN, y), (self.width - MARGIN, y));
        let (start, end) = (self.compute_x(range.from()), self.compute_x(range.to()));
        drawing.add_line(range_class, (start, y), (end, y));
    }
}

/// Renders the bars for `turns` of a game that started with `range`.
#[component]
pub fn RangeBars(range: Range, #[prop(into)] turns: Signal<Vec<Turn>>) -> impl IntoView {
    let description = move || {
        let format_reply = |turn| t!(guess_reply_spoken, reply = format_turn(turn));
        let turns = turns.get();
        t!(guess_bars, replies = turns.iter().map(format_reply).collect::<Vec<_>>().join(" "))
    };
    let draw = Callback::new(move |size| draw_bars(range, &turns.get(), size));

    view! { <Diagram class="bars" description draw /> }
}

fn draw_bars(range: Range, turns: &[Turn], size: Point) -> Drawing {
    // In a large space, it is drawn smaller and scaled up, provided that six rows still fit.
    let min_height = CURRENT_BAR_HEIGHT + MIN_ROW_HEIGHT * 6;
    let zoom_percent = (size.0 * 100 / 360).min(size.1 * 100 / min_height).clamp(100, 200);
    let (width, height) = (size.0 * 100 / zoom_percent, size.1 * 100 / zoom_percent);
    // If the rows do not fit, the oldest are omitted and the axis narrows to the others.
    let rows_height = height - CURRENT_BAR_HEIGHT;
    let max_row_count = (rows_height / MIN_ROW_HEIGHT).max(0) as usize;
    let visible_turns = &turns[turns.len().saturating_sub(max_row_count)..];
    let first_turn = visible_turns.first().or(turns.last());
    let axis = Axis { range: first_turn.map_or(range, |turn| turn.before), width };
    let row_count = visible_turns.len() as i32;
    let row_height = (rows_height / row_count.max(1)).min(MAX_ROW_HEIGHT);
    let top = (rows_height - row_height * row_count) / 2;

    let mut drawing = Drawing::new((width, height), 14);
    for (turn, row_number) in visible_turns.iter().zip(1..) {
        draw_turn(&mut drawing, axis, turn, top + row_height * row_number - 7);
    }
    let remaining = turns.last().map_or(range, Turn::after);
    draw_remaining_range(&mut drawing, axis, remaining, top + row_height * row_count + 19);
    drawing
}

fn draw_turn(drawing: &mut Drawing, axis: Axis, turn: &Turn, y: i32) {
    axis.draw_bar(drawing, ["trough", "was"], turn.before, y);
    let x = axis.compute_x(turn.guess);
    drawing.add_circle(if turn.reply == Reply::Correct { "stone" } else { "marker" }, (x, y), 6);
    let label_x = axis.clamp_label(x, 5 * count_characters(turn.guess));
    drawing.add_label("bold", (label_x, y - 9), 13, "", turn.guess);
}

fn draw_remaining_range(drawing: &mut Drawing, axis: Axis, remaining: Range, y: i32) {
    axis.draw_bar(drawing, ["trough thick", "now thick"], remaining, y);
    let (start, end) = (axis.compute_x(remaining.from()), axis.compute_x(remaining.to()));
    // The labels of the two bounds are moved apart until they do not overlap.
    let half_width =
        6 * count_characters(remaining.from()).max(count_characters(remaining.to())) + 3;
    let offset = if remaining.count() == 1 { 0 } else { ((end - start) / 2).max(half_width) };
    let centre = axis.clamp_label((start + end) / 2, (offset + half_width).min(axis.width / 2));
    let labels = [
        (axis.clamp_label(centre - offset, half_width), remaining.from()),
        (axis.clamp_label(centre + offset, half_width), remaining.to()),
    ];
    for &(x, value) in &labels[..remaining.count().min(2) as usize] {
        drawing.add_label("now", (x, y + 31), 18, "", value);
    }
    for value in [axis.range.from(), axis.range.to()] {
        let x = axis.clamp_label(axis.compute_x(value), half_width);
        if labels.iter().all(|(label_x, _)| (label_x - x).abs() > 2 * half_width) {
            drawing.add_label("", (x, y + 31), 14, "", value);
        }
    }
}

fn count_characters(value: i64) -> i32 {
    format_number(value).chars().count() as i32
}
