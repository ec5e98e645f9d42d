//! The word list as it was first released.
//!
//! Seeds and marks are worked out again wherever a link or hand-in is opened, in whichever release
//! is there. So whatever deals or marks sees this edition, and corrections leave it alone.

use super::{Dictionary, Rack, Word};

impl Dictionary {
    /// The length of word that earns full marks: never more than [`Self::longest_common`].
    pub fn full_marks_length(&self, rack: &Rack) -> usize {
        self.first_words(rack).into_iter().find(Word::is_common).map_or(0, |word| word.length())
    }

    /// What [`Self::all_words`] gave in the first edition. No word's standing has fallen since.
    pub(super) fn first_words(&self, rack: &Rack) -> Vec<Word> {
        self.search(rack, Word::as_first)
    }

    pub(super) fn was_listed(&self, text: &str) -> bool {
        self.find(text).is_some_and(|word| word.first_edition().is_some())
    }
}
