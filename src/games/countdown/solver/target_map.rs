//! Every three-digit target, coloured by the number of tiles that it needs.

use std::fmt::Write as _;
use std::ops::RangeInclusive;

use leptos::prelude::*;
use on_target_engine::numbers::{Operations, Puzzle};
use on_target_formats::games::countdown::parse_tiles;
use on_target_formats::link::Query;
use web_sys::MouseEvent;

use crate::components::control_flow::Keyed;
use crate::components::form::use_form;
use crate::i18n::join_sentences;
use crate::platform::events::{get_target_element, set_timeout};
use crate::platform::frame::scroll_to_top;

const TARGETS: RangeInclusive<u64> = 100..=999;
/// The map is slow to lay out, so it waits until the solutions are painted and typing pauses.
const MOUNT_DELAY_MS: u32 = 150;
/// The tile count that stands for an unreachable target.
const UNREACHABLE: usize = 0;

/// Renders the map for the tiles in `query` after a delay, if they are valid.
#[component]
pub fn DeferredTargetMap(query: Query) -> impl IntoView {
    let is_due = RwSignal::new(false);
    set_timeout(MOUNT_DELAY_MS, move || is_due.set(true));
    let render_map = move |is_due: bool| {
        let tiles = parse_tiles(&query).ok()?.filter(|_| is_due)?;
        let puzzle = Puzzle::new(&tiles, 1, Operations::All).ok()?;
        Some(view! { <TargetMap puzzle /> })
    };

    view! { <Keyed value=move || is_due.get() children=render_map /> }
}

/// Renders the map for the tiles of `puzzle`. A click on a cell sets the form's target.
#[component]
fn TargetMap(puzzle: Puzzle) -> impl IntoView {
    let form = use_form();
    let reach = puzzle.reach(*TARGETS.end());
    let (mut cells, mut target_counts) = (String::new(), [0_u32; 7]);
    for target in TARGETS {
        let tile_count = reach.fewest_tiles(target).map_or(UNREACHABLE, |count| count as usize);
        target_counts[tile_count] += 1;
        _ = write!(cells, r#"<span class="needs-{tile_count}">{target}</span>"#);
    }
    let summary = t!(solver_reach, count = target_counts[1..].iter().sum::<u32>());
    let render_key = |tile_count: usize| {
        let text = t!(solver_key, needs = tile_count, targets = target_counts[tile_count]);
        view! { <span class=format!("tag needs-{tile_count}")>{text}</span> }
    };
    let keys = (1..target_counts.len()).chain([UNREACHABLE]);
    let keys = keys.filter(|&tile_count| target_counts[tile_count] > 0).map(render_key);
    let select_target = move |event: MouseEvent| {
        let text = get_target_element(&event).and_then(|cell| cell.text_content());
        if let Some(target) = text.filter(|text| text.len() == 3) {
            form.query.write().set("target", &target);
            scroll_to_top();
        }
    };

    view! {
        <div class="panel stack">
            <h2>{t!(solver_every_target)}</h2>
            <p>{join_sentences(&[&summary, t!(solver_tap)])}</p>
            <div class="row wrap">{keys.collect_view()}</div>
            <div
                class="target-map"
                role="img"
                aria-label=summary.clone()
                translate="no"
                data-testid="target-map"
                inner_html=cells
                on:click=select_target
            />
        </div>
    }
    .into_any()
}
