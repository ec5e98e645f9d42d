//! The tiles of a letters round or a conundrum. A click on a tile types its letter, so the
//! session's text is the only record of the word.

use leptos::prelude::*;
use on_target_engine::countdown::Table;
use on_target_engine::letters::{Rack, TILES, folded};
use on_target_engine::{Colour, SeededRng};
use on_target_session::{Device, UiInput};

use super::state::{CountdownState, use_countdown};
use super::wording::spell_letters;
use crate::components::announcer::{Announcer, use_announcer};
use crate::components::button::{Appearance, Button, format_aria_boolean};
use crate::components::control_flow::Keyed;
use crate::components::icon::Glyph;
use crate::platform::device::use_device;
use crate::platform::focus::handle_arrow_keys;

#[derive(Clone, Copy)]
struct WordBuilder {
    state: CountdownState,
    announcer: Announcer,
    rack: RwSignal<Rack>,
    clicked_indices: RwSignal<Vec<usize>>,
    /// The tiles that spell the word, in order. Among equal letters, clicked tiles come first.
    used_indices: Memo<Vec<usize>>,
}

impl WordBuilder {
    fn new(rack: Rack) -> Self {
        let state = use_countdown();
        let (rack, clicked_indices) = (RwSignal::new(rack), RwSignal::new(Vec::new()));
        let used_indices = Memo::new(move |_| {
            let (letters, mut used) = (Vec::from_iter(rack.read().letters().chars()), Vec::new());
            for letter in get_displayed_word(state).chars() {
                let mut candidates = clicked_indices.get().into_iter().chain(0..letters.len());
                let is_match =
                    |index: &usize| letters.get(*index) == Some(&letter) && !used.contains(index);
                used.extend(candidates.find(is_match));
            }
            used
        });
        Self { state, announcer: use_announcer(), rack, clicked_indices, used_indices }
    }

    /// Returns the letter at `index` of the rack, in upper case.
    fn get_letter(self, index: usize) -> char {
        self.rack.read().letters().chars().nth(index).unwrap_or(' ').to_ascii_uppercase()
    }

    fn toggle_tile(self, index: usize) {
        let mut indices = self.used_indices.get();
        if indices.contains(&index) {
            indices.retain(|&other| other != index);
        } else {
            indices.push(index);
        }
        self.set_word(indices);
    }

    fn set_word(self, indices: Vec<usize>) {
        let session = self.state.session;
        let word = indices.iter().map(|&index| self.get_letter(index)).collect();
        session.send_input(UiInput::SetText(word));
        session.clear_error_message();
        self.clicked_indices.set(indices);
        let text = session.text.get();
        let is_masked = self.state.word_list.must_mask_word(&text);
        self.announcer.announce(&if is_masked { String::new() } else { spell_letters(&text) });
    }

    fn shuffle_rack(self, seed: &str) {
        let shuffled = self.rack.read().shuffled(&mut SeededRng::new(seed, "shuffle"));
        self.announcer.announce(&spell_letters(shuffled.letters()));
        self.clicked_indices.set(Vec::new());
        self.rack.set(shuffled);
    }
}

/// Renders `rack`, the word that is built from it, and the buttons that shuffle and clear.
#[component]
pub fn LettersStage(rack: Rack) -> impl IntoView {
    let (state, device, tile_count) = (use_countdown(), use_device(), rack.letters().len());
    let builder = WordBuilder::new(rack);
    let is_masked = Memo::new(move |_| is_word_masked(state));

    view! {
        <div
            class="rack"
            role="group"
            aria-label=t!(countdown_letters)
            translate="no"
            on:keydown=handle_arrow_keys
        >
            {(0..tile_count).map(|index| view! { <RackTile builder index /> }).collect_view()}
        </div>
        <div class="rack built" translate="no">
            <For each=move || 0..builder.used_indices.read().len() key=|it| *it let:position>
                <WordTile builder position is_masked />
            </For>
        </div>
        <div class="row at-once">
            <Show when=move || !state.is_round_over()>
                <Button
                    label=t!(countdown_shuffle)
                    icon=Glyph::SHUFFLE
                    class="on-stage"
                    is_disabled=move || state.are_tiles_hidden()
                    on_click=move || builder.shuffle_rack(&device.generate_seed())
                />
                <Button
                    label=t!(countdown_clear)
                    icon=Glyph::DELETE
                    class="on-stage"
                    on_click=move || builder.set_word(Vec::new())
                />
            </Show>
        </div>
    }
    .into_any()
}

/// Renders why the tiles differ from what was typed or linked, while they do.
#[component]
pub fn RackNote() -> impl IntoView {
    let state = use_countdown();
    let get_note = move || {
        if is_word_masked(state) {
            Some(t!(countdown_masked))
        } else {
            state.get_game().programme().was_reordered().then(|| t!(countdown_reordered))
        }
    };
    let render_note = |note: &'static str| {
        view! { <div class="soft"><span data-testid="rack-note">{note}</span></div> }
    };

    view! { <Keyed value=get_note let:note>{note.map(render_note)}</Keyed> }
}

#[component]
fn RackTile(builder: WordBuilder, index: usize) -> impl IntoView {
    let state = builder.state;
    let is_used = move || builder.used_indices.read().contains(&index);
    let get_text = move || {
        String::from(if state.are_tiles_hidden() { '?' } else { builder.get_letter(index) })
    };

    view! {
        <button
            type="button"
            class="tile"
            class:used=is_used
            translate="no"
            lang="en"
            aria-pressed=move || format_aria_boolean(is_used())
            aria-disabled=move || (!state.may_answer()).then_some("true")
            data-testid="tile"
            prop:textContent=get_text
            on:click=move |_| _ = state.may_answer().then(|| builder.toggle_tile(index))
        />
    }
    .into_any()
}

/// Renders the letter at `position` of the word. A click removes it.
#[component]
fn WordTile(builder: WordBuilder, position: usize, is_masked: Memo<bool>) -> impl IntoView {
    let get_tile_index = move || builder.used_indices.read().get(position).copied();
    let get_text = move || {
        let letter = get_tile_index().map_or(' ', |index| builder.get_letter(index));
        String::from(if is_masked.get() { '•' } else { letter })
    };

    view! {
        <Button
            label=move || t!(countdown_put_back, letter = get_text())
            appearance=Appearance::Custom
            class="tile made"
            is_disabled=move || !builder.state.may_answer()
            on_click=move || _ = get_tile_index().map(|index| builder.toggle_tile(index))
        >
            <span prop:textContent=get_text />
        </Button>
    }
}

fn is_word_masked(state: CountdownState) -> bool {
    let mut unused_letters = match state.get_round().table() {
        _ if state.is_round_over() => return false,
        Table::Letters(rack) => rack.letters().to_owned(),
        Table::Conundrum(conundrum) => conundrum.scramble().letters().to_owned(),
        Table::Empty | Table::Picks(_) | Table::Numbers(_) => return false,
    };
    // The tiles omit letters that the rack lacks, so they can spell a blocked word when the text
    // does not.
    let mut tile_word = get_displayed_word(state);
    tile_word
        .retain(|it| unused_letters.find(it).map(|index| unused_letters.remove(index)).is_some());
    [state.session.text.get(), tile_word].iter().any(|word| state.word_list.must_mask_word(word))
}

/// Returns the word that is being entered or, once the round is over, the winning or revealed one.
fn get_displayed_word(state: CountdownState) -> String {
    let round = state.get_round();
    let scorer = Colour::BOTH.into_iter().find(|&colour| round.points(colour) > 0);
    match (scorer.and_then(|colour| round.answer(colour)?.word()), round.table()) {
        (Some(word), _) => word.text().to_owned(),
        (None, Table::Conundrum(conundrum)) if round.is_revealed() => {
            conundrum.answer().text().to_owned()
        }
        _ if round.phase().player().is_some() => {
            let text = folded(&state.session.text.get());
            text.chars().filter(char::is_ascii_lowercase).take(TILES).collect()
        }
        _ => String::new(),
    }
}
