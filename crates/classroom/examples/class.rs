//! Prints the submissions of a number of simulated students, for the browser tests and benchmark:
//! `cargo run --release -p on-target-classroom --example class -- 30`.

use on_target_engine::SeededRng;
use on_target_formats::activity::Activity;
use on_target_test_support::playing::create_activity;
use on_target_test_support::students::{create_student_device, play_activity};

/// Half of them deal each student a different puzzle, which is the slowest case to mark.
const ROUNDS: [&str; 10] = [
    "race?challenge=1&red=perfect",
    "race?challenge=2&red=perfect",
    "race?challenge=thirty-one",
    "guess?from=1&to=100",
    "guess?from=1&to=1000&host=devious",
    "numbers?tiles=100,25,6,7,3,9&target=632",
    "numbers?large=2",
    "letters?letters=gnitapnie",
    "letters?vowels=4",
    "conundrum",
];

fn main() {
    let student_count = std::env::args().nth(1).and_then(|text| text.parse().ok()).unwrap_or(30);
    let activity = Activity { title: "Friday".into(), ..create_activity(&ROUNDS) };
    let mut rng = SeededRng::new("class", "example");
    for student_number in 1..=student_count {
        let device = create_student_device(student_number);
        let mut tab = play_activity(&activity, rng.below(70), &mut rng, &device);
        println!("{}", tab.submit_as(&format!("Pupil {student_number}")));
    }
}
