//! Wraps the number line into rows, and scales it to the available size.
//!
//! An index is a distance from the race's start, whichever direction the race counts in.

use on_target_engine::race::Direction;

use crate::components::drawing::Point;

const MIN_FONT_SIZE: i32 = 11;
const MAX_FONT_SIZE: i32 = 36;
/// Below this, a row's arcs would overlap the labels of the row above.
const MIN_ROW_HEIGHT: i32 = 38;

/// Maps each index of the track to a point. A row's last index is also the next row's first.
pub struct TrackLayout {
    length: i32,
    steps_per_row: i32,
    row_count: i32,
    size: Point,
    direction: Direction,
    pub row_height: i32,
    pub font_size: i32,
    pub stone_radius: i32,
    pub arc_height: i32,
    /// Each total that is a multiple of this has a label.
    pub label_interval: i32,
}

/// The part of a range of indices that lies in one row.
#[derive(Clone, Copy)]
pub struct Segment {
    pub indices: (i32, i32),
    pub from: Point,
    pub to: Point,
}

impl TrackLayout {
    pub fn new(length: i32, size: Point, direction: Direction) -> Self {
        let count_rows = |steps_per_row: i32| (length + steps_per_row - 1) / steps_per_row;
        // A row is two font sizes wide for each step, and five high.
        let compute_font_size_tenths = |steps_per_row: i32| {
            (size.0 * 10 / (2 * steps_per_row + 3))
                .min(size.1 * 2 / count_rows(steps_per_row))
                .min(MAX_FONT_SIZE * 10)
        };
        // The score penalizes each extra row and a mostly empty last row. It favours rows that end
        // on a multiple of 5.
        let compute_score = |&steps_per_row: &i32| {
            let row_count = count_rows(steps_per_row);
            let is_round = steps_per_row % 5 == 0;
            let is_ragged = (row_count * steps_per_row - length) * 3 > 2 * steps_per_row;
            let weight = 24 - row_count.min(8) + 2 * i32::from(is_round) - 6 * i32::from(is_ragged);
            let fits_height = row_count == 1 || size.1 / row_count >= MIN_ROW_HEIGHT;
            (fits_height, compute_font_size_tenths(steps_per_row) * weight)
        };
        let half_length = (length + 1) / 2;
        let candidates = [10, 15, 20, 25, 35, 50, half_length, length].map(|it| it.min(length));
        let steps_per_row = candidates.into_iter().max_by_key(compute_score).unwrap_or(length);
        let row_count = count_rows(steps_per_row);
        let font_size = (compute_font_size_tenths(steps_per_row) / 10).max(MIN_FONT_SIZE);
        let row_height = (size.1 / row_count).min(7 * font_size);
        let step_width = (size.0 - 3 * font_size) / steps_per_row;
        let stone_radius = (step_width / 2 - 1).min(row_height / 7).clamp(5, font_size * 3 / 4);
        let arc_height = (row_height - 2 * font_size - stone_radius - font_size * 3 / 4 - 4)
            .clamp(8, font_size * 5 / 2);
        let label_interval =
            [1, 2, 5].into_iter().find(|interval| step_width * interval >= 19).unwrap_or(10);
        Self {
            length,
            steps_per_row,
            row_count,
            size,
            direction,
            row_height,
            font_size,
            stone_radius,
            arc_height,
            label_interval,
        }
    }

    /// Returns each index with its point. An index that two rows share appears twice.
    pub fn list_points(&self) -> Vec<(i32, Point)> {
        let list_row = |row: i32| {
            let last_index = ((row + 1) * self.steps_per_row).min(self.length);
            (row * self.steps_per_row..last_index + 1).map(move |it| (it, self.get_point(row, it)))
        };
        (0..self.row_count).flat_map(list_row).collect()
    }

    /// Splits the range from `from_index` to `to_index` where the track wraps.
    pub fn list_segments(&self, from_index: i32, to_index: i32) -> Vec<Segment> {
        let find_segment = |row: i32| {
            let first_index = from_index.max(row * self.steps_per_row);
            let last_index = to_index.min((row + 1) * self.steps_per_row);
            let (from, to) = (self.get_point(row, first_index), self.get_point(row, last_index));
            let indices = (first_index, last_index);
            (first_index < last_index).then_some(Segment { indices, from, to })
        };
        (0..self.row_count).filter_map(find_segment).collect()
    }

    /// Returns 1 if the race runs to the right, and −1 if it runs to the left.
    pub fn get_x_direction(&self) -> i32 {
        if self.direction == Direction::Up { 1 } else { -1 }
    }

    pub fn get_step_width(&self) -> i32 {
        (self.size.0 - 3 * self.font_size) / self.steps_per_row
    }

    fn get_point(&self, row: i32, index: i32) -> Point {
        let width = self.size.0 - 3 * self.font_size;
        let column = index - row * self.steps_per_row;
        let offset = self.font_size * 3 / 2 + column * width / self.steps_per_row;
        let top = (self.size.1 - self.row_count * self.row_height) / 2;
        // Totals increase to the right, so a race that counts down runs to the left.
        let x = if self.get_x_direction() > 0 { offset } else { self.size.0 - offset };
        (x, top + (row + 1) * self.row_height - self.stone_radius - self.font_size - 6)
    }
}
