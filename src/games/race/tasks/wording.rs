//! Text for the tasks' goals, hints and verdicts.

use on_target_engine::Colour;
use on_target_engine::race::{
    Game, GapRefusal, GapVerdict, LONGEST_GAP, Last, Opening, Openings, Plan, Stating, Task,
    Verdict,
};

use super::context::TaskContext;
use crate::components::outcome::Outcome;
use crate::games::race::prove::{describe_verdict, format_plan_rules, format_refutation};
use crate::games::race::wording::{format_cards, format_totals};
use crate::i18n::{get_colour_name, join_sentences};

/// The last stage of a hint lists at most this many stones.
const MAX_HINTED_STONES: usize = 3;

pub fn format_race_rules(game: &Game) -> String {
    let rules = game.rules();
    let (cards, start, target) = (format_cards(rules.cards()), rules.start, rules.target);
    let ending = match rules.last {
        Last::Wins => String::new(),
        Last::Loses => t!(race_goal_avoid, target),
    };
    join_sentences(&[&t!(task_race, cards, start, target), &ending])
}

/// Formats what the board shows, and then the goal, for speech.
pub fn format_introduction(context: TaskContext) -> String {
    let board = match &*context.get_task() {
        Task::First(openings) => format_race_rules(openings.race()),
        Task::Prove(proving) => {
            join_sentences(&[&format_race_rules(proving.game()), t!(race_tap_stones)])
        }
        Task::Rule(_) => String::new(),
    };
    join_sentences(&[&board, &format_goal(context)])
}

pub fn format_goal(context: TaskContext) -> String {
    match *context.get_task() {
        Task::First(_) => t!(task_first_goal).into(),
        Task::Prove(_) => format_plan_rules(context.race),
        Task::Rule(_) => t!(task_rule_goal).into(),
    }
}

pub fn list_instructions(task: &Task) -> Vec<String> {
    let (goal, method) = match task {
        Task::First(_) => (t!(task_first_goal), t!(task_first_how)),
        Task::Prove(_) => (t!(race_tap_stones), t!(task_prove_how)),
        Task::Rule(_) => (t!(task_rule_goal), t!(task_rule_how)),
    };
    vec![t!(task_what_stones_are).into(), goal.into(), method.into()]
}

/// Formats the open stage of the hint.
pub fn format_hint(context: TaskContext) -> String {
    let (task, stage) = (context.get_task(), context.get_hint_stage());
    let (game, colour) = match (&*task, stage) {
        (Task::Rule(_), ..=1) => return t!(task_hint_compare).into(),
        (Task::Rule(_), 2) => return t!(task_hint_gaps).into(),
        (Task::Rule(_), _) => return t!(task_hint_pairs).into(),
        (Task::First(openings), _) => (openings.race(), Colour::Blue),
        (Task::Prove(proving), _) => (proving.game(), context.race.get_viewer()),
    };
    let (rules, other, hint) = (game.rules(), get_colour_name(colour.other()), game.hint(colour));
    match (stage, hint.last_stone) {
        (..=1, _) if rules.last == Last::Loses => t!(race_think_of_safety, other),
        (..=1, _) => t!(race_think_backwards, target = rules.target, other),
        (_, None) => t!(race_no_stone, target = rules.target),
        (2, Some(stone)) => t!(race_last_stone, stone, other),
        (_, Some(_)) => {
            let last_stones = &hint.stones[hint.stones.len().saturating_sub(MAX_HINTED_STONES)..];
            t!(task_hint_stones, stones = format_totals(last_stones))
        }
    }
}

/// Returns the verdict on the latest answer, if there is one.
pub fn describe_outcome(context: TaskContext) -> Option<Outcome> {
    let task = context.get_task();
    let (headline, detail) = match &*task {
        Task::First(openings) => return describe_opening_outcome(openings),
        Task::Prove(_) => {
            let (plan, verdict) = test_visible_plan(&task)?;
            let outcome = describe_verdict(context.race, &plan, &verdict);
            (outcome.headline, outcome.detail)
        }
        Task::Rule(stating) => describe_gap_verdict(stating)?,
    };
    let (headline, detail) = match task.has_given_up() {
        true => (t!(task_here_is_one).into(), t!(task_have_a_look).into()),
        false => (headline, detail),
    };
    let is_success = task.is_proved();
    let result_attribute = ("data-proved", if is_success { "yes" } else { "no" }.into());
    Some(Outcome { result_attribute, headline, detail, is_success })
}

/// Returns the plan that a proving `task` shows, with its verdict.
pub fn test_visible_plan(task: &Task) -> Option<(Plan, Verdict)> {
    let Task::Prove(proving) = task else { return None };
    let plan = proving.plan_on_show()?;
    proving.game().prove(&plan).map(|verdict| (plan, verdict))
}

/// Formats why an expression for the gap could not be parsed.
pub fn format_gap_error(error: GapRefusal) -> String {
    match error {
        GapRefusal::Blank => t!(task_gap_blank).into(),
        GapRefusal::TooLong => t!(task_gap_too_long, most = LONGEST_GAP),
        GapRefusal::NotN => t!(task_gap_not_n).into(),
        GapRefusal::WholeRule => t!(task_gap_whole_rule).into(),
        GapRefusal::AddToWhat => t!(task_gap_add_to_what).into(),
        GapRefusal::Brackets => t!(task_gap_brackets).into(),
        GapRefusal::Incomplete => t!(task_gap_incomplete).into(),
        GapRefusal::Character(character) => {
            t!(task_gap_character, character = character.to_string())
        }
    }
}

fn describe_opening_outcome(openings: &Openings) -> Option<Outcome> {
    let (index, results) = (openings.place(), openings.results());
    let is_correct = *results.get(index)?;
    let explanation = match openings.right_answer(index) {
        Opening::First(card) => {
            t!(task_first_wins, card, stone = openings.race().rules().total_after(card))
        }
        Opening::Second => t!(task_second_wins).into(),
    };
    let verdict = t!(task_verdict, right = is_correct);
    let correct_count = results.iter().filter(|&&is_correct| is_correct).count();
    let (headline, detail, is_success) = if openings.is_over() {
        let score = t!(task_score, right = correct_count, races = results.len());
        (score, join_sentences(&[&verdict, &explanation]), correct_count == results.len())
    } else {
        (verdict, explanation, is_correct)
    };
    let result_attribute = ("data-right", correct_count.to_string());
    Some(Outcome { result_attribute, headline, detail, is_success })
}

/// Returns the headline and the detail of the verdict on the visible expression.
fn describe_gap_verdict(stating: &Stating) -> Option<(String, String)> {
    let gap = stating.gap_on_show()?;
    let words = gap.words();
    Some(match stating.verdict(&gap) {
        GapVerdict::Holds => (t!(task_rule_holds).into(), t!(task_rule_why, words)),
        GapVerdict::NoGap(highest) => (t!(task_rule_fails).into(), t!(task_no_gap, words, highest)),
        GapVerdict::Fails { gap, plan, game, because } => {
            let value = t!(task_rule_gives, words, highest = game.rules().cards().highest()?, gap);
            let refutation = format_refutation(&plan, &game, because, get_colour_name(Colour::Red));
            (t!(task_rule_fails).into(), join_sentences(&[&value, &refutation]))
        }
    })
}
