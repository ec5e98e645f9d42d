//! What the class did in each round.

use leptos::prelude::*;
use on_target_classroom::games::Observation;
use on_target_classroom::results::{Finding, RoundReport};
use on_target_formats::activity::Activity;

use super::state::{ResultsState, Selection, use_results};
use super::table::ResultsTable;
use crate::games::find_in_presenters;
use crate::i18n::{format_number, join_sentences};
use crate::platform::intl::format_conjunction;
use crate::play::teaching::presenter::TeachingPresenter;

/// Any further findings in a group are collapsed.
const MAX_EXPANDED_FINDINGS: usize = 5;
/// Any further findings in a group are omitted.
const MAX_FINDINGS: usize = 40;
const MAX_LISTED_NAMES: usize = 35;

#[component]
pub fn AllFindings(on_select: Callback<Selection>) -> impl IntoView {
    let table = use_results().get_table();
    let render_round = |round_index| {
        let title = table.format_round_title(round_index);
        let settings = format!(" {}", table.get_round_settings(round_index));
        view! {
            <div class="stack">
                <h3><span>{title}</span><span class="soft">{settings}</span></h3>
                <RoundFindings round_index on_select />
            </div>
        }
    };
    let rounds = (0..table.rounds.len()).map(render_round).collect_view();

    view! {
        <section class="panel stack" data-testid="findings">
            <h2>{t!(results_class_did)}</h2>
            <div class="round-findings">{rounds}</div>
        </section>
    }
    .into_any()
}

#[component]
pub fn RoundFindings(round_index: usize, on_select: Callback<Selection>) -> impl IntoView {
    let table = use_results().get_table();
    let findings = table.reports.get(round_index).map_or(&[][..], |report| &report.findings);
    if findings.is_empty() {
        return view! { <p class="soft">{t!(results_no_findings)}</p> }.into_any();
    }
    let [mistakes, approaches] = [true, false].map(|is_mistake| {
        let group = findings.iter().filter(|item| item.observation.is_mistake() == is_mistake);
        group.take(MAX_FINDINGS).cloned().collect::<Vec<_>>()
    });

    view! {
        <FindingGroup title=t!(results_went_wrong) findings=mistakes round_index on_select />
        <FindingGroup title=t!(results_went_about) findings=approaches round_index on_select />
    }
    .into_any()
}

/// Names the hardest round, and the most common mistake in it.
#[component]
pub fn HardestRound() -> impl IntoView {
    let results = use_results();
    let table = results.get_table();
    let round_index = RoundReport::find_hardest_round(&table.reports)?;
    let mistake = table.reports[round_index].find_most_common_mistake().map(|finding| {
        let slip = format_finding(results, round_index, finding);
        t!(results_commonest, count = finding.submission_indices.len(), slip)
    });
    let solution = results
        .with_assignment_untracked(|it| {
            let link = it.activity().rounds.get(round_index)?;
            find_in_presenters!(P => P::format_solution(link))
        })
        .flatten();
    let details = join_sentences(&[&mistake.unwrap_or_default(), &solution.unwrap_or_default()]);

    Some(view! {
        <p class="work" data-testid="hardest">
            <span class="bold">{t!(results_hardest, round = round_index + 1)}</span>
            <span>{format!(" {details}")}</span>
        </p>
    })
}

#[component]
fn FindingGroup(
    title: &'static str,
    mut findings: Vec<Finding>,
    round_index: usize,
    on_select: Callback<Selection>,
) -> impl IntoView {
    let collapsed = findings.split_off(findings.len().min(MAX_EXPANDED_FINDINGS));
    let render_list = move |findings: Vec<Finding>| {
        let render_item = |finding| view! { <li><FindingBar finding round_index on_select /></li> };
        view! { <ol class="steps">{findings.into_iter().map(render_item).collect_view()}</ol> }
    };

    (!findings.is_empty()).then(|| {
        view! {
            <p class="bold">{title}</p>
            {render_list(findings)}
            {(!collapsed.is_empty()).then(|| view! {
                <details>
                    <summary>{t!(results_more_findings)}</summary>
                    {render_list(collapsed)}
                </details>
            })}
        }
        .into_any()
    })
}

/// Each click selects the game of the next student that `finding` applies to.
#[component]
fn FindingBar(
    finding: Finding,
    round_index: usize,
    on_select: Callback<Selection>,
) -> impl IntoView {
    let results = use_results();
    let table = results.get_table();
    let description = format_finding(results, round_index, &finding);
    let Finding { observation, submission_indices: indices } = finding;
    let (count, names) = (indices.len(), format_names(&table, &indices));
    let student_count = table.reports.get(round_index).map_or(0, |report| report.student_count);
    let percent = (100 * count).div_ceil(student_count.max(1));
    let select_next = move |_| {
        let selection =
            results.selection.get_untracked().filter(|it| it.round_index == round_index);
        let current_index = selection.and_then(|selection| selection.submission_index);
        let next_index = indices.iter().skip_while(|&&index| Some(index) != current_index).nth(1);
        let submission_index = next_index.or(indices.first()).copied();
        on_select.run(Selection { round_index, submission_index });
    };

    view! {
        <button
            type="button"
            class="finding"
            class:slip=observation.is_mistake()
            data-testid="finding"
            on:click=select_next
        >
            <span>{description}</span>
            <span class="mean" style=format!("--share:{percent}%") />
            <span class="bold">{format!(" {} ", format_number(count as u32))}</span>
            <span class="soft" translate="no">{names}</span>
        </button>
    }
    .into_any()
}

fn format_finding(results: ResultsState, round_index: usize, finding: &Finding) -> String {
    let description = results.with_assignment_untracked(|assignment| {
        format_observation(&finding.observation, assignment.activity(), round_index)
    });
    description.unwrap_or_default()
}

fn format_names(table: &ResultsTable, submission_indices: &[usize]) -> String {
    let listed = submission_indices.iter().take(MAX_LISTED_NAMES);
    let mut names: Vec<String> =
        listed.map(|&index| table.get_display_name(index).into()).collect();
    if let count @ 1.. = submission_indices.len() - names.len() {
        names.push(t!(results_others, count));
    }
    format_conjunction(&names)
}

fn format_observation(
    observation: &Observation,
    activity: &Activity,
    round_index: usize,
) -> String {
    if *observation == Observation::UsedHints {
        return t!(habit_hints).into();
    }
    find_in_presenters!(P => P::format_observation(observation, activity, round_index))
        .unwrap_or_default()
}
