//! The details of one game, round or submission: beside the grid, or in the dialog if there is no
//! space.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_classroom::results::{RoundReport, Score, StoredSubmission};

use super::findings::RoundFindings;
use super::projector::open_projector;
use super::state::{GameIndex, ResultsState, Selection, use_results};
use crate::components::button::{Appearance, Button};
use crate::components::confirm_button::ConfirmButton;
use crate::components::control_flow::Keyed;
use crate::i18n::join_with_dots;
use crate::platform::intl::format_date;
use crate::review::marks::explain_score;
use crate::review::recap::Recap;
use crate::review::replay_text::format_replay_statistics;
use crate::review::replay_viewer::ReplayViewer;

/// Renders the selection or, until there is one, the hardest round.
#[component]
pub fn SidePanel() -> impl IntoView {
    let results = use_results();
    let round_index = RoundReport::find_hardest_round(&results.get_table().reports).unwrap_or(0);
    let default_selection = Selection { round_index, submission_index: None };

    view! {
        <section
            class="panel stack looking no-print"
            aria-label=t!(results_closer)
            tabindex="0"
            node_ref=results.side_panel
        >
            <Keyed value=move || results.selection.get().unwrap_or(default_selection) let:selection>
                <Details selection />
            </Keyed>
        </section>
    }
    .into_any()
}

/// Asks for the second game of a comparison, while the first is pinned.
#[component]
pub fn ComparisonPrompt() -> impl IntoView {
    let pinned_game = use_results().pinned_game;

    view! {
        <Show when=move || pinned_game.read().is_some()>
            <div class="note row pinned no-print">
                <span class="grow">{t!(results_choose_other)}</span>
                <Button label=t!(results_cancel) on_click=move || pinned_game.set(None) />
            </div>
        </Show>
    }
    .into_any()
}

/// Shows the details of `selection`, or completes a pending comparison with it.
pub fn select_details(results: ResultsState, selection: Selection) {
    results.selection.set(Some(selection));
    let is_panel_visible =
        || results.side_panel.get_untracked().is_some_and(|panel| panel.client_width() > 0);
    if let Some(pinned_game) = results.pinned_game.get_untracked()
        && let Some(game) = selection.to_game_index()
        && game != pinned_game
        && results.create_replay(game).is_some()
    {
        results.pinned_game.set(None);
        open_projector(results, vec![pinned_game, game]);
    } else if is_panel_visible() && !untrack(|| results.dialog.is_open()) {
        results.announcer.announce(&format_title(results, selection));
    } else {
        results.dialog.open_dialog(t!(results_closer), move || view! { <Details selection /> });
    }
}

pub fn open_submission_dialog(results: ResultsState, submission_index: usize) {
    let Some(stored) = get_submission(results, submission_index) else { return };
    let name = results.get_table().get_display_name(submission_index).to_owned();
    results.dialog.open_dialog(t!(results_paper), move || {
        view! { <SubmissionDetails stored=stored.clone() name=name.clone() /> }
    });
}

#[component]
fn Details(selection: Selection) -> impl IntoView {
    let results = use_results();
    let round_index = selection.round_index;
    let on_select = Callback::new(move |selection| select_details(results, selection));
    let body = match selection.to_game_index() {
        Some(game) => view! { <GameDetails game /> }.into_any(),
        None => view! {
            <p class="soft">{results.get_table().get_round_settings(round_index).to_owned()}</p>
            <p class="work">{t!(results_choose_mark)}</p>
        }
        .into_any(),
    };

    view! {
        <h2>{format_title(results, selection)}</h2>
        {body}
        <RoundFindings round_index on_select />
    }
    .into_any()
}

#[component]
fn GameDetails(game: GameIndex) -> impl IntoView {
    let results = use_results();
    let Some(replay) = results.create_replay(game) else {
        let explanation = explain_score(get_score(results, game).unwrap_or_default());
        return view! { <p class="note">{explanation}</p> }.into_any();
    };
    let summary = join_with_dots(&[
        results.get_table().get_round_settings(game.round_index),
        &format_replay_statistics(&replay),
    ]);
    let pin_game = move || {
        results.dialog.close_dialog();
        results.pinned_game.set(Some(game));
        results.announcer.announce(t!(results_choose_other));
    };

    view! {
        <p class="soft">{summary}</p>
        <ReplayViewer replay=Arc::new(replay)>
            <div class="actions">
                <Button label=t!(results_compare) on_click=pin_game />
                <Button
                    label=t!(results_show)
                    appearance=Appearance::Primary
                    is_focus_fallback=false
                    on_click=move || open_projector(results, vec![game])
                />
            </div>
        </ReplayViewer>
    }
    .into_any()
}

#[component]
fn SubmissionDetails(
    stored: StoredSubmission,
    /// The name to display, which may be a pseudonym.
    name: String,
) -> impl IntoView {
    let results = use_results();
    let submission = stored.decode().unwrap_or_default();
    let StoredSubmission { envelope, marks, .. } = stored;
    let date = marks.as_ref().map(|marks| format_date(&marks.date));
    let total = marks.as_ref().map(|marks| t!(percent, percent = marks.percent));
    let scores: Vec<Score> = marks.iter().flat_map(|marks| marks.list_scores()).collect();
    let recap = results
        .with_assignment_untracked(|assignment| assignment.activity().clone())
        .map(|activity| view! { <Recap activity submission scores is_for_teacher=true /> });
    let remove_submission = move || {
        results.dialog.close_dialog();
        results.update_markbook(|markbook, device| markbook.remove_submission(&envelope, device));
    };

    view! {
        <div class="row">
            <div class="grow">
                <h2 translate="no">{name}</h2>
                <p class="soft">{date}</p>
            </div>
            {total.map(|total| view! { <span class="total">{total}</span> })}
        </div>
        {recap}
        <div class="row">
            <ConfirmButton
                label=t!(results_remove_paper)
                question=t!(results_remove_sure)
                on_confirm=remove_submission
            />
        </div>
    }
    .into_any()
}

fn get_submission(results: ResultsState, submission_index: usize) -> Option<StoredSubmission> {
    results.with_assignment_untracked(|it| it.submissions().get(submission_index).cloned())?
}

fn get_score(results: ResultsState, game: GameIndex) -> Option<Score> {
    get_submission(results, game.submission_index)?.marks?.list_scores().nth(game.round_index)
}

fn format_title(results: ResultsState, selection: Selection) -> String {
    let (table, round_index) = (results.get_table(), selection.round_index);
    match selection.submission_index {
        Some(index) => {
            t!(results_game, name = table.get_display_name(index), round = round_index + 1)
        }
        None => table.format_round_title(round_index),
    }
}
