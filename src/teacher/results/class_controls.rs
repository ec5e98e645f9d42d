//! Controls that select, rename, export and remove classes.

use leptos::prelude::*;
use on_target_classroom::results::{AssignmentResults, Markbook, MarkingProgress};

use super::export::{download_class_file, download_csv};
use super::state::use_results;
use super::table::format_assignment_title;
use crate::components::button::{Appearance, Button, OptionButton};
use crate::components::confirm_button::ConfirmButton;
use crate::components::icon::Glyph;
use crate::components::layout::{Alert, ErrorMessage};
use crate::components::print_button::PrintButton;
use crate::components::text_field::TextField;
use crate::i18n::names::format_name_error;

/// Renders a tab for each class, newest first, if there are at least two.
#[component]
pub fn ClassTabs() -> impl IntoView {
    let markbook = use_results().markbook;
    let list_keys = move || -> Vec<String> {
        markbook.read().assignments().iter().rev().map(|item| item.key().into()).collect()
    };

    view! {
        <Show when=move || { markbook.read().assignments().len() > 1 }>
            <div class="options no-print" role="group" aria-label=t!(results_classes)>
                <For each=list_keys key=String::clone let:assignment_key>
                    <ClassTab assignment_key />
                </For>
            </div>
        </Show>
    }
    .into_any()
}

/// Renders the selected class's title, its size and its tools.
#[component]
pub fn ClassHeader() -> impl IntoView {
    let results = use_results();
    let get_title = move || results.with_assignment(format_assignment_title).unwrap_or_default();
    let get_count = move || results.count_submissions().unwrap_or(0);
    let has_no_marks = Signal::derive(move || {
        results.progress.get() != MarkingProgress::Complete || get_count() == 0
    });
    let toggle_names = move || {
        results.import_report.set(None);
        results.hides_names.update(|hides_names| *hides_names = !*hides_names);
    };
    let open_settings = move || results.dialog.open_dialog(t!(results_this_class), ClassSettings);

    view! {
        <div class="row wrap class-top">
            <h2 translate="no" prop:textContent=get_title />
            <span class="chip" prop:textContent=move || t!(results_count, count = get_count()) />
            <div class="row wrap no-print">
                <OptionButton
                    label=t!(results_hide_names)
                    is_selected=results.hides_names
                    on_click=toggle_names
                />
                <Button
                    label=t!(results_csv)
                    is_disabled=has_no_marks
                    test_id="export-csv"
                    on_click=move || download_csv(results)
                />
                <PrintButton is_disabled=has_no_marks />
                <Button label=t!(results_this_class) test_id="class" on_click=open_settings />
            </div>
        </div>
    }
    .into_any()
}

#[component]
pub fn ClassWarnings() -> impl IntoView {
    let results = use_results();
    let has_pending_write =
        move || results.with_assignment(|it| it.has_pending_write(&results.device)) == Some(true);

    view! {
        <Show when=has_pending_write>
            <div class="row wrap no-print">
                <div class="grow"><Alert text=t!(results_at_risk) /></div>
                <SaveClassButton />
            </div>
        </Show>
        <Show when=move || results.markbook.read().has_title_conflict()>
            <p class="note">{t!(results_lookalike)}</p>
        </Show>
    }
    .into_any()
}

#[component]
fn ClassTab(assignment_key: String) -> impl IntoView {
    let (results, key) = (use_results(), StoredValue::new(assignment_key));
    let has_key = move |assignment: &AssignmentResults| assignment.key() == *key.read_value();
    let get_label = move || {
        let markbook = results.markbook.read();
        let assignment = markbook.assignments().iter().find(|item| has_key(item));
        assignment.map(format_tab_label).unwrap_or_default()
    };
    let select_class = move || {
        results.update_markbook(|markbook, _| markbook.select(&key.read_value()));
    };

    view! {
        <Button
            label=get_label
            appearance=Appearance::Option
            is_pressed=Signal::derive(move || results.with_assignment(has_key) == Some(true))
            test_id="class-tab"
            on_click=select_class
        />
    }
}

#[component]
fn ClassSettings() -> impl IntoView {
    let results = use_results();
    let class_name = results.with_assignment_untracked(|it| it.class_name().to_owned());
    let typed_name = RwSignal::new(class_name.unwrap_or_default());
    let error_message = RwSignal::new(String::new());
    let rename_class = move |text: String| {
        let result = results.markbook.write().rename_class(&text, &results.device);
        error_message.set(result.err().map(format_name_error).unwrap_or_default());
        typed_name.set(text);
        results.run_batch();
    };
    let add_class = move || {
        results.dialog.close_dialog();
        results.update_markbook(Markbook::add_class);
    };
    let remove_class = move || {
        results.dialog.close_dialog();
        results.update_markbook(Markbook::remove_selected);
    };

    view! {
        <TextField
            label=t!(results_class_name)
            placeholder=""
            value=move || typed_name.get()
            on_input=Callback::new(rename_class)
        />
        <ErrorMessage message=error_message />
        <ActionRow description=t!(results_save_how)>
            <SaveClassButton />
        </ActionRow>
        <ActionRow description=t!(results_another_how)>
            <Button label=t!(results_another) on_click=add_class />
        </ActionRow>
        <ActionRow description=t!(results_remove_how)>
            <ConfirmButton
                label=t!(results_remove_class)
                question=t!(results_remove_sure)
                test_id="remove-class"
                on_confirm=remove_class
            />
        </ActionRow>
    }
    .into_any()
}

#[component]
fn ActionRow(description: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class="work row wrap">
            <span class="soft grow">{description}</span>
            {children()}
        </div>
    }
}

#[component]
fn SaveClassButton() -> impl IntoView {
    let results = use_results();

    view! {
        <Button
            label=t!(results_save_class)
            icon=Glyph::DOWN
            test_id="export-class"
            on_click=move || download_class_file(results)
        />
    }
}

fn format_tab_label(assignment: &AssignmentResults) -> String {
    let count = assignment.submissions().len();
    t!(results_tab, title = format_assignment_title(assignment), count)
}
