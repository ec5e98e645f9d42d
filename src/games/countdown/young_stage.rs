//! The stage of Junior Numbers in the look for children who cannot read.

use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_engine::countdown::Answer;
use on_target_engine::numbers::{Puzzle, Step};

use super::numbers_stage::NumbersStage;
use super::state::use_countdown;
use crate::components::counters::{
    Background, Cell, Counter, CounterState, MAX_TEN_FRAME_COUNT, draw_ten_frames,
    draw_tens_and_ones,
};
use crate::components::diagram::Diagram;
use crate::play::demonstration::{Demonstration, DemonstrationTap};

const TAP_PAUSE_MS: u32 = 500;
/// The demonstration taps the first tile, the plus sign and the second tile.
const TAP_COUNT: usize = 3;

#[component]
pub fn YoungStage(puzzle: Puzzle, demonstration: Demonstration) -> impl IntoView {
    let state = use_countdown();
    let (first, second) = (puzzle.tiles()[0], puzzle.tiles()[1]);
    let tap_count =
        Memo::new(move |_| demonstration.count_shown_taps().map(|it| it.min(TAP_COUNT)));
    let get_current_value = move || {
        if let Some(Answer::Method(method)) = state.get_round().answer(Colour::Blue) {
            return method.value();
        }
        let demonstrated = tap_count.get().map(|count| [0, first, first, first + second][count]);
        demonstrated.or_else(|| Some(state.get_working()?.steps().last()?.result)).unwrap_or(0)
    };
    // The demonstrated step, the revealed solution, or else the child's steps.
    let render_working = move || {
        let working = state.get_working()?;
        let lines: Vec<String> = if let Some(count) = tap_count.get() {
            let parts = [first.to_string(), " + ".into(), format!("{second} = {}", first + second)];
            vec![parts[..count].concat()]
        } else if state.get_round().is_revealed() {
            return Some(view! { <RevealedSolution puzzle=working.puzzle().clone() /> }.into_any());
        } else {
            working.steps().iter().map(Step::to_string).collect()
        };
        let render_line = |line: String| view! { <span prop:textContent=line /> };
        Some(lines.into_iter().map(render_line).collect_view().into_any())
    };

    view! {
        <div class="stage">
            <TargetCounters target=puzzle.target() value=get_current_value />
            <NumbersStage puzzle />
            <div class="sums">{render_working}</div>
        </div>
    }
    .into_any()
}

pub fn list_demonstration_taps() -> Vec<DemonstrationTap> {
    let taps: [_; TAP_COUNT] = [
        (".six > :first-child", TAP_PAUSE_MS),
        (".operation", TAP_PAUSE_MS),
        (".six > :nth-child(2)", 4 * TAP_PAUSE_MS),
    ];
    taps.map(|(selector, pause_ms)| DemonstrationTap { selector: selector.into(), pause_ms }).into()
}

/// Renders `target` as empty cells, of which `value` hold counters.
#[component]
fn TargetCounters(target: u64, #[prop(into)] value: Signal<u64>) -> impl IntoView {
    let uses_rods = target as usize > MAX_TEN_FRAME_COUNT;
    let draw = Callback::new(move |size| {
        // A rod has no empty cells, so rods depict the target itself.
        let counter_count = if uses_rods { target } else { value.get() };
        let create_cell = |number: u64| {
            let (colour, background) = if number > target {
                (Colour::Red, Background::Unused)
            } else {
                (Colour::Blue, Background::Remaining)
            };
            let counter =
                Counter { colour: (!uses_rods).then_some(colour), state: CounterState::Placed };
            Cell { background, counter: (number <= counter_count).then_some(counter), label: None }
        };
        let cells: Vec<Cell> = (1..=target.div_ceil(10) * 10).map(create_cell).collect();
        if uses_rods { draw_tens_and_ones(&cells, size) } else { draw_ten_frames(&cells, size) }
    });

    view! { <Diagram class="frames" description=move || t!(young_counters, count = target) draw /> }
}

#[component]
fn RevealedSolution(puzzle: Puzzle) -> impl IntoView {
    let method = puzzle.friendliest();

    view! {
        <div>
            <span data-testid="solution" prop:textContent=method.to_string() />
            <span prop:textContent=format!(" = {}", method.value()) />
        </div>
    }
    .into_any()
}
