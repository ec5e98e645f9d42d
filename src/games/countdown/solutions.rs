//! The best answers, for a round, the solver and the class board.
//!
//! The components share the screen's `SearchCache`. They have state, so mount them under `Keyed`.

use leptos::prelude::*;
use on_target_engine::countdown::Table;
use on_target_engine::numbers::{Method, Puzzle, Step, Technique};

use super::search_cache::use_search_cache;
use super::techniques::get_technique_name;
use super::word_solutions::{BestWords, WordDefinitions};
use crate::components::layout::LazyDetails;
use crate::platform::word_list::use_word_list;

const MAX_METHODS_PER_TECHNIQUE: usize = 20;

/// Renders all the solutions of the puzzle on `table`.
#[component]
pub fn Solutions(table: Table) -> impl IntoView {
    match table {
        Table::Numbers(working) => view! {
            <ModelAnswer puzzle=working.puzzle().clone() />
            <SolutionsByTechnique puzzle=working.puzzle().clone() />
        }
        .into_any(),
        Table::Letters(rack) => view! { <BestWords rack /> }.into_any(),
        Table::Conundrum(conundrum) => view! {
            <h2 prop:textContent=t!(countdown_the_answer) />
            <WordDefinitions words=vec![conundrum.answer()] />
        }
        .into_any(),
        Table::Empty | Table::Picks(_) => ().into_any(),
    }
}

/// Renders one best answer to the puzzle on `table`, large enough for a projector.
#[component]
pub fn LargeSolution(table: Table) -> impl IntoView {
    let (cache, word_list) = (use_search_cache(), use_word_list());
    let format_solution = move || match &table {
        Table::Numbers(working) => {
            let method = cache.find_model_answer(working.puzzle());
            Some(format!("{method}\u{a0}=\u{a0}{}", method.value()))
        }
        Table::Letters(rack) => {
            Some(word_list.get_dictionary()?.best_words(rack, 1).pop()?.text().to_ascii_uppercase())
        }
        Table::Conundrum(conundrum) => Some(conundrum.answer().text().to_ascii_uppercase()),
        Table::Empty | Table::Picks(_) => None,
    };
    let render_solution = |text: String| {
        view! { <div class="prompt worked" translate="no"><p prop:textContent=text /></div> }
    };

    (move || format_solution().map(render_solution)).into_any()
}

/// Renders the model answer of `puzzle`, and its steps if it has several.
#[component]
pub fn ModelAnswer(puzzle: Puzzle) -> impl IntoView {
    let method = use_search_cache().find_model_answer(&puzzle);
    let heading = match puzzle.distance(method.value()) {
        0 if puzzle.signs().is_some() => t!(countdown_the_answer).into(),
        0 => t!(countdown_solution_with, tiles = method.tile_count()),
        distance => t!(
            countdown_nearest_is,
            value = method.value().to_string(),
            away = distance.to_string()
        ),
    };
    let steps = (method.tile_count() > 2).then(|| {
        let lines = method.steps().iter().map(Step::to_string).collect();
        view! { <WorkingLines lines /> }
    });

    view! {
        <h2 prop:textContent=heading />
        <div class="work bold">
            <span data-testid="solution" prop:textContent=method.to_string() />
            <span prop:textContent=format!("\u{a0}=\u{a0}{}", method.value()) />
        </div>
        {steps}
    }
    .into_any()
}

/// Renders the number of solutions of `puzzle` and, for each technique, the shortest one with the
/// others collapsed. It follows [`ModelAnswer`], which it does not repeat.
#[component]
pub fn SolutionsByTechnique(puzzle: Puzzle) -> impl IntoView {
    if puzzle.signs().is_some() {
        return ().into_any();
    }
    let groups = puzzle.solutions_by_technique();
    let count: usize = groups.iter().map(|(_, methods)| methods.len()).sum();
    let is_exact = groups.iter().any(|(_, methods)| puzzle.distance(methods[0].value()) == 0);
    let summary = if is_exact { t!(solver_solutions, count) } else { t!(solver_ways, count) };
    let model_answer = use_search_cache().find_model_answer(&puzzle).to_string();
    let render_group = |(technique, methods): (Technique, Vec<Method>)| {
        let is_first_shown_above = methods[0].to_string() == model_answer;
        view! { <TechniqueGroup technique methods is_first_shown_above /> }
    };

    view! {
        <p class="bold" prop:textContent=summary />
        <div class="stack solutions">{groups.into_iter().map(render_group).collect_view()}</div>
    }
    .into_any()
}

/// Renders an ordered list of steps or methods.
#[component]
pub fn WorkingLines(lines: Vec<String>) -> impl IntoView {
    let render_line = |line: String| view! { <li><p class="work" prop:textContent=line /></li> };
    view! { <ol class="steps">{lines.into_iter().map(render_line).collect_view()}</ol> }.into_any()
}

#[component]
fn TechniqueGroup(
    technique: Technique,
    /// At least one, shortest first.
    methods: Vec<Method>,
    is_first_shown_above: bool,
) -> impl IntoView {
    let format_line = |method: &Method| format!("{method} = {}", method.value());
    let first_line = if is_first_shown_above {
        view! { <p prop:textContent=t!(solver_above) /> }.into_any()
    } else {
        view! { <p class="work" prop:textContent=format_line(&methods[0]) /> }.into_any()
    };
    let (count, is_truncated) = (methods.len() - 1, methods.len() > MAX_METHODS_PER_TECHNIQUE);
    let other_methods = (count > 0).then(|| {
        let listed = methods.iter().take(MAX_METHODS_PER_TECHNIQUE).skip(1);
        let lines: Vec<String> = listed.map(format_line).collect();
        view! {
            <LazyDetails summary=t!(solver_more, count)>
                <WorkingLines lines=lines.clone() />
                {is_truncated.then(|| view! {
                    <p class="soft">{t!(solver_shortest, most = MAX_METHODS_PER_TECHNIQUE)}</p>
                })}
            </LazyDetails>
        }
    });

    view! {
        <section class="stack" data-testid="technique-group" data-technique=technique.id()>
            <h3 prop:textContent=get_technique_name(technique) />
            {first_line}
            {other_methods}
        </section>
    }
    .into_any()
}
