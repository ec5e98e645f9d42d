use leptos::prelude::*;
use on_target_engine::race::{Ask, Direction, Hop, Way};

use super::animation::Animation;
use crate::components::counters::{
    Background, Cell, Counter, CounterState, MAX_TEN_FRAME_COUNT, draw_ten_frames,
    draw_tens_and_ones,
};
use crate::components::diagram::Diagram;

/// Renders the total as counters, each in the colour of the player who added or removed it.
#[component]
pub fn TotalCounters(animation: Animation) -> impl IntoView {
    let (race, rules) = (animation.race, animation.race.settings().rules);
    let is_large = usize::from(rules.start.max(rules.target)) > MAX_TEN_FRAME_COUNT;
    let draw_cells = if is_large { draw_tens_and_ones } else { draw_ten_frames };

    view! {
        <Diagram
            class="frames"
            description=move || t!(young_counters, count = race.get_position().total().max(0))
            draw=Callback::new(move |size| draw_cells(&list_cells(animation), size))
        />
    }
}

fn list_cells(animation: Animation) -> Vec<Cell> {
    let (position, marker_index) = (animation.position.get(), animation.marker_index.get());
    let (rules, hops) = (position.rules(), position.hops());
    let counts_up = rules.direction == Direction::Up;
    let (start, target_index) = (i32::from(rules.start), i32::from(rules.length()));
    let max_total = start.max(rules.target.into());
    let total_index = animation.to_index(position.total());
    let pending_index = total_index + i32::from(position.held_card().unwrap_or(0));
    let counting_path =
        animation.get_help_path().filter(|path| matches!(path.method, Way::Count | Way::Told));
    let create_cell = |number: i32| {
        // The index on the track at which this counter is added or removed.
        let index = if counts_up { number - start } else { start + 1 - number };
        let covers_index = |hop: &&Hop| {
            (animation.to_index(hop.from) + 1..=animation.to_index(hop.to)).contains(&index)
        };
        let counter = match hops.iter().find(covers_index).filter(|_| index <= marker_index) {
            Some(hop) if counts_up => Some((Some(hop.colour), CounterState::Placed)),
            Some(hop) => Some((Some(hop.colour), CounterState::Removed)),
            None if (total_index + 1..=pending_index).contains(&index) => {
                Some((Some(position.turn()), CounterState::Pending))
            }
            None => (number <= start).then_some((None, CounterState::Placed)),
        };
        let background = match index {
            _ if number > max_total => Background::Unused,
            _ if (marker_index + 1..=target_index).contains(&index) => Background::Remaining,
            _ => Background::Plain,
        };
        let label = counting_path.as_ref().and_then(|path| {
            // The last number of the count is the answer, which the student must supply.
            let last_index = *path.indices.last()? - i32::from(path.method != Way::Told);
            let value = match path.question.ask {
                Ask::Total => rules.total_after(index as u8),
                Ask::Left => (index - total_index) as i16,
            };
            (total_index + 1..=last_index).contains(&index).then_some(value)
        });
        Cell {
            background,
            counter: counter.map(|(colour, state)| Counter { colour, state }),
            label,
        }
    };
    let max_number = max_total.max(if counts_up { start + pending_index } else { 0 });
    (1..=(max_number + 9) / 10 * 10).map(create_cell).collect()
}
