//! Signs and rules in words. Every language is read at all times, so that a log means the same
//! wherever it is replayed.

/// In lower case and without accents. A lone 除 is left out: strictly, `3 除 6` is 6 ÷ 3, and many
/// pupils mean the reverse.
pub const SIGNS: [(&str, &str); 5] = [
    ("+", "plus,add,加,加上,tambah,ditambah,campur,கூட்டல்,கூட்டு,பிளஸ்,mas"),
    ("-", "minus,subtract,take away,减,减去,减掉,tolak,ditolak,கழித்தல்,கழி,மைனஸ்,menos,moins"),
    (
        "*",
        "times,multiplied by,乘,乘以,乘上,darab,didarab,darab dengan,kali,kali ganda,பெருக்கல்,பெருக்கு,por,veces,\
         multiplicado por,fois,multiplie par",
    ),
    (
        "/",
        "divided by,除以,bahagi,dibahagi,bahagi dengan,வகுத்தல்,வகு,entre,dividido,dividido entre,\
         dividido por,divise par,sur",
    ),
    (
        "=",
        "equals,makes,gives,等于,得,sama dengan,jadi,ialah,சமம்,igual,igual a,es igual a,son,da,\
         egal,egale,egalent,egal a,est egal a,font,fait,ca fait,donne",
    ),
];

/// Each phrase of a table, with what it stands for.
pub fn phrases<'a>(
    table: &'a [(&'static str, &'static str)],
) -> impl Iterator<Item = (&'static str, &'static str)> + 'a {
    table.iter().flat_map(|&(meaning, all)| all.split(',').map(move |phrase| (phrase, meaning)))
}

/// As the tables spell their words, since pupils often leave accents out.
pub fn unaccented(text: &str) -> String {
    let bare = |letter: char| match letter {
        'á' | 'à' | 'Á' | 'À' => 'a',
        'é' | 'è' | 'É' | 'È' => 'e',
        'ç' | 'Ç' => 'c',
        other => other.to_ascii_lowercase(),
    };
    text.chars().filter(|mark| !matches!(mark, '\u{300}' | '\u{301}')).map(bare).collect()
}

/// Puts its meaning in the place of each phrase, and of the longest where several start together.
pub fn replaced(mut text: &str, phrases: &[(&str, &str)]) -> String {
    let mut signs = String::new();
    while let Some(first) = text.chars().next() {
        let found =
            phrases.iter().filter_map(|&(phrase, meaning)| Some((after(text, phrase)?, meaning)));
        let (rest, meaning) = found
            .min_by_key(|(rest, _)| rest.len())
            .unwrap_or((&text[first.len_utf8()..], &text[..first.len_utf8()]));
        signs += meaning;
        text = rest;
    }
    signs
}

/// What follows `phrase`, however its words are spaced.
fn after<'a>(text: &'a str, phrase: &str) -> Option<&'a str> {
    let mut words = phrase.split(' ');
    let rest = text.strip_prefix(words.next()?)?;
    words.try_fold(rest, |rest, word| rest.trim_start_matches(' ').strip_prefix(word))
}
