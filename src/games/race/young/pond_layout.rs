//! Arranges the pond's stones in rows. An index is a distance from the race's start.

use on_target_engine::race::Direction;

use crate::components::drawing::{Drawing, Point};

/// If the stones would be narrower than this, only those near the marker are shown.
const MIN_STONE_WIDTH: i32 = 44;
const MAX_STONE_WIDTH: i32 = 104;
/// The row limit when only some of the stones are shown.
const MAX_PARTIAL_ROW_COUNT: i32 = 2;

/// Rows of five or ten, so that each ends on a round number. The first row also has the start.
pub struct PondLayout {
    pub first_index: i32,
    pub last_index: i32,
    /// It is 1 if a hop passed the target, and so needs a space after the last stone. Otherwise 0.
    pub overshoot: i32,
    /// The width of a stone and its margin.
    pub stone_width: i32,
    pub row_height: i32,
    /// It is 1 if the race runs to the right, and −1 if it runs to the left.
    pub x_direction: i32,
    stones_per_row: i32,
    origin: Point,
}

impl PondLayout {
    /// If the stones up to `target_index` do not fit in `size`, it shows those near `focus_index`.
    pub fn new(
        target_index: i32,
        focus_index: i32,
        has_overshoot: bool,
        size: Point,
        direction: Direction,
    ) -> Self {
        let overshoot = i32::from(has_overshoot);
        let count_rows = |per_row: i32| (target_index + per_row - 1) / per_row;
        // A row has the stones and, above them, the mascot or an arc.
        let compute_width = |per_row: i32, row_count: i32| {
            let by_width = size.0 * 2 / (2 * (per_row + overshoot) + 3);
            by_width.min(size.1 * 2 / (3 * row_count)).min(MAX_STONE_WIDTH)
        };
        // The score penalizes each extra row.
        let compute_score = |&per_row: &i32| {
            compute_width(per_row, count_rows(per_row)) * (8 - count_rows(per_row).min(4))
        };
        let candidates = [target_index, 10, 5].map(|per_row| per_row.min(target_index));
        let best = candidates.into_iter().max_by_key(compute_score).unwrap_or(target_index);
        let fits_all =
            target_index <= 10 || compute_width(best, count_rows(best)) >= MIN_STONE_WIDTH;
        let (stones_per_row, row_count) = if fits_all {
            (best, count_rows(best))
        } else {
            let fits_ten = compute_width(10, 1) >= MIN_STONE_WIDTH.min(size.1 * 2 / 3);
            let row_count = (size.1 * 2 / (3 * MIN_STONE_WIDTH)).clamp(1, MAX_PARTIAL_ROW_COUNT);
            (if fits_ten { 10 } else { 5 }, row_count)
        };
        // The visible range advances by a row or, if there is only one row, by half of it.
        let stride = if row_count > 1 { stones_per_row } else { (stones_per_row / 2).max(1) };
        let visible_count = stones_per_row * row_count;
        let max_stride_count = ((target_index - visible_count).max(0) + stride - 1) / stride;
        let first_index = ((focus_index - 1).max(0) / stride).min(max_stride_count) * stride;
        let last_index = (first_index + visible_count).min(target_index);
        let stone_width = compute_width(stones_per_row, row_count);
        let x_direction = if direction == Direction::Up { 1 } else { -1 };
        let row_height = (size.1 / row_count).min(stone_width * 2);
        let overshoot = if last_index == target_index { overshoot } else { 0 };
        let row_width = (stones_per_row + overshoot) * stone_width;
        let origin =
            (size.0 / 2 - x_direction * row_width / 2, (size.1 - row_count * row_height) / 2);
        Self {
            first_index,
            last_index,
            overshoot,
            stone_width,
            row_height,
            x_direction,
            stones_per_row,
            origin,
        }
    }

    pub fn get_row(&self, index: i32) -> i32 {
        (index.min(self.last_index) - self.first_index - 1).max(0) / self.stones_per_row
    }

    /// Returns the first and last index of `row`.
    pub fn get_row_bounds(&self, row: i32) -> [i32; 2] {
        let first_index = self.first_index + row * self.stones_per_row;
        if row == self.get_row(self.last_index) {
            [first_index, self.last_index + self.overshoot]
        } else {
            [first_index, first_index + self.stones_per_row]
        }
    }

    pub fn get_point_in_row(&self, row: i32, index: i32) -> Point {
        let column = index - self.first_index - row * self.stones_per_row;
        (
            self.origin.0 + self.x_direction * column * self.stone_width,
            self.origin.1 + (row + 1) * self.row_height - self.stone_width * 9 / 20,
        )
    }

    pub fn get_point(&self, index: i32) -> Point {
        self.get_point_in_row(self.get_row(index), index)
    }

    /// Adds an arc for each row between the indices `from` and `to`. Returns the position for the
    /// hop's label, or `None` if no part of the hop is visible.
    pub fn add_hop(
        &self,
        drawing: &mut Drawing,
        class: &'static str,
        from: i32,
        to: i32,
    ) -> Option<Point> {
        let (from, to) = (from.max(self.first_index), to.min(self.last_index + self.overshoot));
        let width = self.stone_width;
        let height = (self.row_height - width * 6 / 5).min(width * 11 / 20).max(width / 4);
        let mut label_position = None;
        for row in (self.get_row(from + 1)..=self.get_row(to)).filter(|_| from < to) {
            let [first_index, last_index] = self.get_row_bounds(row);
            let (start_x, y) = self.get_point_in_row(row, from.max(first_index));
            let (end_x, _) = self.get_point_in_row(row, to.min(last_index));
            let (base, middle_x) = (y - width * 7 / 20, (start_x + end_x) / 2);
            drawing
                .add_curve(class, [(start_x, base), (middle_x, base - 2 * height), (end_x, base)]);
            label_position.get_or_insert((middle_x, base - height - width / 12));
        }
        label_position
    }
}
