//! The text of the numbers round's techniques, and of the facts that lead to them.

use on_target_engine::numbers::{Fact, Technique};

use crate::components::form::FormOption;
use crate::i18n::join_sentences;

pub fn get_technique_name(technique: Technique) -> &'static str {
    match technique {
        Technique::Add => t!(technique_add),
        Technique::Adjust => t!(technique_adjust),
        Technique::Multiplier => t!(technique_multiplier),
        Technique::Split => t!(technique_split),
        Technique::Factors => t!(technique_factors),
        Technique::Small => t!(technique_small),
    }
}

/// Returns a description of `technique` that applies to any puzzle.
pub fn get_technique_description(technique: Technique) -> &'static str {
    match technique {
        Technique::Add => t!(technique_add_idea),
        Technique::Adjust => t!(technique_adjust_idea),
        Technique::Multiplier => t!(technique_multiplier_idea),
        Technique::Split => t!(technique_split_idea),
        Technique::Factors => t!(technique_factors_idea),
        Technique::Small => t!(technique_small_idea),
    }
}

/// Returns the options of the `technique` setting: "Any", and then each technique.
pub fn list_technique_options() -> Vec<FormOption> {
    let queries = [
        "technique=add",
        "technique=adjust",
        "technique=multiplier",
        "technique=split",
        "technique=factors",
        "technique=small",
    ];
    let techniques = Technique::ALL.into_iter().map(get_technique_name).zip(queries);
    let options = [(t!(countdown_any), "")].into_iter().chain(techniques);
    options.map(|(label, query)| FormOption::new(label, query)).collect()
}

/// Formats `fact`, and the difference between its value and `goal`.
pub fn format_fact(fact: Fact, goal: u64) -> String {
    let value = fact.value();
    let format_equation = |left: u64, operator: char, right: u64, value: u64| {
        t!(fact_is, sum = format!("{left} {operator} {right}"), value = value.to_string())
    };
    let format_difference = |value: u64| match value.abs_diff(goal) {
        0 => String::new(),
        difference => t!(fact_gap, short = value < goal, gap = difference.to_string()),
    };
    let format_operation = |left, operator, right| {
        join_sentences(&[&format_equation(left, operator, right, value), &format_difference(value)])
    };
    match fact {
        Fact::Start(from) => {
            join_sentences(&[&t!(fact_start, from = from.to_string()), &format_difference(from)])
        }
        Fact::Sum(left, right) => format_operation(left, '+', right),
        Fact::Factors(left, right) => format_operation(left, '×', right),
        Fact::Quotient(left, right) => format_operation(left, '÷', right),
        Fact::Multiple { big, times, is_built } => {
            let question = is_built.then(|| t!(fact_make, number = times.to_string()));
            join_sentences(&[&format_operation(big, '×', times), &question.unwrap_or_default()])
        }
        Fact::Split { big, times, changed } => {
            let product = format_equation(big, '×', times, big * times);
            let (lots, more) = (big.abs_diff(changed), changed > big);
            let (gap, times) = ((lots * times).to_string(), times.to_string());
            let adjustment = if value == goal {
                t!(fact_in_table, short = more, gap, times)
            } else {
                let multiples = t!(fact_lots, more, lots, times, value = value.to_string());
                join_sentences(&[&multiples, &format_difference(value)])
            };
            join_sentences(&[&product, &adjustment, &t!(fact_change, big = big.to_string())])
        }
    }
}
