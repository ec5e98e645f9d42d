//! The dialog in which every team's declaration is entered at once.

use leptos::{html, prelude::*};
use on_target_classroom::games::countdown::board::{BoardAction, BoardError, Claim};
use on_target_engine::countdown::Kind;
use on_target_engine::letters::TILES;
use web_sys::KeyboardEvent;

use super::state::{BoardHandle, use_board};
use crate::components::announcer::use_announcer;
use crate::components::button::{Appearance, Button};
use crate::components::dialog::{DialogHandle, use_dialog};
use crate::components::icon::{Glyph, Icon};
use crate::components::layout::ErrorMessage;
use crate::components::press::PressBehavior;
use crate::components::shortcuts::is_enter_key;
use crate::components::text_field::bind_value;
use crate::i18n::{format_conjunction, format_number};
use crate::platform::focus::focus_first_match;
use crate::platform::word_list::must_mask_text;

pub fn open_declarations(dialog: DialogHandle) {
    dialog.open_dialog(t!(board_declare), DeclarationsForm);
    request_animation_frame(|| focus_declaration(0));
}

#[component]
fn DeclarationsForm() -> impl IntoView {
    let (board, dialog, announcer) = (use_board(), use_dialog(), use_announcer());
    let teams = board.get_tournament().list_teams();
    let initial_texts = teams.iter().map(|team| team.claim.as_ref().map(Claim::to_text));
    let texts = RwSignal::new(initial_texts.map(Option::unwrap_or_default).collect::<Vec<_>>());
    let error_message = RwSignal::new(String::new());
    // Returns whether the declarations were accepted.
    let submit = move || match board.try_action(BoardAction::Declare(texts.get_untracked())) {
        Ok(()) => {
            error_message.set(String::new());
            dialog.close_dialog();
            announcer.announce(&format_scores(board));
            true
        }
        Err(BoardError { cause, team_index }) => {
            let request = board.format_error(cause);
            error_message.set(match team_index {
                Some(index) => {
                    t!(countdown_to_player, name = board.format_team_name(index), request)
                }
                None => request,
            });
            team_index.inspect(|&index| focus_declaration(index));
            false
        }
    };
    let on_submit = Callback::new(move |()| _ = submit());
    let finish_tournament = move || {
        if submit() {
            board.send_action(BoardAction::ShowPodium);
        }
    };
    let prompt = match board.get_kind() {
        Kind::Numbers => t!(board_ask_numbers),
        Kind::Letters => t!(board_ask_letters),
        Kind::Conundrum => t!(board_ask_conundrum),
    };
    let render_row = |team_index| view! { <DeclarationRow team_index texts on_submit /> };

    view! {
        <div class="sheet-fields">
            <p class="soft">{prompt}</p>
            <div class="declarations">{(0..teams.len()).map(render_row).collect_view()}</div>
        </div>
        <div class="sheet-foot">
            <ErrorMessage message=error_message />
            <Button label=t!(board_finish) on_click=finish_tournament />
            <Button
                label=t!(board_score_round)
                appearance=Appearance::Primary
                is_focus_fallback=false
                test_id="score-round"
                on_click=on_submit
            />
        </div>
    }
    .into_any()
}

/// Renders one team's declaration, and its score with buttons that adjust it.
#[component]
fn DeclarationRow(
    team_index: usize,
    /// Every team's declaration, as typed.
    texts: RwSignal<Vec<String>>,
    on_submit: Callback<()>,
) -> impl IntoView {
    let board = use_board();
    let name = board.format_team_name(team_index);
    let label = t!(board_declaration, name);
    let get_text = move || texts.read()[team_index].clone();
    let set_text = move |text| texts.write()[team_index] = text;

    let control = if board.get_kind() == Kind::Conundrum {
        let is_solved = move || !get_text().is_empty();
        let toggle = move || set_text(if is_solved() { String::new() } else { TILES.to_string() });
        view! {
            <Button label appearance=Appearance::Option is_pressed=is_solved on_click=toggle>
                <Icon glyph=Glyph::CHECK />
            </Button>
        }
        .into_any()
    } else {
        let input = NodeRef::<html::Input>::new();
        bind_value(input, get_text.into());
        // Enter moves to the next team, and submits after the last.
        let handle_keydown = move |event: KeyboardEvent| {
            if is_enter_key(&event) {
                event.prevent_default();
                if team_index + 1 < texts.read_untracked().len() {
                    focus_declaration(team_index + 1);
                } else {
                    on_submit.run(());
                }
            }
        };
        view! {
            <input
                class=move || if must_mask_text(&get_text()) { "field masked" } else { "field" }
                type="text"
                inputmode="numeric"
                autocomplete="off"
                aria-label=label
                data-testid="declaration"
                node_ref=input
                on:input=move |event| set_text(event_target_value(&event))
                on:keydown=handle_keydown
            />
        }
        .into_any()
    };
    let render_adjustment = |points: i32, text: &'static str| {
        let label = t!(board_points_for, points = text, team = name);
        let adjust_score =
            move || _ = board.try_action(BoardAction::AdjustScore(team_index, points));
        view! {
            <Button label press_behavior=PressBehavior::Rapid on_click=adjust_score>
                <span>{text}</span>
            </Button>
        }
    };
    let format_score = move || {
        let teams = board.get_tournament().list_teams();
        teams.get(team_index).map(|team| format_number(team.score)).unwrap_or_default()
    };

    view! {
        <div class="declaration">
            <span class="bold" translate="no">{name.clone()}</span>
            {control}
            {render_adjustment(-1, "−1")}
            <b aria-live="polite" prop:textContent=format_score />
            {render_adjustment(1, "+1")}
        </div>
    }
    .into_any()
}

fn format_scores(board: BoardHandle) -> String {
    let teams = board.get_tournament().list_teams().into_iter().enumerate();
    let scores: Vec<_> = teams
        .map(|(index, team)| {
            t!(board_team_has, name = board.format_team_name(index), score = team.score)
        })
        .collect();
    format_conjunction(&scores)
}

fn focus_declaration(team_index: usize) {
    focus_first_match(&format!(".declaration:nth-child({}) > .field", team_index + 1));
}
