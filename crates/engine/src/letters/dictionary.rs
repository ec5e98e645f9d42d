use super::{British, Familiarity, Rack, SHORTEST, TILES, Word, american};

/// Where the word list is, from the root of the site.
pub const WORDS_FILE: &str = "words/words.txt";

/// The word list, indexed to find all the words of a rack at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dictionary {
    /// In alphabetical order.
    words: Vec<Word>,
    pub(super) conundrums: Vec<Word>,
    /// In alphabetical order.
    pub(super) american: Vec<(Word, British)>,
    /// The tally of each word that may be suggested, with its place in `words` in the top bits,
    /// shelved by which groups of letters it draws on. A rack need only search the shelves
    /// for subsets of its own groups, a few words in every hundred.
    shelves: Vec<Vec<u128>>,
}

/// The text is not a whole word list: it is cut short, altered or some other file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the word list is corrupt")]
pub struct DamagedWords;

/// The alphabet in groups that split the list evenly: frequent letters stand alone.
const GROUPS: [&str; 14] =
    ["e", "a", "i", "s", "r", "n", "o", "t", "l", "d", "u", "cyfx", "pgkvj", "mhbwzq"];

/// A tally counts each letter in four bits, the top one spare to show a borrow.
const TALLY_BITS: u32 = 26 * 4;
const SPARE_BITS: u128 = ((1 << TALLY_BITS) - 1) / 0xf * 8;

impl Dictionary {
    /// Reads the text of [`WORDS_FILE`], whose format is in `docs/words.md`.
    pub fn read(text: &str) -> Result<Self, DamagedWords> {
        let mut lines = text.lines();
        let count = lines.next().and_then(|line| line.strip_prefix("words "));
        let count: u32 = count.and_then(|count| count.parse().ok()).ok_or(DamagedWords)?;
        let mut list = Self {
            words: Vec::new(),
            conundrums: Vec::new(),
            american: Vec::new(),
            shelves: vec![Vec::new(); 1 << GROUPS.len()],
        };
        let mut letters = Vec::new();
        for line in lines {
            for entry in line.as_bytes().chunk_by(|_, next| !next.is_ascii_digit()) {
                list.add(entry, &mut letters).ok_or(DamagedWords)?;
            }
        }
        let is_whole =
            list.words.len() + list.american.len() == count as usize && text.ends_with('\n');
        if is_whole { Ok(list) } else { Err(DamagedWords) }
    }

    /// Looks up a word that is already in plain lower case.
    pub fn find(&self, text: &str) -> Option<Word> {
        self.first_from(text).filter(|word| word.letters() == text.as_bytes()).copied()
    }

    /// Every listed word in alphabetical order, the quiet ones included.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// Every word of a rack that may be suggested: longest first, then the most familiar, then
    /// in alphabetical order.
    pub fn all_words(&self, rack: &Rack) -> Vec<Word> {
        self.search(rack, |word| Some(*word))
    }

    /// The same, with each word as `edition` has it.
    pub(super) fn search(&self, rack: &Rack, edition: impl Fn(&Word) -> Option<Word>) -> Vec<Word> {
        let letters = rack.letters().as_bytes();
        let count = |letter: u8| letters.iter().filter(|&&tile| tile == letter).count().min(7);
        let tiles = (b'a'..=b'z').map(|letter| one(letter) * count(letter) as u128).sum::<u128>();
        let groups = shelf_of(tiles);

        let mut ranks: Vec<u32> = Vec::with_capacity(512);
        let mut shelf = groups;
        loop {
            for &entry in &self.shelves[shelf] {
                if (tiles | SPARE_BITS).wrapping_sub(entry) & SPARE_BITS == SPARE_BITS {
                    let place = (entry >> TALLY_BITS) as u32;
                    let word = edition(&self.words[place as usize]);
                    let Some(word) = word.filter(|it| it.familiarity() != Familiarity::Quiet)
                    else {
                        continue;
                    };
                    let unused = (TILES - word.length()) as u32;
                    ranks.push(unused << 28 | (word.familiarity() as u32) << 24 | place);
                }
            }
            if shelf == 0 {
                break;
            }
            shelf = (shelf - 1) & groups;
        }
        ranks.sort_unstable();
        ranks.iter().filter_map(|rank| edition(&self.words[(rank & 0xff_ffff) as usize])).collect()
    }

    /// Up to `most` words to reveal: the longest common ones, then any rare ones that beat them.
    /// Given two places, one goes to a longest word of all.
    pub fn best_words(&self, rack: &Rack, most: usize) -> Vec<Word> {
        let (mut common, mut rare): (Vec<Word>, Vec<Word>) =
            self.all_words(rack).into_iter().partition(Word::is_common);
        let longest = common.first().map_or(0, Word::length);
        rare.retain(|word| word.length() > longest);
        // Rare words get up to half the places, and any that common words leave empty.
        common.truncate(most - rare.len().min(most / 2));
        common.extend(rare);
        common.truncate(most);
        common
    }

    /// The length of the rack's longest common word. 0 if it has none.
    pub fn longest_common(&self, rack: &Rack) -> usize {
        self.all_words(rack).into_iter().find(Word::is_common).map_or(0, |word| word.length())
    }

    pub(super) fn has_word_starting(&self, text: &str) -> bool {
        let starts = |word: &Word| word.letters().starts_with(text.as_bytes());
        self.first_from(text).is_some_and(starts)
            || self.american_from(text).is_some_and(|it| starts(&it.0))
    }

    fn first_from(&self, text: &str) -> Option<&Word> {
        self.words.get(self.words.partition_point(|word| word.letters() < text.as_bytes()))
    }

    /// Adds one word, given the `letters` of the word before.
    fn add(&mut self, entry: &[u8], letters: &mut Vec<u8>) -> Option<()> {
        let (&dropped, rest) = entry.split_first()?;
        let shared = letters.len().checked_sub(char::from(dropped).to_digit(10)? as usize)?;
        let (ending, marks) =
            rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_lowercase()).count());
        let is_in_order = &letters[shared..] < ending;
        letters.truncate(shared);
        letters.extend(ending);
        if !is_in_order || !(SHORTEST..=TILES).contains(&letters.len()) {
            return None;
        }
        let (familiarity, rest) = match marks {
            [b'=', edit @ ..] => {
                self.american.push((american::word(letters), British::read(letters, edit)?));
                return Some(());
            }
            [b'*', rest @ ..] => (Familiarity::Everyday, rest),
            [b'+', rest @ ..] => (Familiarity::Common, rest),
            [b'-', rest @ ..] => (Familiarity::Quiet, rest),
            _ => (Familiarity::Rare, marks),
        };
        let first_edition = match rest {
            b"" => Some(familiarity),
            b"!" if familiarity <= Familiarity::Common => Some(familiarity),
            b"<" => Some(Familiarity::Rare),
            b">" => Some(Familiarity::Quiet),
            b"^" => None,
            _ => return None,
        };
        let word = Word::new(letters, familiarity).first_listed_as(first_edition);
        if familiarity != Familiarity::Quiet {
            let tally: u128 = letters.iter().map(|&letter| one(letter)).sum();
            self.shelves[shelf_of(tally)].push(tally | (self.words.len() as u128) << TALLY_BITS);
        }
        if marks.ends_with(b"!") {
            self.conundrums.push((word.length() == TILES).then_some(word)?);
        }
        self.words.push(word);
        Some(())
    }
}

/// The tally of a single letter.
fn one(letter: u8) -> u128 {
    1 << (4 * (letter - b'a'))
}

fn shelf_of(tally: u128) -> usize {
    let uses = |letter: u8| tally & (one(letter) * 0xf) != 0;
    GROUPS.iter().fold(0, |shelf, group| shelf << 1 | usize::from(group.bytes().any(uses)))
}
