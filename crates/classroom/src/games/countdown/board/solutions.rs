//! The solutions that the board reveals for a numbers puzzle.

use on_target_engine::numbers::{Method, Puzzle};

const MAX_SOLUTIONS: usize = 12;

/// Returns the model answer, then the shortest solution of each technique, then the rest.
pub(super) fn list_solutions(puzzle: &Puzzle) -> Vec<Method> {
    let (groups, model_answer) = (puzzle.solutions_by_technique(), puzzle.model_answer());
    let normalized_model = model_answer.in_easiest_order();
    let alternatives = (0..MAX_SOLUTIONS)
        .flat_map(|index| groups.iter().filter_map(move |(_, methods)| methods.get(index)))
        .filter(|method| method.in_easiest_order() != normalized_model);
    [model_answer].into_iter().chain(alternatives.cloned()).take(MAX_SOLUTIONS).collect()
}
