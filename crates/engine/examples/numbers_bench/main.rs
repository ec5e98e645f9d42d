//! Times the numbers solver against a plain one, and checks that they agree.
//!
//! The puzzles are all 13,243 selections with one seeded target each, or every Nth if N is given.
//! The solvers take turns on each puzzle and the best of three runs counts, so a busy machine
//! slows them alike.

#[cfg_attr(target_arch = "wasm32", path = "node.rs")]
mod host;
mod plain;

use std::hint::black_box;

use on_target_engine::{
    SeededRng,
    numbers::{Operations, Puzzle, selections},
};

type Job = (&'static str, fn(&Puzzle));

const JOBS: [Job; 5] = [
    ("plain solver", |it| _ = black_box(plain::nearest(it.tiles(), it.target(), true))),
    ("nearest", |it| _ = black_box(it.nearest())),
    ("all targets", |it| _ = black_box(it.reach(999))),
    ("friendliest", |it| _ = black_box(it.friendliest())),
    ("all solutions", |it| _ = black_box(it.solutions())),
];

fn main() {
    let stride = host::argument().map_or(1, |word| word.parse().expect("a whole number"));
    let mut rng = SeededRng::new("benchmark", "targets");
    let (mut totals, mut worsts, mut count) = ([0.0; JOBS.len()], [0.0_f64; JOBS.len()], 0.0);
    for tiles in selections().into_iter().step_by(stride) {
        let target = rng.between(101, 999).into();
        let puzzle = Puzzle::new(&tiles, target, Operations::All).expect("the show's tiles");
        let method = puzzle.nearest();
        let answer = (puzzle.distance(method.value()), method.tile_count());
        assert_eq!(answer, plain::nearest(&tiles, target, true), "{puzzle:?}");
        for (job, time) in best_times(&puzzle).into_iter().enumerate() {
            totals[job] += time;
            worsts[job] = worsts[job].max(time);
        }
        count += 1.0;
    }
    host::print(&format!("{count} puzzles; both solvers agree on all"));
    host::print("                 mean us  worst us    plain/mean   plain/worst");
    for (((name, _), total), worst) in JOBS.iter().zip(totals).zip(worsts) {
        let (mean, plain) = (total / count, totals[0] / count);
        let ratios = format!("{:14.2}{:14.2}", plain / mean, plain / worst);
        host::print(&format!("{name:14}{mean:10.1}{worst:10.0}{ratios}"));
    }
    if let Some(peak) = host::peak_memory() {
        host::print(&format!("peak memory {peak}, the plain solver and the puzzle list included"));
    }
}

/// In microseconds.
fn best_times(puzzle: &Puzzle) -> [f64; JOBS.len()] {
    let mut best = [f64::INFINITY; JOBS.len()];
    for _ in 0..3 {
        for ((_, job), best) in JOBS.iter().zip(&mut best) {
            *best = best.min(host::microseconds(|| job(black_box(puzzle))));
        }
    }
    best
}
