//! Text as people really type and paste it.

/// Why some text is not one whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotANumber {
    #[error("the text is empty")]
    Blank,
    #[error("the text is not numeric")]
    Text,
    /// A decimal or a fraction. `1.000` is one too, since it means 1 to some and 1,000 to others.
    #[error("the number is not an integer")]
    NotWhole,
    /// Separators that do not split thousands, as in `12,34`.
    #[error("the digit grouping is invalid")]
    Grouping,
    #[error("the number has too many digits")]
    TooLong,
}

/// Folds full-width forms, dashes and spaces to ASCII, and drops invisible characters.
///
/// Full Unicode normalisation would turn `5²` into `52`, and its tables outweigh the engine.
pub fn plain(text: &str) -> String {
    text.chars().filter_map(plain_char).collect()
}

fn plain_char(character: char) -> Option<char> {
    match character {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => None,
        '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => None,
        '！'..='～' => char::from_u32(character as u32 - 0xfee0),
        '௦'..='௯' => char::from_digit(character as u32 - '௦' as u32, 10),
        '\u{2010}'..='\u{2015}' | '−' | '﹣' | '➖' => Some('-'),
        '‘' | '’' => Some('\''),
        '、' => Some(','),
        '\n' | '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}

/// Reads one whole number, with or without a sign and separators between thousands.
///
/// ```
/// use on_target_engine::typed::whole_number;
/// assert_eq!(whole_number(" 1,000 "), Ok(1000));
/// assert_eq!(whole_number("−１２"), Ok(-12));
/// ```
pub fn whole_number(text: &str) -> Result<i64, NotANumber> {
    let text = plain(text);
    let text = text.trim().trim_end_matches(['.', '?', '!', '。']);
    if text.is_empty() {
        return Err(NotANumber::Blank);
    }
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text).trim_start();
    let is_number_part = |c: char| c.is_ascii_digit() || ", '_./".contains(c);
    if !digits.chars().all(is_number_part) || !digits.contains(|c: char| c.is_ascii_digit()) {
        return Err(NotANumber::Text);
    }
    if digits.contains(['.', '/']) {
        return Err(NotANumber::NotWhole);
    }
    let groups: Vec<&str> =
        digits.split([',', ' ', '\'', '_']).filter(|group| !group.is_empty()).collect();
    if !splits_thousands(&groups) {
        return Err(NotANumber::Grouping);
    }
    let size: i64 = groups.concat().parse().map_err(|_| NotANumber::TooLong)?;
    Ok(if text.starts_with('-') { -size } else { size })
}

/// Text from someone who writes a half as `0,5`, as the other readers here expect it.
///
/// ```
/// use on_target_engine::typed::from_decimal_comma;
/// assert_eq!(from_decimal_comma("1.250 ÷ 2,5"), "1250 ÷ 2.5");
/// assert_eq!(from_decimal_comma("25×4=100,100+3"), "25×4=100;100+3");
/// ```
pub fn from_decimal_comma(text: &str) -> String {
    // A stated result is whole, so the comma of `25×4=100,100+3` starts the next step.
    let mark = |before: &str, _| {
        let is_result =
            before.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ').ends_with('=');
        Some(if is_result { ';' } else { '.' })
    };
    between_digits(&without_thousand_dots(text), ',', &mark)
}

/// `1.000.000` as `1000000`.
pub fn without_thousand_dots(text: &str) -> String {
    between_digits(text, '.', &|_, digits_after| (digits_after != 3).then_some('.'))
}

fn between_digits(text: &str, mark: char, replace: &dyn Fn(&str, usize) -> Option<char>) -> String {
    let mut parts = text.split(mark);
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let digits = part.bytes().take_while(u8::is_ascii_digit).count();
        let is_between = digits > 0 && text.ends_with(|c: char| c.is_ascii_digit());
        text.extend(if is_between { replace(&text, digits) } else { Some(mark) });
        text += part;
    }
    text
}

/// Threes, as in 1,000,000, or the Indian twos before a last three, as in 10,00,000.
fn splits_thousands(groups: &[&str]) -> bool {
    let [first, middle @ .., last] = groups else { return true };
    let fits = |size: usize| first.len() <= size && middle.iter().all(|group| group.len() == size);
    last.len() == 3 && (fits(3) || fits(2))
}
