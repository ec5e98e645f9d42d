//! Plays cards by drag and by keyboard. The components read `Drag` from context.

use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_formats::games::race::RaceMove;
use on_target_session::Input;

use super::context::RaceContext;
use crate::components::card::CardFace;
use crate::components::drag::Drag;
use crate::components::shortcuts::register_rapid_shortcuts;
use crate::i18n::get_colour_id;
use crate::platform::events::set_timeout;

/// The timeout for the second digit of a two-digit card value.
const SECOND_DIGIT_TIMEOUT_MS: u32 = 700;

/// Identifies one card in one player's hand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CardId {
    pub colour: Colour,
    pub value: u8,
}

impl CardId {
    /// Encodes the card as the `usize` that identifies an item in `Drag`.
    pub fn to_drag_index(self) -> usize {
        usize::from(self.value) * 2 + self.colour as usize
    }

    /// Decodes an `index` that [`Self::to_drag_index`] returned.
    fn from_drag_index(index: usize) -> Self {
        Self { colour: Colour::BOTH[index % 2], value: (index / 2) as u8 }
    }
}

/// The session ignores `card` if it is not playable.
pub fn play_card(race: RaceContext, card: CardId) {
    race.session().send_input(Input::from_seat(card.colour, RaceMove::Card(card.value)));
}

/// Registers the keyboard and drag listeners that play cards in `race`, and provides `Drag` as
/// context.
pub fn register_card_input(race: RaceContext) {
    register_digit_shortcuts(race);
    let on_drop = move |index| play_card(race, CardId::from_drag_index(index));
    provide_context(Drag::new(".game .table", on_drop));
}

/// Renders `children` in the panel that accepts dragged cards.
#[component]
pub fn CardDropTarget(children: Children) -> impl IntoView {
    let drag = expect_context::<Drag>();
    let get_class = move || match drag.get_active_gesture() {
        Some(gesture) if gesture.is_over_target => "panel table inviting over",
        Some(_) => "panel table inviting",
        None => "panel table",
    };

    view! { <div class=get_class data-testid="table">{children()}</div> }.into_any()
}

/// Renders a copy of the dragged card at the pointer position.
#[component]
pub fn DragPreview() -> impl IntoView {
    let drag = expect_context::<Drag>();
    let dragged_index = Memo::new(move |_| Some(drag.get_active_gesture()?.item_index));
    let format_style = move || {
        let (x, y) = drag.get_active_gesture()?.position;
        Some(format!("transform:translate({x}px,{y}px)"))
    };
    let render_preview = move || {
        let CardId { colour, value } = CardId::from_drag_index(dragged_index.get()?);
        let class = format!("lifted {}", get_colour_id(colour));
        Some(view! {
            <div class=class style=format_style aria-hidden="true">
                <div class="card"><CardFace value /></div>
            </div>
        })
    };
    render_preview.into_any()
}

/// Plays the card whose value is typed. If the hand has a two-digit card, the digit 1 is buffered
/// for [`SECOND_DIGIT_TIMEOUT_MS`].
fn register_digit_shortcuts(race: RaceContext) {
    let typed_value = RwSignal::new(None::<u8>);
    register_rapid_shortcuts(move |key| {
        let (Ok(digit), Some(_)) = (key.parse::<u8>(), race.get_human_to_play()) else {
            return false;
        };
        typed_value.set(Some(if typed_value.get() == Some(1) { 10 + digit } else { digit }));
        true
    });
    // Rerunning the effect cancels the pending timeout.
    Effect::new(move || {
        let (Some(value), Some(colour)) = (typed_value.get(), untrack(|| race.get_human_to_play()))
        else {
            return;
        };
        let is_prefix = value == 1 && race.settings().rules.hands[colour].highest() >= Some(10);
        set_timeout(if is_prefix { SECOND_DIGIT_TIMEOUT_MS } else { 0 }, move || {
            typed_value.set(None);
            play_card(race, CardId { colour, value });
        });
    });
}
