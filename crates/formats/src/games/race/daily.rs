use on_target_engine::SeededRng;
use on_target_engine::race::{Rules, Setup};

use crate::daily::get_previous_date;

/// Above every generated target, so it differs from the previous day's and the next day's.
const FALLBACK_TARGET: u32 = 33;

/// Where the generator gives one race on consecutive days, every second one has another target.
pub(super) fn generate_daily_rules(date: &str) -> Option<Rules> {
    let generate = |date: &str| {
        let mut rng = SeededRng::new(date, "race");
        (rng.between(3, 7), rng.between(17, 32))
    };
    let (max_card, target) = generate(date);
    let earlier = std::iter::successors(get_previous_date(date), |date| get_previous_date(date));
    let repeat_count = earlier.take_while(|date| generate(date) == (max_card, target)).count();
    let target = if repeat_count % 2 == 1 { FALLBACK_TARGET } else { target };
    Setup::plain(max_card as u8, target as u8).check().ok()
}
