//! The grid of students by rounds. It may have 60,000 cells, so it is mounted one block of rows at
//! a time, and a cell has no effect or listener of its own.

use leptos::{html, prelude::*};
use on_target_classroom::results::{AssignmentResults, Score};
use web_sys::Element;

use super::details::{open_submission_dialog, select_details};
use super::grid_navigation::{GridPosition, move_focus, move_tab_stop};
use super::state::{ResultsState, Selection, use_results};
use super::table::ResultsTable;
use crate::components::control_flow::Incremental;
use crate::games::find_in_presenters;
use crate::i18n::format_number;
use crate::platform::intl::format_date;
use crate::play::presenter::GameDescription;
use crate::play::teaching::presenter::TeachingPresenter;

/// A typical class fits in one block.
const ROWS_PER_BLOCK: usize = 35;

#[component]
pub fn MarkGrid() -> impl IntoView {
    let results = use_results();
    let table = results.get_table();
    let grid = NodeRef::<html::Div>::new();
    highlight_selection(results, grid);

    view! {
        <div class="mark-scroll">
            <div
                class="mark-grid"
                role="table"
                aria-label=t!(results_grid)
                style=format!("--rounds:{}", table.rounds.len())
                node_ref=grid
                on:click=move |event| {
                    if let Some(position) = GridPosition::from_event(&event) {
                        activate_button(results, position);
                    }
                }
                on:keydown=move |event| {
                    _ = grid.get_untracked().map(|grid| move_focus(&grid, &event));
                }
                on:focusin=move |event| {
                    _ = grid.get_untracked().map(|grid| move_tab_stop(&grid, &event));
                }
            >
                <HeaderRow />
                <Incremental count=table.row_order.len().div_ceil(ROWS_PER_BLOCK) let:block_index>
                    <RowBlock block_index />
                </Incremental>
                <MeansRow />
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn HeaderRow() -> impl IntoView {
    let render_header = |(round, column): (&GameDescription, usize)| {
        let position = GridPosition { row: 0, column };
        let name = find_in_presenters!(P => P::abbreviate_name(&round.name))
            .unwrap_or(&round.name)
            .to_owned();
        view! {
            <div role="columnheader">
                <button
                    type="button"
                    class="round-head"
                    data-at=position.to_attribute()
                    tabindex="-1"
                >
                    <span>{format_number(column as u32)}</span>
                    <span>" "</span>
                    <span class="round-name">{name}</span>
                </button>
            </div>
        }
    };
    let headers =
        use_results().get_table().rounds.iter().zip(1..).map(render_header).collect_view();

    view! {
        <div role="row">
            <div role="columnheader">{t!(results_name)}</div>
            {headers}
            <div role="columnheader">{t!(results_mark)}</div>
        </div>
    }
    .into_any()
}

#[component]
fn RowBlock(block_index: usize) -> impl IntoView {
    let results = use_results();
    let table = results.get_table();
    let indices = table.row_order.iter().zip(1..).skip(block_index * ROWS_PER_BLOCK);
    let render_rows = |assignment: &AssignmentResults| -> Vec<_> {
        let indices = indices.take(ROWS_PER_BLOCK);
        indices.filter_map(|(&index, row)| render_row(assignment, &table, index, row)).collect()
    };
    let rows = results.with_assignment_untracked(render_rows).unwrap_or_default();
    let style = format!("--rows:{}", rows.len());

    view! {
        <div class=(block_index > 0).then_some("far-block") role="rowgroup" style=style>
            {rows}
        </div>
    }
    .into_any()
}

/// It is not a component, because props cannot borrow. `None` if the submission is unmarked.
fn render_row(
    assignment: &AssignmentResults,
    table: &ResultsTable,
    submission_index: usize,
    row: usize,
) -> Option<AnyView> {
    let submission = assignment.submissions().get(submission_index)?;
    let marks = submission.marks.as_ref()?;
    let name = table.get_display_name(submission_index);
    let date = (!marks.date.is_empty()).then(|| format!(" {}", format_date(&marks.date)));
    let warnings = table.format_warnings(assignment, submission_index);
    let warnings = (!warnings.is_empty()).then(|| format!(" {warnings}"));
    let render_cell = |(score, column)| {
        let (class, face) = get_score_appearance(score);
        let label = t!(results_cell, name, round = column, kind = get_score_selector(score), face);
        view! { <ScoreCell position=GridPosition { row, column } class label text=face /> }
    };
    let cells = marks.list_scores().zip(1..).map(render_cell).collect_view();
    let name_position = GridPosition { row, column: 0 };

    let view = view! {
        <div
            role="row"
            data-testid="result"
            data-name=submission.name.clone()
            data-percent=marks.percent
        >
            <div role="rowheader">
                <button
                    type="button"
                    class="pupil"
                    data-at=name_position.to_attribute()
                    tabindex="-1"
                >
                    <span translate="no">{name.to_owned()}</span>
                    {date.map(|date| view! { <span class="soft">{date}</span> })}
                    {warnings.map(|warnings| view! { <span class="caution">{warnings}</span> })}
                </button>
            </div>
            {cells}
            <div role="cell">{t!(percent, percent = marks.percent)}</div>
        </div>
    };
    Some(view.into_any())
}

#[component]
fn ScoreCell(
    position: GridPosition,
    class: &'static str,
    /// The accessible name.
    label: String,
    text: String,
) -> impl IntoView {
    view! {
        <div role="cell">
            <button
                type="button"
                class=class
                data-at=position.to_attribute()
                tabindex=position.get_initial_tab_index()
                aria-label=label
            >
                {text}
            </button>
        </div>
    }
}

#[component]
fn MeansRow() -> impl IntoView {
    let render_mean = |mean: Option<u32>| {
        view! {
            <div class="mean" role="cell" style=format!("--share:{}%", mean.unwrap_or(0))>
                {mean.map_or("–".into(), format_number)}
            </div>
        }
    };
    let table = use_results().get_table();
    let means = table.reports.iter().map(|report| render_mean(report.mean_percent)).collect_view();

    view! {
        <div class="means" role="row">
            <div role="rowheader">{t!(results_mean)}</div>
            {means}
            <div role="cell" />
        </div>
    }
    .into_any()
}

/// Returns the class and the text of a cell.
fn get_score_appearance(score: Score) -> (&'static str, String) {
    match (score, score.percent()) {
        (Score::Invalid(_), _) => ("score none flawed", "!".into()),
        (Score::Unfinished, _) => ("score", "…".into()),
        (_, None) => ("score", "–".into()),
        (Score::Unverified(_), Some(percent)) => ("score unchecked", format_number(percent)),
        (_, Some(100)) => ("score full", format_number(100)),
        (_, Some(0)) => ("score none", format_number(0)),
        (_, Some(percent)) => ("score part", format_number(percent)),
    }
}

/// The variant that selects the accessible name for `score`.
fn get_score_selector(score: Score) -> &'static str {
    match score {
        Score::NotPlayed => "unplayed",
        Score::Unfinished => "unfinished",
        Score::Verified(_) => "checked",
        Score::Unverified(_) => "unchecked",
        Score::Invalid(_) => "flawed",
    }
}

fn activate_button(results: ResultsState, GridPosition { row, column }: GridPosition) {
    let table = results.get_table();
    let submission_index = row.checked_sub(1).and_then(|index| table.row_order.get(index).copied());
    match (column.checked_sub(1), submission_index) {
        (Some(round_index), _) => {
            select_details(results, Selection { round_index, submission_index })
        }
        (None, Some(index)) => open_submission_dialog(results, index),
        (None, None) => {}
    }
}

/// Sets `aria-current` on the selected button, with one effect for the whole grid.
fn highlight_selection(results: ResultsState, grid: NodeRef<html::Div>) {
    Effect::new(move |previous_button: Option<Option<Element>>| {
        if let Some(button) = previous_button.flatten() {
            _ = button.remove_attribute("aria-current");
        }
        let Selection { round_index, submission_index } = results.selection.get()?;
        let table = results.get_table();
        let row_index = table.row_order.iter().position(|&index| Some(index) == submission_index);
        let row = row_index.map_or(0, |index| index + 1);
        let button = GridPosition { row, column: round_index + 1 }.find_button(&*grid.get()?)?;
        _ = button.set_attribute("aria-current", "true");
        Some(button)
    });
}
