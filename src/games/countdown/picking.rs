//! The stage while the tiles are being chosen.

use leptos::prelude::*;
use on_target_engine::countdown::{Kind, Move, Phase, Table};
use on_target_engine::letters::{Picks, Pile, TILES, VOWELS};
use on_target_engine::numbers::Deal;

use super::prompts::format_prompt;
use super::state::{CountdownState, use_countdown};
use super::tiles::LetterTiles;
use crate::components::button::{Appearance, Button};
use crate::components::press::PressBehavior;
use crate::components::shortcuts::{register_rapid_shortcuts, register_shortcuts};
use crate::components::word_list::WordListStatus;

#[component]
pub fn TilePicker() -> impl IntoView {
    let state = use_countdown();
    let round = state.get_round();
    let is_human = matches!(round.phase(), Phase::Picking(colour) if !round.is_computer(colour));
    let prompt = view! { <p class="prompt picking" prop:textContent=format_prompt(state) /> };
    let render_picks = move || {
        let letters = get_picks(state).letters().to_owned();
        view! { <LetterTiles letters slot_count=TILES /> }
    };

    match round.kind() {
        Kind::Conundrum => view! {
            <LetterTiles letters="" slot_count=TILES />
            <WordListStatus />
            <Show when=move || !state.session.error_message.read().is_empty()>
                <Button
                    label=t!(countdown_another_conundrum)
                    is_focus_fallback=true
                    on_click=move || state.play_move(Move::Pass)
                />
            </Show>
        }
        .into_any(),
        Kind::Numbers => view! { {prompt} {is_human.then(LargeCountPicker)} }.into_any(),
        Kind::Letters => view! { {prompt} {render_picks} {is_human.then(LetterPicker)} }.into_any(),
    }
}

/// Renders the choice of how many large numbers to deal.
#[component]
fn LargeCountPicker() -> impl IntoView {
    let state = use_countdown();
    let deal_numbers = move |large_count| state.play_move(Move::Large(large_count));
    register_shortcuts(move |key| key.parse().map(deal_numbers).is_ok());
    let render_button = move |large_count: u32| {
        view! {
            <Button
                label=t!(countdown_large, large = large_count)
                appearance=Appearance::Custom
                class="tile"
                is_focus_fallback=true
                on_click=move || deal_numbers(large_count)
            >
                <span>{large_count.to_string()}</span>
            </Button>
        }
    };
    let allowed_counts = Deal::LARGE.filter(|&count| state.get_game().allows_large(count));

    view! {
        <div class="six" translate="no">{allowed_counts.map(render_button).collect_view()}</div>
        <p class="soft">{t!(countdown_large_are)}</p>
    }
    .into_any()
}

/// Renders the buttons that deal one letter, and those that deal all of them at once.
#[component]
fn LetterPicker() -> impl IntoView {
    let state = use_countdown();
    let pick_letter = move |pile| state.play_move(Move::Pick(pile));
    register_rapid_shortcuts(move |key| {
        match key {
            "v" => pick_letter(Pile::Vowel),
            "c" => pick_letter(Pile::Consonant),
            _ => return false,
        }
        true
    });
    let render_pile = move |label: &'static str, pile| {
        view! {
            <Button
                label
                class="pile"
                press_behavior=PressBehavior::Rapid
                is_focus_fallback=true
                is_disabled=move || !get_picks(state).allows(pile)
                on_click=move || pick_letter(pile)
            />
        }
    };
    let render_vowel_count = move |vowels: usize| {
        let on_click = move || state.play_move(Move::Vowels(vowels));
        view! { <Button label=t!(countdown_vowels, vowels) class="on-stage" on_click /> }
    };

    view! {
        <div class="row">
            {render_pile(t!(countdown_vowel), Pile::Vowel)}
            {render_pile(t!(countdown_consonant), Pile::Consonant)}
        </div>
        <div class="row wrap at-once">
            <Show when=move || get_picks(state).letters().is_empty()>
                <span class="soft">{t!(countdown_at_once)}</span>
                {VOWELS.map(render_vowel_count).collect_view()}
            </Show>
        </div>
    }
    .into_any()
}

fn get_picks(state: CountdownState) -> Picks {
    match state.get_round().table() {
        Table::Picks(picks) => picks.clone(),
        _ => Picks::new(),
    }
}
