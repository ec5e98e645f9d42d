//! The guessing game's records from the first release.

use on_target_engine::guess::Level;

use crate::games::guess::{GuessSettings, SecretRange};

/// The first release stored a range's best result under the range's size alone. `None` if a level
/// has that size, since the record may then be the level's.
pub fn get_legacy_best_key(settings: &GuessSettings) -> Option<String> {
    let SecretRange::Custom(range) = settings.range else { return None };
    let is_unambiguous = Level::ALL.iter().all(|level| level.count() != range.count());
    is_unambiguous.then(|| settings.format_best_key(&range.count().to_string()))
}
