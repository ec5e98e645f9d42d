use leptos::prelude::*;
use on_target_classroom::results::MarkingProgress;

use super::class_controls::{ClassHeader, ClassTabs, ClassWarnings};
use super::details::{ComparisonPrompt, SidePanel, select_details};
use super::findings::{AllFindings, HardestRound};
use super::grid::MarkGrid;
use super::import_panel::ImportPanel;
use super::importer::{Importer, PendingImport};
use super::state::{ResultsState, use_results};
use crate::components::language::RemountOnLanguageChange;
use crate::components::screen::Screen;
use crate::components::teacher_screen::TeacherBackLink;
use crate::components::word_list::WordListStatus;

#[component]
pub fn ResultsScreen(
    /// The class to select. The default is the one that was saved last.
    class_id: Option<String>,
) -> impl IntoView {
    let results = ResultsState::new(class_id.as_deref());
    let importer = Importer::new(results);
    provide_context(results);
    provide_context(importer);
    results.schedule_batches();
    match expect_context::<PendingImport>().take_text() {
        Some(text) => _ = importer.import_text(text),
        None => results.run_batch(),
    }

    view! {
        <RemountOnLanguageChange>
            <Screen
                class="page results"
                title=t!(results)
                leading=|| view! { <TeacherBackLink label=t!(teach) /> }
            >
                <ImportPanel />
                <ClassTabs />
                <Show when=move || results.count_submissions().is_some()>
                    <ClassHeader />
                </Show>
                <ClassWarnings />
                <ResultsBody />
                <Limitations />
            </Screen>
        </RemountOnLanguageChange>
    }
    .into_any()
}

#[component]
fn ResultsBody() -> impl IntoView {
    let results = use_results();
    let is_marking =
        Memo::new(move |_| matches!(results.progress.get(), MarkingProgress::InProgress { .. }));

    move || {
        if is_marking.get() {
            return view! { <MarkingStatus /> }.into_any();
        }
        if results.progress.get() == MarkingProgress::NeedsDictionary {
            return view! { <div class="panel"><WordListStatus /></div> }.into_any();
        }
        results.hides_names.track();
        // The inner closure mounts the grid anew, where Leptos would patch the previous one.
        (|| untrack(|| view! { <MarkedAssignment /> })).into_any()
    }
}

#[component]
fn MarkingStatus() -> impl IntoView {
    let results = use_results();
    let format_status = move || match (results.progress.get(), results.count_submissions()) {
        (MarkingProgress::InProgress { marked_count: marked @ 1.. }, Some(papers)) => {
            t!(results_marking, marked, papers)
        }
        _ => t!(results_reading).into(),
    };

    view! { <p class="panel soft" prop:textContent=format_status /> }
}

#[component]
fn MarkedAssignment() -> impl IntoView {
    let results = use_results();
    let on_select = Callback::new(move |selection| select_details(results, selection));

    match results.count_submissions() {
        None => ().into_any(),
        Some(0) => view! { <p class="panel">{t!(results_empty_class)}</p> }.into_any(),
        Some(_) => view! {
            <ComparisonPrompt />
            <div class="marks-and-side">
                <div class="panel stack">
                    <MarkGrid />
                    <HardestRound />
                </div>
                <SidePanel />
            </div>
            <AllFindings on_select />
        }
        .into_any(),
    }
}

/// Explains what marking can and cannot verify.
#[component]
fn Limitations() -> impl IntoView {
    view! {
        <div class="no-print">
            <details>
                <summary>{t!(results_trust)}</summary>
                <div class="stack">
                    <p>{t!(results_checks)}</p>
                    <p>{t!(results_cannot_catch)}</p>
                    <p>{t!(results_marks_alone)}</p>
                    <p>{t!(results_kept)}</p>
                </div>
            </details>
        </div>
    }
    .into_any()
}
