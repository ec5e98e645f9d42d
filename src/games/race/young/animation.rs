//! The position that the pictures show. It lags a few hops behind a card that was just played, and
//! follows the demonstration while that runs.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_engine::race::{Game, Question, Way};
use on_target_session::games::race::{HOP_MS, SHOW_DEMONSTRATION, create_demonstration};

use crate::games::race::card_input::CardId;
use crate::games::race::context::RaceContext;
use crate::games::race::hand::format_card_selector;
use crate::platform::events::set_timeout;
use crate::play::demonstration::{Demonstration, DemonstrationTap};

/// How long the demonstration pauses after the hops of a card.
const CARD_PAUSE_MS: u32 = 500;
const FINAL_PAUSE_MS: u32 = 3 * CARD_PAUSE_MS;

#[derive(Clone, Copy)]
pub struct Animation {
    pub race: RaceContext,
    pub demonstration: Demonstration,
    pub position: Memo<Arc<Game>>,
    /// The index of the stone that the mascot has reached.
    pub marker_index: RwSignal<i32>,
}

/// The method that the help for a wrong answer suggests.
pub struct HelpPath {
    pub question: Question,
    pub method: Way,
    /// The stones that it passes through.
    pub indices: Vec<i32>,
}

impl Animation {
    pub fn new(race: RaceContext) -> Self {
        let frames = StoredValue::new(Vec::new());
        let demonstration = Demonstration::new(race.session(), SHOW_DEMONSTRATION, &|| {
            frames.set_value(create_demonstration(&race.get_position(), race.get_viewer()));
            frames.read_value().iter().skip(1).filter_map(|it| create_tap(race, it)).collect()
        });
        let position = Memo::new(move |_| {
            let tap_count = demonstration.count_shown_taps();
            let frame = tap_count.and_then(|count| frames.read_value().get(count).cloned());
            frame.map_or_else(|| race.get_position(), Arc::new)
        });
        let animation = Self { race, demonstration, position, marker_index: RwSignal::new(0) };
        animation.start_marker();
        animation
    }

    /// Returns the distance of `total` from the start.
    pub fn to_index(self, total: i16) -> i32 {
        self.race.settings().rules.travelled_to(total).into()
    }

    pub fn get_help_path(self) -> Option<HelpPath> {
        let position = self.position.get();
        let (question, method) = (position.question()?, position.help()?.way);
        let indices = question.stops(method).into_iter().map(|it| self.to_index(it)).collect();
        Some(HelpPath { question, method, indices })
    }

    /// Moves the marker forward to the total one stone at a time, and backward at once.
    fn start_marker(self) {
        let total_index = Memo::new(move |_| self.to_index(self.position.get().total()));
        self.marker_index.set(total_index.get_untracked());
        Effect::new(move |was_hopping: Option<bool>| {
            // A card that is played during the previous card's hops skips the rest of them.
            let last_hop = self.position.get_untracked().hops().pop();
            let min_index = last_hop.map_or(0, |hop| self.to_index(hop.from));
            let (index, total_index) = (self.marker_index.get(), total_index.get());
            let is_hopping = index < total_index;
            if index != total_index {
                let delay_ms = if is_hopping && was_hopping == Some(true) { HOP_MS } else { 0 };
                let next_index = total_index.min(index.max(min_index) + 1);
                set_timeout(delay_ms, move || self.marker_index.set(next_index));
            }
            is_hopping
        });
    }
}

/// Returns the tap that plays the last card of `position`.
fn create_tap(race: RaceContext, position: &Game) -> Option<DemonstrationTap> {
    let hop = position.hops().pop()?;
    let pause_ms = if position.outcome().is_some() { FINAL_PAUSE_MS } else { CARD_PAUSE_MS };
    Some(DemonstrationTap {
        selector: format_card_selector(race, CardId { colour: hop.colour, value: hop.card }),
        pause_ms: HOP_MS * u32::from(hop.card) + pause_ms,
    })
}
