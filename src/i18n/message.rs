use on_target_i18n::{Argument, format_message};

use super::catalog::get_message;
use crate::platform::intl::{BrowserGrammar, get_locale};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Message {
    pub(super) index: usize,
    #[cfg(debug_assertions)]
    pub(super) id: &'static str,
}

impl Message {
    /// # Panics
    ///
    /// In a debug build, if the message is not loaded. A release build logs an error instead.
    #[inline(never)]
    pub fn get_text(self) -> &'static str {
        get_message(self.index).unwrap_or_else(|| {
            cfg_select! {
                debug_assertions => panic!("message {} is used before its file is loaded", self.id),
                _ => {
                    leptos::logging::error!("message {} is not loaded", self.index);
                    ""
                }
            }
        })
    }

    #[inline(never)]
    pub(super) fn format(self, arguments: &[Argument]) -> String {
        normalize_spaces(format_message(self.get_text(), arguments, &BrowserGrammar))
    }
}

/// Chinese has a space around a number or a Latin name, but none between its own characters or
/// after its full stops.
pub(super) fn normalize_spaces(text: String) -> String {
    if !get_locale().starts_with("zh") {
        return text;
    }
    let is_wide = |character: char| character >= '\u{3000}';
    text.split(' ').enumerate().fold(String::new(), |text, (index, word)| {
        let omits_space = text.ends_with(['。', '！', '？'])
            || text.ends_with(is_wide) && word.starts_with(is_wide);
        text + if index == 0 || omits_space { "" } else { " " } + word
    })
}

/// A number is formatted with grouping and selects a plural form. Its text does neither.
pub trait AsArgument {
    fn as_argument(&self) -> Argument<'_>;
}

macro_rules! impl_number_arguments {
    ($($number:ty),+) => {$(
        impl AsArgument for $number {
            fn as_argument(&self) -> Argument<'_> {
                Argument::Number(*self as i64)
            }
        }
    )+};
}
impl_number_arguments!(u8, i16, u32, i32, u64, i64, usize);

impl AsArgument for &str {
    fn as_argument(&self) -> Argument<'_> {
        Argument::Text(self)
    }
}

impl AsArgument for String {
    fn as_argument(&self) -> Argument<'_> {
        Argument::Text(self)
    }
}

/// For a selector with the variants `yes` and `no`.
impl AsArgument for bool {
    fn as_argument(&self) -> Argument<'_> {
        Argument::Text(if *self { "yes" } else { "no" })
    }
}
