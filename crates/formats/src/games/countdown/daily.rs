//! The daily routes. They are formatted directly, so that the home screen links no solver.

use on_target_engine::SeededRng;

use crate::link::Daily;

pub(super) const DAILIES: &[Daily] = &[
    Daily { path: "numbers", format_route: format_numbers_route },
    Daily { path: "letters", format_route: format_letters_route },
];

fn format_numbers_route(date: &str) -> String {
    let mut rng = SeededRng::new(date, "numbers");
    format!("numbers?large={}&needs={}&seed={date}", rng.between(1, 2), rng.between(4, 5))
}

fn format_letters_route(date: &str) -> String {
    format!("letters?vowels={}&seed={date}", SeededRng::new(date, "letters").between(3, 4))
}
