/// What a word means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meaning {
    /// The word that is defined: `mouse` for `mice`, and often the word itself.
    pub base: String,
    pub definition: String,
}

impl Meaning {
    /// The definition, after the word that it defines if that is not `word` itself.
    pub fn shown_for(&self, word: &str) -> String {
        let Self { base, definition } = self;
        if base == word { definition.clone() } else { format!("{base}: {definition}") }
    }
}

const FILES: u32 = 64;

/// The file to fetch for a word's meaning, from the root of the site.
pub fn meaning_file(word: &str) -> String {
    // Hashing only the start keeps a word with its inflections, and the files alike in size.
    let hash = word.bytes().take(3).fold(0, |hash, letter| hash * 37 + u32::from(letter));
    format!("words/meanings/{}.txt", hash % FILES)
}

/// Looks a word up in the text of its [`meaning_file`]. Some words have no meaning there.
pub fn meaning(file: &str, word: &str) -> Option<Meaning> {
    file.lines().find_map(|line| {
        let (forms, definition) = line.split_once('\t')?;
        let (base, forms) = forms.split_once(' ')?;
        let is_word = |form: &str| match form.strip_prefix('~') {
            Some(ending) => word.strip_prefix(base) == Some(ending),
            None => form == word,
        };
        let is_here = forms.split(' ').any(is_word);
        is_here.then(|| Meaning { base: base.into(), definition: definition.into() })
    })
}
