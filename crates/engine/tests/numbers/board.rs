use on_target_engine::{
    SeededRng,
    numbers::{
        Hint, Move, MoveRefusal,
        Operation::{self, Add, Divide, Multiply, Subtract},
        Operations, Puzzle, Slot, StepFault, Working,
    },
};

use crate::{any_puzzle, assert_legal, best, has_products, plain, play_any_step, puzzle};

fn tap(first: usize, operation: Operation, second: usize) -> Move {
    Move { first, operation, second }
}

fn board() -> Working {
    Working::new(&puzzle(&[100, 25, 6, 7, 3, 9], 632))
}

#[test]
fn a_result_takes_the_second_place_and_undo_puts_it_back() {
    let mut working = board();
    working.play(tap(0, Multiply, 2)).unwrap();
    assert_eq!(working.slots()[0], Slot { value: 100, made: false, spent: true });
    assert_eq!(working.slots()[2], Slot { value: 600, made: true, spent: false });
    assert_eq!(working.method(0), None);
    assert_eq!(working.method(2).unwrap().to_string(), "100 × 6");
    assert_eq!(working.undo(), Some(tap(0, Multiply, 2)));
    assert_eq!(working.undo(), None);
    assert_eq!(working, board());
}

#[test]
fn a_refused_move_names_the_step_and_changes_nothing() {
    let mut working = Working::new(&puzzle(&[7, 2, 7, 5, 1], 100));
    working.play(tap(3, Add, 4)).unwrap();
    let before = working.clone();
    for (next, text, fault) in [
        (tap(0, Divide, 1), "7 ÷ 2", StepFault::NotWhole),
        (tap(1, Subtract, 0), "2 − 7", StepFault::Negative),
        (tap(0, Subtract, 2), "7 − 7", StepFault::Zero),
    ] {
        let Err(MoveRefusal::Step(step)) = working.play(next) else { panic!("{text}") };
        assert_eq!((step.to_string().as_str(), step.fault), (text, fault));
    }
    assert_eq!(working.play(tap(0, Add, 0)), Err(MoveRefusal::SameSlot));
    assert_eq!(working.play(tap(0, Add, 3)), Err(MoveRefusal::NotFree(3)));
    assert_eq!(working.play(tap(5, Add, 0)), Err(MoveRefusal::NotFree(5)));
    assert_eq!(working, before);

    let mut sums = Working::new(&Puzzle::new(&[7, 2], 14, Operations::AddSubtract).unwrap());
    let refusal = sums.play(tap(0, Multiply, 1));
    assert!(matches!(refusal, Err(MoveRefusal::Step(it)) if it.fault == StepFault::NotAllowed));
}

#[test]
fn the_closest_value_survives_going_past_it() {
    let mut working = board();
    assert_eq!(working.closest().value(), 100);
    working.play(tap(0, Multiply, 2)).unwrap();
    working.play(tap(2, Multiply, 4)).unwrap();
    assert_eq!(working.closest().to_string(), "100 × 6");
}

#[test]
fn hints_start_from_the_working_and_name_the_step_that_lost_it() {
    let mut working = board();
    working.play(tap(0, Multiply, 2)).unwrap();
    let Hint::Reachable { goal: 632, steps_left: 2, step, .. } = working.hint() else { panic!() };
    assert_eq!(step.to_string(), "600 + 25 = 625");
    let lost = working.play(tap(1, Multiply, 3)).unwrap();
    working.play(tap(4, Add, 5)).unwrap();
    assert_eq!(working.hint(), Hint::Lost { goal: 632, index: 1, step: lost });

    let unsolvable = Working::new(&puzzle(&[1, 1, 2, 2, 3, 3], 100));
    assert!(matches!(unsolvable.hint(), Hint::Reachable { goal: 81, steps_left: 5, .. }));
    assert_eq!(Working::new(&puzzle(&[100, 3], 100)).hint(), Hint::Reached { goal: 100 });
}

#[test]
fn hints_agree_with_the_plain_solver_and_lead_to_the_goal() {
    let mut rng = SeededRng::new("tests", "hints");
    for _ in 0..400 {
        let puzzle = any_puzzle(&mut rng);
        let (distance, _) = best(&puzzle);
        let mut working = Working::new(&puzzle);
        let mut lost_at = None;
        for index in 0..puzzle.tiles().len() - 1 {
            play_any_step(&mut working, &mut rng);
            assert_legal(&puzzle, &working.method(working.moves()[index].second).unwrap());
            let free: Vec<u64> =
                working.slots().iter().filter(|it| !it.spent).map(|it| it.value).collect();
            let from_here = plain::nearest(&free, puzzle.target(), has_products(&puzzle));
            match working.hint() {
                Hint::Reached { goal } => {
                    assert_eq!(
                        (puzzle.distance(goal), working.closest().value()),
                        (distance, goal)
                    );
                }
                Hint::Reachable { steps_left, .. } => {
                    assert_eq!(from_here, (distance, steps_left + 1));
                    follow_hints(working.clone(), steps_left);
                }
                Hint::Lost { index: blamed, step, .. } => {
                    assert!(from_here.0 > distance);
                    assert_eq!(blamed, *lost_at.get_or_insert(index));
                    assert_eq!(step, working.steps()[blamed]);
                }
            }
        }
    }
}

fn follow_hints(mut working: Working, steps: u32) {
    for left in (1..=steps).rev() {
        let Hint::Reachable { steps_left, step, next, .. } = working.hint() else { panic!() };
        assert_eq!((steps_left, working.play(next)), (left, Ok(step)));
    }
    assert!(matches!(working.hint(), Hint::Reached { .. }));
}
