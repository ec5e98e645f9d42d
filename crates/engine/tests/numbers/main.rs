//! The numbers round, against published answers and slow solvers that share no code with it.

mod advising;
mod board;
mod bracketing;
mod dealing;
#[path = "../../examples/numbers_bench/plain.rs"]
mod plain;
mod solutions;
mod solving;
mod techniques;
mod typing;

use on_target_engine::{
    SeededRng,
    numbers::{Method, Move, Operations, Puzzle, Working},
};

fn puzzle(tiles: &[u64], target: u64) -> Puzzle {
    Puzzle::new(tiles, target, Operations::All).unwrap()
}

/// Anything within the limits, with plenty of equal, tiny and huge tiles.
fn any_puzzle(rng: &mut SeededRng) -> Puzzle {
    let highest = *rng.pick(&[3, 10, 10, 100, 999]).unwrap();
    let tiles: Vec<u64> = (0..rng.between(2, 9).min(6))
        .map(|_| {
            let other = *rng.pick(&[1, 2, 25, 50, 75, 100, 999]).unwrap();
            u64::from(if rng.chance(25) { other } else { rng.between(1, highest) })
        })
        .collect();
    let highest = *rng.pick(&[30, 999, 999, 9999]).unwrap();
    let operations = if rng.chance(20) { Operations::AddSubtract } else { Operations::All };
    Puzzle::new(&tiles, rng.between(1, highest).into(), operations).unwrap()
}

fn has_products(puzzle: &Puzzle) -> bool {
    puzzle.operations() == Operations::All
}

/// The least distance and the fewest tiles, by the plain solver.
fn best(puzzle: &Puzzle) -> (u64, u32) {
    plain::nearest(puzzle.tiles(), puzzle.target(), has_products(puzzle))
}

fn play_any_step(working: &mut Working, rng: &mut SeededRng) {
    let count = working.slots().len() as u32;
    loop {
        let (first, second) = (rng.below(count) as usize, rng.below(count) as usize);
        let operation = *rng.pick(working.puzzle().operations().list()).unwrap();
        if working.play(Move { first, operation, second }).is_ok() {
            return;
        }
    }
}

/// The steps are true and use only what there is, and both printed forms check again.
fn assert_legal(puzzle: &Puzzle, method: &Method) {
    let mut free = puzzle.tiles().to_vec();
    for step in method.steps() {
        for number in [step.left, step.right] {
            free.swap_remove(free.iter().position(|&it| it == number).expect("a free number"));
        }
        let is_true = match step.operation.sign() {
            '+' => step.left + step.right == step.result,
            '−' => step.result + step.right == step.left,
            '×' => has_products(puzzle) && step.left * step.right == step.result,
            _ => has_products(puzzle) && step.result * step.right == step.left,
        };
        assert!(is_true && step.result > 0, "{step}");
        free.push(step.result);
    }
    assert!(free.contains(&method.value()));
    let again = puzzle.check(&method.to_string()).unwrap();
    assert_eq!((again.value(), again.tile_count()), (method.value(), method.tile_count()));
    let lines: Vec<String> = method.steps().iter().map(ToString::to_string).collect();
    if !lines.is_empty() {
        let lines = lines.join("\n");
        assert_eq!(puzzle.check(&lines).map(|it| it.value()), Ok(method.value()), "{lines}");
    }
}
