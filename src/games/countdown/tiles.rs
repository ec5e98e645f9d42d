//! Read-only tiles.

use leptos::prelude::*;
use on_target_engine::letters::TILES;
use on_target_engine::numbers::Slot;

/// The style sheet has a font size for each digit count up to this.
const MAX_STYLED_DIGIT_COUNT: usize = 7;

/// Renders a row of `letters`.
#[component]
pub fn LetterTiles(
    #[prop(into)] letters: String,
    /// Empty slots pad the row to this length.
    #[prop(optional)]
    slot_count: usize,
) -> impl IntoView {
    let render_letter = |letter: char| view! { <Tile text=letter.to_ascii_uppercase() /> };
    let empty_slots = letters.len()..slot_count.min(TILES);

    view! {
        <div class="rack" translate="no" lang="en">
            {letters.chars().map(render_letter).collect_view()}
            {empty_slots.map(|_| view! { <span class="tile empty" /> }).collect_view()}
        </div>
    }
    .into_any()
}

/// Renders the number `tiles` of a puzzle as they were dealt.
#[component]
pub fn NumberTiles(#[prop(into)] tiles: Vec<u64>) -> impl IntoView {
    view! {
        <div class="six" translate="no">
            {tiles.iter().map(|value| view! { <Tile text=value.to_string() /> }).collect_view()}
        </div>
    }
    .into_any()
}

/// Renders one tile.
#[component]
pub fn Tile(
    #[prop(into)] text: String,
    #[prop(into, default = "tile".into())] class: String,
) -> impl IntoView {
    view! { <span class=class data-testid="tile" prop:textContent=text /> }.into_any()
}

/// Renders the target of a numbers puzzle.
#[component]
pub fn Target(value: u64) -> impl IntoView {
    view! {
        <div class="target-holder">
            <span class="unseen" prop:textContent=format!("{} ", t!(target)) />
            <span class="target" data-testid="target" prop:textContent=value.to_string() />
        </div>
    }
    .into_any()
}

pub fn format_tile_class(Slot { value, made, spent }: Slot) -> String {
    let modifier = match (spent, made) {
        (true, _) => " used",
        (false, true) => " made",
        (false, false) => "",
    };
    format!("tile{modifier} digits-{}", value.to_string().len().min(MAX_STYLED_DIGIT_COUNT))
}
