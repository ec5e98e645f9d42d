//! This device's preferences. A link's [`DisplayOverrides`] replace some, but never change them.

use on_target_engine::Colour;
use on_target_formats::link::{DisplayOverrides, Language};

use crate::device::Device;
use crate::records::{read_value, write_value};

const THEME_KEY: &str = "preference/theme";
/// The loader reads this record too, to fetch the messages early.
const LANGUAGE_KEY: &str = "preference/language";
const MAX_PLAYER_NAME_LENGTH: usize = 16;

/// A preference that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preference {
    key: &'static str,
    default: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Automatic,
    Light,
    Dark,
}

impl Preference {
    pub const SOUNDS: Self = Self::new("preference/sounds", false);
    pub const READ_ALOUD: Self = Self::new("preference/read-aloud", false);
    pub const SHORTCUTS: Self = Self::new("preference/shortcuts", true);
    pub const FACE_TO_FACE: Self = Self::new("preference/face-to-face", false);
    pub const LARGE_TEXT: Self = Self::new("preference/large-text", false);
    pub const CREATURE: Self = Self::new("preference/creature", true);

    pub(crate) const fn new(key: &'static str, default: bool) -> Self {
        Self { key, default }
    }

    /// The field of `overrides` for this preference, if a link can override it.
    pub fn get_override_mut(self, overrides: &mut DisplayOverrides) -> Option<&mut Option<bool>> {
        match self {
            Self::READ_ALOUD => Some(&mut overrides.speaks),
            Self::LARGE_TEXT => Some(&mut overrides.has_large_text),
            Self::FACE_TO_FACE => Some(&mut overrides.is_face_to_face),
            Self::CREATURE => Some(&mut overrides.has_creature),
            _ => None,
        }
    }

    pub fn is_enabled(self, device: &dyn Device) -> bool {
        read_value(device, self.key).map_or(self.default, |value| value == "on")
    }

    pub fn set_enabled(self, is_enabled: bool, device: &dyn Device) {
        write_value(device, self.key, if is_enabled { "on" } else { "off" });
    }
}

impl Theme {
    pub fn load(device: &dyn Device) -> Self {
        let stored = read_value(device, THEME_KEY).unwrap_or_default();
        let theme = [Self::Light, Self::Dark].into_iter().find(|theme| theme.id() == stored);
        theme.unwrap_or(Self::Automatic)
    }

    pub fn save(self, device: &dyn Device) {
        write_value(device, THEME_KEY, self.id());
    }

    /// Its name in records and the style sheet.
    pub fn id(self) -> &'static str {
        match self {
            Self::Automatic => "",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

/// The link's language, else the one saved on this device, else the first supported one of the
/// browser's `tags`.
pub fn resolve_language(
    linked: Option<Language>,
    tags: &[String],
    device: &dyn Device,
) -> Language {
    let get_saved = || Language::from_tag(&read_value(device, LANGUAGE_KEY)?);
    let find_in_tags = || tags.iter().find_map(|tag| Language::from_tag(tag));
    linked.or_else(get_saved).or_else(find_in_tags).unwrap_or_default()
}

pub fn save_language(language: Language, device: &dyn Device) {
    write_value(device, LANGUAGE_KEY, language.code);
}

/// The name exactly as it was typed, which may be empty.
pub fn get_raw_player_name(colour: Colour, device: &dyn Device) -> String {
    read_value(device, get_name_key(colour)).unwrap_or_default()
}

/// The name of one of two people who share the device. No name is filtered, since every filter
/// rejects some real child's name.
pub fn get_player_name(colour: Colour, device: &dyn Device) -> Option<String> {
    Some(get_raw_player_name(colour, device).trim().to_owned()).filter(|name| !name.is_empty())
}

pub fn set_player_name(colour: Colour, name: &str, device: &dyn Device) {
    let name: String = name.chars().take(MAX_PLAYER_NAME_LENGTH).collect();
    write_value(device, get_name_key(colour), &name);
}

fn get_name_key(colour: Colour) -> &'static str {
    match colour {
        Colour::Blue => "preference/name-blue",
        Colour::Red => "preference/name-red",
    }
}
