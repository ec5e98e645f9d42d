use super::{Dictionary, Familiarity, Piles, Rack, usual_vowels};
use crate::SeededRng;
use crate::worksheets::Difficulty;

impl Dictionary {
    /// A rack is easier the more everyday words of five letters or more it holds.
    pub fn difficulty(&self, rack: &Rack) -> Difficulty {
        let words = self.first_words(rack);
        let long = words.iter().filter(|word| word.length() >= 5);
        match long.filter(|word| word.familiarity() == Familiarity::Everyday).count() {
            0..8 => Difficulty::Hard,
            8..24 => Difficulty::Medium,
            _ => Difficulty::Easy,
        }
    }

    /// A rack of this difficulty with a common word of at least six letters, for a worksheet.
    /// `None` only if the word list is far smaller than the real one.
    pub fn deal_rack(&self, difficulty: Difficulty, rng: &mut SeededRng) -> Option<Rack> {
        let mut racks = (0..500).flat_map(|_| Piles::new().deal(usual_vowels(rng), rng));
        racks.find(|rack| self.difficulty(rack) == difficulty && self.full_marks_length(rack) >= 6)
    }
}
