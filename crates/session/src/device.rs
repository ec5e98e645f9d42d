use on_target_engine::letters::Dictionary;
use on_target_engine::typed::{from_decimal_comma, plain};
use on_target_formats::save::RecordError;

/// Time, entropy and storage. The app implements it with the browser, and tests with a fake.
pub trait Device {
    /// The wall clock, which keeps running while a tab or the whole device sleeps.
    fn get_time_ms(&self) -> u64;
    /// The local date, as in `2026-03-09`.
    fn get_today(&self) -> String;
    /// The local date at `time_ms` on the wall clock.
    fn format_date(&self, time_ms: u64) -> String;
    /// A random seed.
    fn generate_seed(&self) -> String;
    /// `None` until the word list has loaded.
    fn get_dictionary(&self) -> Option<&Dictionary>;
    /// Whether the person writes a half as `0,5`, and so may write a thousand as `1.000`.
    fn has_decimal_comma(&self) -> bool;

    fn get_item(&self, key: &str) -> Option<String>;
    /// If storage is full, the write stays pending in memory for as long as the page is open.
    fn set_item(&self, key: &str, value: &str);
    /// Whether the value under `key` is only in memory, and so will be lost with the page.
    fn is_write_pending(&self, key: &str) -> bool;
    fn remove_item(&self, key: &str);
    fn list_keys(&self) -> Vec<String>;
    /// Notifies every tab, this one included, that a person has erased the records in `scope`.
    fn announce_erasure(&self, scope: ErasureScope);
    /// How many erasures this tab has been notified of. A record that is missing while this count
    /// is unchanged was removed by something else, such as another site on the same origin.
    fn count_erasures(&self) -> u32;

    fn report_warning(&self, warning: Warning);

    fn get_input_context(&self) -> InputContext<'_> {
        InputContext {
            time_ms: self.get_time_ms(),
            dictionary: self.get_dictionary(),
            has_decimal_comma: self.has_decimal_comma(),
        }
    }
}

/// The part of a [`Device`] that handling one input needs.
#[derive(Clone, Copy, Default)]
pub struct InputContext<'a> {
    pub time_ms: u64,
    pub dictionary: Option<&'a Dictionary>,
    pub has_decimal_comma: bool,
}

impl InputContext<'_> {
    /// Converts the numbers in `text` to the notation of logs and the engine.
    pub fn normalize_numbers(self, text: &str) -> String {
        if self.has_decimal_comma { from_decimal_comma(&plain(text)) } else { text.into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErasureScope {
    /// Games, attempts, results, players' names and preferences.
    Progress,
    /// Those, and the teacher's classes, drafts and board.
    Everything,
}

/// A condition to report to the person that is not part of their game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// With the record's key, since every read finds it again and it should be reported once.
    UnreadableRecord(RecordError, String),
    NoGradebook,
    /// The LMS has opened the activity in review mode.
    Reviewing,
    /// The LMS gives no credit for this visit, so the puzzles are substitutes.
    Previewing,
    /// Another window has continued this attempt, and this one has synchronized with it.
    OpenElsewhere,
    /// The package's rounds differ from those that the student has a mark for.
    Replaced,
    /// An LMS has appeared late, and its attempt has replaced the one on the screen.
    ConnectedLate,
}
