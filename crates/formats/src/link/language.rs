//! The language that a link opens in. It is not part of a route, so a game, its record and its
//! submissions are the same in every language.

use super::address::Address;
use super::error::{LinkError, Problem};
use super::query::Query;

const LANG: &str = "lang";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// As links and the directories of `locales/` spell it.
    pub code: &'static str,
    /// In its own script.
    pub name: &'static str,
    /// The locale whose terminology its messages use.
    pub locale: &'static str,
}

impl Language {
    pub const ENGLISH: Self = Self { code: "en", name: "English", locale: "en-GB" };
    pub const ALL: [Self; 6] = [
        Self::ENGLISH,
        Self { code: "zh", name: "简体中文", locale: "zh-Hans" },
        Self { code: "ms", name: "Bahasa Melayu", locale: "ms-MY" },
        Self { code: "ta", name: "தமிழ்", locale: "ta-IN" },
        Self { code: "es", name: "Español", locale: "es-ES" },
        Self { code: "fr", name: "Français", locale: "fr-FR" },
    ];

    /// From `fr`, or from a browser's or a platform's `fr-CA` or `en_us`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_']).next()?;
        Self::ALL.into_iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    /// The language that `link` requests, if that setting is valid.
    pub fn from_link(link: &str) -> Option<Self> {
        Self::parse(&Address::split(link).query).ok()?
    }

    /// Whether `link` requests an unsupported language, or two languages.
    pub fn is_invalid_in_link(link: &str) -> bool {
        Self::parse(&Address::split(link).query).is_err()
    }

    pub fn parse(query: &Query) -> Result<Option<Self>, LinkError> {
        let create_problem = || Problem::NotAmong(Self::ALL.map(|language| language.code).to_vec());
        let parse_tag = |tag: String| {
            Self::from_tag(&tag).ok_or_else(|| LinkError::new(LANG, create_problem()))
        };
        query.parse_text(LANG)?.map(parse_tag).transpose()
    }

    /// Sets or removes the language of `route`. It comes first, since a QR code encodes the end
    /// of a link most compactly.
    pub fn set_in_route(language: Option<Self>, route: &str) -> String {
        let (path, query) = route.split_once('?').unwrap_or((route, ""));
        let is_other = |setting: &&str| {
            !setting.is_empty() && Query::parse(setting).names().all(|name| name != LANG)
        };
        let setting = language.map(|language| format!("{LANG}={}", language.code));
        let settings: Vec<&str> =
            setting.as_deref().into_iter().chain(query.split('&').filter(is_other)).collect();
        if settings.is_empty() { path.into() } else { format!("{path}?{}", settings.join("&")) }
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}
