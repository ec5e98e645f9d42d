//! Draws numbers as countable objects: dots, ten frames, and tens and ones.

use leptos::prelude::*;
use on_target_engine::Colour;

use super::diagram::Decoration;
use super::drawing::{Drawing, Point};

/// Above this count, ten frames would be too small to count, so each ten is drawn as a rod.
pub const MAX_TEN_FRAME_COUNT: usize = 30;
const MAX_DOT_COUNT: u64 = 20;
const MAX_DRAWN_COUNT: u64 = 100;
const MAX_CELL_SIZE: i32 = 84;

/// One cell of a ten frame.
#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub background: Background,
    pub counter: Option<Counter>,
    /// The number that is written on it.
    pub label: Option<i16>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Background {
    #[default]
    Plain,
    /// The cell is between the total and the target.
    Remaining,
    /// The cell is past the end of the game.
    Unused,
}

#[derive(Clone, Copy)]
pub struct Counter {
    /// It is `None` for a counter of the starting total.
    pub colour: Option<Colour>,
    pub state: CounterState,
}

#[derive(Clone, Copy, PartialEq)]
pub enum CounterState {
    Placed,
    /// It is about to be placed or removed.
    Pending,
    Removed,
}

impl Cell {
    fn has_state(&self, state: CounterState) -> bool {
        self.counter.is_some_and(|counter| counter.state == state)
    }
}

/// Renders `count` dots in rows of five, sized for a set whose largest has `max_count`. Red's dots
/// are diamonds.
#[component]
pub fn Dots(count: u64, max_count: u64, colour: Colour) -> impl IntoView {
    let (tens, ones) = match count {
        ..=MAX_DOT_COUNT => (0, count as i32),
        _ if count <= MAX_DRAWN_COUNT => (count as i32 / 10, count as i32 % 10),
        _ => (0, 0),
    };
    let (column_count, top) = (max_count.clamp(3, 5) as i32, tens * 7);
    let row_count = (ones + 4) / 5;
    let height = (top + row_count * 20 + i32::from(row_count > 2) * 6).max(20);
    let mut drawing = Drawing::new((column_count * 20, height), 20);
    (0..tens).for_each(|index| drawing.add_rectangle("rod", (2, index * 7), (96, 5), 2));
    let left = (column_count - ones.min(column_count)) * 10;
    for index in 0..ones {
        let centre = (left + index % 5 * 20 + 10, top + index / 5 * 20 + index / 10 * 6 + 10);
        match colour {
            Colour::Blue => drawing.add_circle("", centre, 8),
            Colour::Red => drawing.add_diamond("", centre, 8),
        }
    }

    view! { <Decoration class="dots" svg=drawing.to_markup() /> }
}

/// Draws `cells` as ten frames, in the number of columns that makes them largest within `size`.
pub fn draw_ten_frames(cells: &[Cell], size: Point) -> Drawing {
    let frame_count = cells.len().div_ceil(10).max(1) as i32;
    // In thirds of a cell, with one third between frames.
    let get_extent =
        |columns: i32| (columns * 16 - 1, (frame_count + columns - 1) / columns * 7 - 1);
    let get_cell_size = |columns: i32| {
        let (width, height) = get_extent(columns);
        (3 * (size.0 - 6) / width).min(3 * (size.1 - 6) / height)
    };
    let columns = (1..=frame_count).max_by_key(|&columns| get_cell_size(columns)).unwrap_or(1);
    let cell_size = get_cell_size(columns).clamp(6, MAX_CELL_SIZE);
    let (width, height) = get_extent(columns);
    let origin = ((size.0 - width * cell_size / 3) / 2, (size.1 - height * cell_size / 3) / 2);
    let mut drawing = Drawing::new(size, cell_size / 2);
    for (frame_cells, index) in cells.chunks(10).zip(0..) {
        let left = origin.0 + index % columns * 16 * cell_size / 3;
        let top = origin.1 + index / columns * 7 * cell_size / 3;
        add_ten_frame(&mut drawing, frame_cells, (left, top), cell_size);
    }
    drawing
}

/// Draws a rod for each full ten of `cells`, and a ten frame for the ones.
pub fn draw_tens_and_ones(cells: &[Cell], size: Point) -> Drawing {
    let tens = cells.iter().take_while(|cell| cell.has_state(CounterState::Placed)).count() / 10;
    let last_pending = cells.iter().rposition(|cell| cell.has_state(CounterState::Pending));
    let needed_frames = last_pending.map_or(1, |index| index / 10 + 1 - tens.min(index / 10));
    let (max_tens, frame_count) = (cells.len() as i32 / 10, needed_frames.min(2) as i32);
    // A rod is one and a half cubes wide, and a frame's cell two and a half.
    let cube_size = ((size.1 - 6) / 10).min(2 * (size.0 - 6) / (3 * max_tens + 26)).max(3);
    let cell_size = (cube_size * 7 / 3).min((size.1 - 6) * 3 / 13);
    let rods_width = 3 * cube_size * tens as i32 / 2;
    let origin = ((size.0 - rods_width - 5 * cell_size) / 2, (size.1 - 10 * cube_size) / 2);
    let mut drawing = Drawing::new(size, cell_size / 2);
    for (cell, index) in cells[..tens * 10].iter().zip(0..) {
        let left = origin.0 + index / 10 * 3 * cube_size / 2;
        let top = origin.1 + (9 - index % 10) * cube_size;
        let colour = cell.counter.and_then(|counter| counter.colour);
        let class = select_class(colour, ["cube blue", "cube red", "cube"]);
        drawing.add_rectangle(class, (left, top), (cube_size, cube_size), 1);
    }
    for (frame_cells, index) in cells[tens * 10..].chunks(10).zip(0..frame_count) {
        let top = (size.1 - (7 * frame_count - 1) * cell_size / 3) / 2 + index * 7 * cell_size / 3;
        add_ten_frame(&mut drawing, frame_cells, (origin.0 + rods_width, top), cell_size);
    }
    drawing
}

fn add_ten_frame(drawing: &mut Drawing, cells: &[Cell], (left, top): Point, size: i32) {
    for index in 0..10 {
        let unused_cell = Cell { background: Background::Unused, ..Cell::default() };
        let cell = cells.get(index as usize).copied().unwrap_or(unused_cell);
        let (x, y) = (left + index % 5 * size, top + index / 5 * size);
        let class = match cell.background {
            Background::Plain => "cell",
            Background::Remaining => "cell to-go",
            Background::Unused => "cell spare",
        };
        drawing.add_rectangle(class, (x, y), (size, size), 0);
        let centre = (x + size / 2, y + size / 2);
        match cell.counter {
            Some(counter) if counter.colour == Some(Colour::Red) => {
                drawing.add_diamond(get_counter_class(counter), centre, size * 3 / 8);
            }
            Some(counter) => drawing.add_circle(get_counter_class(counter), centre, size / 3),
            None => {}
        }
        if cell.has_state(CounterState::Removed) {
            let (near, far) = (size / 6, size * 5 / 6);
            drawing.add_line("strike", (x + near, y + far), (x + far, y + near));
        }
        if let Some(label) = cell.label {
            let position = (centre.0, centre.1 + size / 7);
            drawing.add_label("count", position, size * 2 / 5, "", label.into());
        }
    }
    drawing.add_rectangle("frame", (left, top), (5 * size, 2 * size), size / 10);
}

fn get_counter_class(counter: Counter) -> &'static str {
    let classes = match counter.state {
        CounterState::Placed => ["counter blue", "counter red", "counter"],
        CounterState::Pending => ["outline pending blue", "outline pending red", "outline pending"],
        CounterState::Removed => ["outline blue", "outline red", "outline"],
    };
    select_class(counter.colour, classes)
}

fn select_class(colour: Option<Colour>, [blue, red, neutral]: [&'static str; 3]) -> &'static str {
    match colour {
        Some(Colour::Blue) => blue,
        Some(Colour::Red) => red,
        None => neutral,
    }
}
