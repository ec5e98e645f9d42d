//! The lessons about the numbers round, and the arithmetic of all the others.

use on_target_engine::countdown::Table;
use on_target_engine::numbers::{Operations, Puzzle};
use on_target_formats::lesson::LessonName;
use on_target_session::Session;
use on_target_session::games::countdown::Countdown;

use crate::notes::{Notes, extract_facts};

pub fn get_puzzle(session: Session) -> Puzzle {
    let game = session.game::<Countdown>().unwrap();
    let Table::Numbers(working) = game.round().table() else { panic!("not dealt") };
    working.puzzle().clone()
}

pub fn evaluate(expression: &str) -> u64 {
    let tiles: Vec<u64> =
        extract_facts(expression).iter().filter_map(|fact| fact.parse().ok()).collect();
    Puzzle::new(&tiles, 1, Operations::All).unwrap().check(expression).unwrap().value()
}

/// The expression and what it equals.
pub fn format_equation(expression: &str) -> String {
    format!("{expression} = {}", evaluate(expression))
}

/// As [`format_equation`], for a method that must make this puzzle's target from its tiles.
pub fn format_solution(puzzle: &Puzzle, method: &str) -> String {
    assert_eq!(puzzle.check(method).unwrap().value(), puzzle.target(), "{method}");
    format_equation(method)
}

fn format_model_answer(puzzle: &Puzzle) -> String {
    format_solution(puzzle, &puzzle.model_answer().to_string())
}

#[test]
fn brackets_lesson_facts_match_engine() {
    let mut notes = Notes::load(LessonName::Brackets);
    let [opening, written] = [1, 3].map(|stage| get_puzzle(notes.start_stage(stage)));
    let row = opening.row_with(&[]);
    assert_facts!(notes, "stage-1": row, evaluate(&row), opening.target(), opening.model_answer().value());
    let longer = "2 + 3 × 4 + 5";
    assert_facts!(notes, "stage-2": longer);
    let steps = written.model_answer().steps();
    assert_facts!(notes, "stage-3": written.target(), steps.iter().map(ToString::to_string).collect::<Vec<_>>());
    assert_facts!(notes, "question-1": longer);
    let bracketed = ["(2 + 3) × 4 + 5", "2 + 3 × (4 + 5)", "(2 + 3) × (4 + 5)"];
    assert_facts!(notes, "answer-1": evaluate(longer), bracketed.map(format_equation));
    let [first, third] = [1, 3].map(|round| get_puzzle(notes.start_round(round)));
    assert_facts!(notes, "question-2": 1, first.row_with(&[]), first.target());
    assert_facts!(notes, "answer-2": format_model_answer(&first), evaluate(&first.row_with(&[])));
    assert_facts!(notes, "question-3": 3, third.row_with(&[]), third.target());
    assert_facts!(notes, "answer-3": format_model_answer(&third), third.tiles()[2]);
    let needless = opening.row_with(&[(1, 2)]);
    assert_eq!(evaluate(&needless), evaluate(&row));
    assert_facts!(notes, "question-4": needless);
    assert_facts!(notes, "answer-4": evaluate(&needless));
    assert_facts!(notes, "misconception-1": format_equation("10 − 3 + 2"), format_equation("24 ÷ 4 × 2"));
    let expanded = "5 × 25 + 5 × 8 − 7";
    assert_facts!(notes, "extension": 3, expanded, "=", third.target());
    assert_eq!(evaluate(expanded), third.target());
}

#[test]
fn adjusting_lesson_facts_match_engine() {
    let mut notes = Notes::load(LessonName::Adjusting);
    let [opening, split] = [1, 3].map(|stage| get_puzzle(notes.start_stage(stage)));
    assert_facts!(notes, "needs": 25, 75);
    assert_facts!(notes, "stage-1": opening.target(), format_model_answer(&opening));
    let [large, times, extra, ..] = *split.tiles() else { panic!() };
    let (close, strip) = (format!("{large} × {times}"), format!("{extra} × {times}"));
    assert_facts!(notes, "stage-3": split.target(), format_equation(&close), large, times);
    assert_facts!(notes, "question-1": format_equation(&close), split.target());
    assert_eq!(split.distance(evaluate(&close)), evaluate(&strip));
    assert_facts!(notes, "answer-1": evaluate(&strip), strip, extra, format_model_answer(&split));
    assert_facts!(notes, "misconception-2": extra, times, extra, evaluate(&strip));

    let [second, fourth, fifth] = [2, 4, 5].map(|round| get_puzzle(notes.start_round(round)));
    let large = second.tiles()[0];
    let nearest =
        (1..40).map(|times| times * large).min_by_key(|&near| second.distance(near)).unwrap();
    assert_facts!(notes, "question-2": 2, large, second.target());
    assert_facts!(notes, "answer-2": nearest, second.distance(nearest), format_model_answer(&second));
    let (large, multiplier) = (fourth.tiles()[0], fourth.target() / fourth.tiles()[0]);
    assert!(!fourth.tiles().contains(&multiplier));
    assert_facts!(notes, "question-3": 4, fourth.target(), large, "×", multiplier, multiplier);
    assert_facts!(notes, "answer-3": format_model_answer(&fourth));
    let far = fifth.check("100 × 9").unwrap().value();
    assert_eq!(fifth.distance(far) % 9, 0);
    assert_facts!(notes, "question-4": 5, fifth.target(), format_equation("100 × 9"));
    assert_facts!(notes, "answer-4": fifth.distance(far), 9, format_model_answer(&fifth));

    assert_facts!(notes, "support": 5, opening.points(opening.target() + 5));
    let famous = Puzzle::new(&[25, 50, 75, 100, 3, 6], 952, Operations::All).unwrap();
    let method = format_solution(&famous, "((100 + 6) × 3 × 75 − 50) ÷ 25");
    assert_facts!(notes, "extension": famous.target(), famous.tiles(), method, 75, 50, 25);
    let (times, less) = (evaluate("75 ÷ 25"), evaluate("50 ÷ 25"));
    assert_eq!(evaluate(&format!("(100 + 6) × 3 × {times} − {less}")), famous.target());
}
