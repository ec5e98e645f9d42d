//! The outcome of the last import.

use leptos::prelude::*;
use on_target_classroom::results::{ImportError, ImportFailure, ImportReport};
use on_target_formats::DecodeError;

use super::state::use_results;
use crate::components::button::LinkButton;
use crate::components::control_flow::Keyed;
use crate::i18n::{join_sentences, join_with_dots};

/// Any further failures are collapsed.
const MAX_EXPANDED_FAILURES: usize = 5;

#[component]
pub fn ImportSummary() -> impl IntoView {
    let results = use_results();
    let get_summary = move || match &*results.import_report.read() {
        Some(report) => format_summary(report, results.hides_names.get()),
        None => String::new(),
    };
    let get_failures = move || match &*results.import_report.read() {
        Some(report) => report.failures.clone(),
        None => Vec::new(),
    };

    view! {
        <p class="good" role="status" prop:textContent=get_summary />
        <Keyed value=get_failures let:failures>
            {(!failures.is_empty()).then(|| view! { <FailureAlert failures /> })}
        </Keyed>
    }
    .into_any()
}

/// The variant that selects the message for `error`.
pub fn get_decode_error_selector(error: DecodeError) -> &'static str {
    match error {
        DecodeError::Truncated => "cut",
        DecodeError::Corrupt => "damaged",
        DecodeError::TooLarge => "large",
        DecodeError::UnsupportedVersion => "newer",
    }
}

#[component]
fn FailureAlert(mut failures: Vec<ImportFailure>) -> impl IntoView {
    let collapsed = failures.split_off(failures.len().min(MAX_EXPANDED_FAILURES));
    let render_items = |failures: Vec<ImportFailure>| {
        failures.into_iter().map(|failure| view! { <li><Failure failure /></li> }).collect_view()
    };

    view! {
        <div class="refusal" role="alert">
            <ol>{render_items(failures)}</ol>
            {(!collapsed.is_empty()).then(|| {
                let summary = t!(results_more_problems, count = collapsed.len());
                view! {
                    <details>
                        <summary>{summary}</summary>
                        <ol>{render_items(collapsed)}</ol>
                    </details>
                }
            })}
        </div>
    }
    .into_any()
}

#[component]
fn Failure(failure: ImportFailure) -> impl IntoView {
    let message = format_failure(&failure);
    let replay_route = match &failure.error {
        ImportError::Decode(_) => None,
        ImportError::SharedGame(envelope) => Some(envelope.to_route().to_string()),
        ImportError::NoEnvelope | ImportError::BinaryDocument | ImportError::UnreadableFile => {
            return view! { <p>{message}</p> }.into_any();
        }
    };
    let location =
        join_with_dots(&[&failure.file_name, &t!(results_line, line = failure.line_number)]);

    view! {
        <div>
            <span>{message}</span>
            <span class="soft">{format!(" ({location}) ")}</span>
            {replay_route.map(|route| view! { <LinkButton route label=t!(replay) /> })}
        </div>
    }
    .into_any()
}

fn format_failure(failure: &ImportFailure) -> String {
    let (name, file) = (failure.student_name.as_str(), failure.file_name.as_str());
    match failure.error {
        ImportError::Decode(error) => {
            let fault = get_decode_error_selector(error);
            t!(results_fault, named = !name.is_empty(), name, fault)
        }
        ImportError::SharedGame(_) => t!(results_not_a_hand_in).into(),
        ImportError::NoEnvelope if file.is_empty() => t!(results_nothing_pasted).into(),
        ImportError::NoEnvelope => t!(results_nothing_in, file),
        ImportError::BinaryDocument => t!(results_document, file),
        ImportError::UnreadableFile => t!(results_unreadable, file),
    }
}

fn format_summary(report: &ImportReport, hides_names: bool) -> String {
    let added = match &report.added_names[..] {
        [] => String::new(),
        [name] if !hides_names => t!(results_added_one, name = name.as_str()),
        names => t!(results_added, count = names.len()),
    };
    let format_nonzero =
        |count, format: fn(usize) -> String| if count > 0 { format(count) } else { String::new() };
    join_sentences(&[
        &added,
        &format_nonzero(report.duplicate_count, |count| t!(results_already, count)),
        &format_nonzero(report.other_assignment_count, |count| t!(results_elsewhere, count)),
        &format_nonzero(report.corrupt_copy_count, |count| t!(results_spoilt_copies, count)),
    ])
}
