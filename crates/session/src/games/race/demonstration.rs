//! A short race that the young look animates, the first time that a child opens the game.

use on_target_engine::race::{Ending, Game};
use on_target_engine::{Colour, SeededRng, Strength};

use crate::preferences::Preference;

/// Whether the demonstration has yet to be shown.
pub const SHOW_DEMONSTRATION: Preference = Preference::new("preference/show-race", true);

const MOVE_COUNT: usize = 3;
const MAX_ATTEMPTS: usize = 100;

/// The last positions of a race that `viewer` wins. The cards are random, so that it teaches the
/// rules and reveals no strategy. It is empty if no such race is found.
pub fn create_demonstration(game: &Game, viewer: Colour) -> Vec<Game> {
    let mut rng = SeededRng::new("demonstration", "race");
    let simulate_race = |_| {
        let mut game = Game::new(*game.rules(), viewer);
        while game.outcome().is_none() {
            game.play(game.computer_card(Strength::Easy, &mut rng)?).ok()?;
        }
        let outcome = game.outcome()?;
        (outcome.winner == viewer && outcome.ending == Ending::OnTarget).then_some(game)
    };
    let Some(won) = (0..MAX_ATTEMPTS).find_map(simulate_race) else { return Vec::new() };
    let card_count = won.cards().len();
    (card_count.saturating_sub(MOVE_COUNT)..=card_count).map(|count| won.rewound(count)).collect()
}
