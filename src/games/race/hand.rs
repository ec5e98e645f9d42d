//! Components for the players' hands. Call `register_card_input` before mounting them.

use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_engine::race::Game;
use on_target_formats::games::race::Player;

use super::card_input::{CardId, play_card};
use super::context::{RaceContext, use_race};
use super::hint_text::get_hinted_card;
use super::narration::describe_outcome;
use super::text::Span;
use super::wording::{get_hand_label, get_strength_id};
use crate::components::card::{CardFace, format_number_word};
use crate::components::drag::Drag;
use crate::components::press::PressBehavior;
use crate::i18n::{get_colour_id, get_colour_name};
use crate::platform::focus::handle_arrow_keys;

/// A hand with more cards than this uses the compact layout.
const MAX_REGULAR_HAND_SIZE: usize = 7;

/// Renders more content for a card's face. It takes the card and the highest value in its hand.
pub type CardDecorator = fn(CardId, u8) -> AnyView;

/// All that varies in a card's button. A move changes it for few of the cards.
#[derive(Clone, Copy, PartialEq)]
struct CardState {
    appearance_class: &'static str,
    is_last_played: bool,
    is_playable: bool,
    is_focus_fallback: bool,
    /// It is `None` if the deck is unlimited.
    remaining_copies: Option<u8>,
}

/// Renders the opponent's hand, which is rotated in face-to-face mode.
#[component]
pub fn OpponentHand(#[prop(optional)] decorate_card: Option<CardDecorator>) -> impl IntoView {
    let race = use_race();

    view! {
        <div class=move || if race.is_face_to_face() { "far facing" } else { "far" }>
            <PlayerHand colour=race.get_viewer().other() nostrip:decorate_card=decorate_card />
        </div>
    }
    .into_any()
}

/// Renders the name, status and cards of the player with `colour`.
#[component]
pub fn PlayerHand(
    colour: Colour,
    #[prop(optional)] decorate_card: Option<CardDecorator>,
) -> impl IntoView {
    let race = use_race();
    let hand = race.settings().rules.hands[colour];
    let format_class = move || {
        [
            "hand ",
            get_colour_id(colour),
            if hand.len() > MAX_REGULAR_HAND_SIZE { " many" } else { "" },
            if race.settings().is_human(colour) { "" } else { " computer" },
            if is_current_player(race, colour) { " turn" } else { "" },
            if race.has_question() { " waiting" } else { "" },
        ]
        .concat()
    };
    let render_card =
        |value| view! { <CardButton card=CardId { colour, value } decorate_card /> }.into_any();

    view! {
        <div class=format_class style=format!("--across:{}", hand.len().div_ceil(2))>
            <PlayerStatus colour />
            <div
                class="cards"
                role="group"
                aria-label=get_hand_label(colour)
                on:keydown=handle_arrow_keys
            >
                {hand.iter().map(render_card).collect_view()}
            </div>
        </div>
    }
    .into_any()
}

/// Returns the CSS selector of the button of `card`.
pub fn format_card_selector(race: RaceContext, card: CardId) -> String {
    let hand = race.settings().rules.hands[card.colour];
    let child_number = hand.iter().take_while(|&value| value <= card.value).count();
    format!(".hand.{} .card:nth-child({child_number})", get_colour_id(card.colour))
}

/// Renders the name and turn status of the player with `colour`.
#[component]
fn PlayerStatus(colour: Colour) -> impl IntoView {
    let race = use_race();
    let render_content = move || {
        let summary = format_opponent_summary(race, colour);
        view! {
            <div class="name" translate="no"><Span text=race.get_player_name(colour) /></div>
            <Span class="status" text=format_player_status(race, colour) />
            {summary.map(|text| view! { <Span class="across" text /> })}
        }
    };

    view! { <div class="who">{render_content}</div> }.into_any()
}

/// Renders a button that plays `card` on a click, or on a drag to `CardDropTarget`.
#[component]
fn CardButton(card: CardId, decorate_card: Option<CardDecorator>) -> impl IntoView {
    let (race, drag) = (use_race(), expect_context::<Drag>());
    let (CardId { colour, value }, settings) = (card, race.settings());
    // `Drag` notifies on every `pointermove`. This memo notifies only at drag start and end.
    let is_dragged = Memo::new(move |_| {
        drag.get_active_gesture().is_some_and(|it| it.item_index == card.to_drag_index())
    });
    let state = Memo::new(move |_| compute_card_state(race, card, is_dragged.get()));
    let format_class = move || {
        let CardState { appearance_class, is_last_played, .. } = state.get();
        ["card", appearance_class, if is_last_played { " just-played" } else { "" }].concat()
    };
    let max_value = settings.rules.hands[colour].highest().unwrap_or(value);
    let copy_count = settings.rules.copies.map(|_| {
        let format_count = move || format!(" ×{}", state.get().remaining_copies.unwrap_or(0));
        view! { <span class="left" prop:textContent=format_count /> }
    });

    view! {
        <button
            type="button"
            class=format_class
            tabindex=if settings.is_human(colour) { "0" } else { "-1" }
            aria-label=move || format_card_label(card, state.get().remaining_copies)
            // `disabled` would remove focus from the button during the opponent's turn.
            aria-disabled=move || (!state.get().is_playable).then_some("true")
            data-testid=format!("card-{}-{value}", get_colour_id(colour))
            data-press=PressBehavior::Draggable.to_attribute()
            data-next=move || state.get().is_focus_fallback.then_some("")
            on:pointerdown=move |event| {
                if state.get_untracked().is_playable {
                    drag.start_gesture(card.to_drag_index(), &event);
                }
            }
            on:click=move |_| play_card(race, card)
        >
            <CardFace value />
            {decorate_card.map(|decorate_card| decorate_card(card, max_value))}
            {copy_count}
        </button>
    }
    .into_any()
}

fn compute_card_state(race: RaceContext, card: CardId, is_dragged: bool) -> CardState {
    let (position, hinted_card) = (race.get_position(), get_hinted_card(race));
    let is_illegal = position.turn() == card.colour && !position.playable().contains(card.value);
    let is_playable = race.get_human_to_play() == Some(card.colour) && !is_illegal;
    let is_hinted = is_playable && hinted_card == Some(card.value);
    let remaining_copies = position.copies_left(card.value);
    let appearance_class = if is_dragged {
        " slot"
    } else if remaining_copies == Some(0) || (is_illegal && !race.is_over()) {
        " barred"
    } else if is_hinted {
        " advised"
    } else {
        ""
    };
    let is_default_card = card.colour == race.get_viewer()
        && position.rules().hands[card.colour].lowest() == Some(card.value);
    let is_preferred = if hinted_card.is_some() { is_hinted } else { is_default_card };
    CardState {
        appearance_class,
        is_last_played: is_last_played_card(&position, card),
        is_playable,
        is_focus_fallback: is_preferred && !race.has_question(),
        remaining_copies,
    }
}

/// Returns whether `race` is in progress and the player with `colour` moves next.
fn is_current_player(race: RaceContext, colour: Colour) -> bool {
    !race.is_over() && race.get_position().turn() == colour
}

/// Returns whether `card` is the most recent move, including one whose sum is unanswered.
fn is_last_played_card(position: &Game, card: CardId) -> bool {
    let is_owners_turn = position.turn() == card.colour;
    match position.held_card() {
        Some(pending_value) => is_owners_turn && pending_value == card.value,
        None => !is_owners_turn && position.cards().last() == Some(&card.value),
    }
}

/// Returns the status text of the player with `colour`. It is empty for an inactive human player.
fn format_player_status(race: RaceContext, colour: Colour) -> String {
    match (race.settings().players[colour], is_current_player(race, colour)) {
        (Player::Computer(_), true) => t!(race_thinking).into(),
        (Player::Computer(strength), false) => {
            t!(race_computer, strength = get_strength_id(strength))
        }
        (Player::Human, true) if race.session().is_clock_expired() => t!(race_time_to_play).into(),
        (Player::Human, true) => t!(race_your_turn).into(),
        (Player::Human, false) => String::new(),
    }
}

/// Returns the outcome or the visible total if `colour` is the opponent in face-to-face mode, who
/// sees the table upside down.
fn format_opponent_summary(race: RaceContext, colour: Colour) -> Option<String> {
    if colour == race.get_viewer() || !race.is_face_to_face() {
        return None;
    }
    let total =
        race.shows_total().then(|| t!(race_total_across, total = race.get_position().total()));
    describe_outcome(race).map(|outcome| outcome.headline).or(total)
}

/// Returns the accessible name of `card`. `remaining_copies` is `None` if the deck is unlimited.
fn format_card_label(card: CardId, remaining_copies: Option<u8>) -> String {
    let (colour, word) = (get_colour_name(card.colour), format_number_word(card.value));
    match remaining_copies {
        Some(count) => t!(race_card_in_deck, colour, card = card.value, word, left = count),
        None => t!(race_card, colour, card = card.value, word),
    }
}
