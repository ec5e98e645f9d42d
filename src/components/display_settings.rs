//! The device's preferences, with the overrides of the current link applied.

use leptos::prelude::*;
use on_target_formats::link::DisplayOverrides;
use on_target_session::preferences::Preference;

use crate::platform::device::BrowserDevice;

#[derive(Clone, Copy)]
pub struct DisplaySettings {
    device: BrowserDevice,
    link_overrides: StoredValue<DisplayOverrides>,
    /// `link_overrides` with the user's later changes.
    overrides: RwSignal<DisplayOverrides>,
}

pub fn use_display_settings() -> DisplaySettings {
    expect_context()
}

impl DisplaySettings {
    pub fn new(device: BrowserDevice) -> Self {
        Self { device, link_overrides: StoredValue::default(), overrides: RwSignal::default() }
    }

    /// The user's changes last from round to round, until a link has different `overrides`.
    pub fn set_link_overrides(self, overrides: DisplayOverrides) {
        if self.link_overrides.get_value() != overrides {
            self.link_overrides.set_value(overrides);
            self.overrides.set(overrides);
        }
    }

    pub fn is_enabled(self, preference: Preference) -> bool {
        let overridden =
            preference.get_override_mut(&mut self.overrides.get()).and_then(|value| *value);
        overridden.unwrap_or_else(|| preference.is_enabled(&self.device))
    }

    /// If the link overrides `preference`, this changes only the override.
    pub fn set_enabled(self, preference: Preference, is_enabled: bool) {
        let mut overrides = self.overrides.get_untracked();
        match preference.get_override_mut(&mut overrides).and_then(Option::as_mut) {
            Some(value) => *value = is_enabled,
            None => return preference.set_enabled(is_enabled, &self.device),
        }
        self.overrides.set(overrides);
    }
}
