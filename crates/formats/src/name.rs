//! The name of a student, a team or a class.

/// In characters.
pub const MAX_NAME_LENGTH: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("the name is empty")]
    Empty,
    #[error("the name has more than {MAX_NAME_LENGTH} characters")]
    TooLong,
}

/// Collapses whitespace, and removes invisible characters and those that reverse text direction.
pub fn normalize_name(text: &str) -> Result<String, NameError> {
    let is_invisible = |c| {
        matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
    };
    let visible = text.replace(is_invisible, "").replace(char::is_control, " ");
    let name = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    match name.chars().count() {
        0 => Err(NameError::Empty),
        1..=MAX_NAME_LENGTH => Ok(name),
        _ => Err(NameError::TooLong),
    }
}
