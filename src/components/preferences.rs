//! Controls for this device's preferences.

use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_session::preferences::{self, Preference, Theme};

use super::announcer::use_announcer;
use super::button::OptionButton;
use super::display_settings::use_display_settings;
use super::layout::OptionGroup;
use super::text_field::TextField;
use crate::i18n::get_colour_name;
use crate::platform::device::{BrowserDevice, use_device};
use crate::platform::sound::{Sound, is_sound_supported};
use crate::platform::speech::is_speech_supported;

/// Renders the preferences for sound, speech, text size, theme, the mascot and shortcuts.
#[component]
pub fn ComfortSettings() -> impl IntoView {
    let (device, settings, speech) = (use_device(), use_display_settings(), use_announcer().speech);
    let render_theme = move |label, theme: Theme| {
        view! {
            <OptionButton
                label
                is_selected=move || Theme::load(&device) == theme
                on_click=move || theme.save(&device)
            />
        }
    };

    view! {
        {is_sound_supported()
            .then(|| view! { <PreferenceSwitch label=t!(settings_sounds) preference=Preference::SOUNDS /> })}
        {is_speech_supported().then(|| view! {
            <PreferenceSwitch label=t!(settings_read_aloud) preference=Preference::READ_ALOUD />
        })}
        <Show when=move || settings.is_enabled(Preference::READ_ALOUD) && !speech.has_voice()>
            <p class="note">{t!(language_no_voice)}</p>
        </Show>
        <PreferenceSwitch label=t!(settings_large_text) preference=Preference::LARGE_TEXT />
        <OptionGroup label=t!(settings_colours)>
            {render_theme(t!(settings_automatic), Theme::Automatic)}
            {render_theme(t!(settings_light), Theme::Light)}
            {render_theme(t!(settings_dark), Theme::Dark)}
        </OptionGroup>
        <PreferenceSwitch label=t!(settings_creature) preference=Preference::CREATURE />
        <PreferenceSwitch label=t!(settings_shortcuts) preference=Preference::SHORTCUTS />
    }
    .into_any()
}

/// Renders the name fields of two players who share the device.
#[component]
pub fn PlayerNameFields() -> impl IntoView {
    let device = use_device();
    let render_field = move |label: &'static str, colour| {
        view! {
            <TextField
                label
                placeholder=t!(settings_optional)
                value=move || preferences::get_raw_player_name(colour, &device)
                on_input=move |name: String| preferences::set_player_name(colour, &name, &device)
            />
        }
    };

    view! {
        {render_field(t!(settings_blue_name), Colour::Blue)}
        {render_field(t!(settings_red_name), Colour::Red)}
    }
}

/// Returns the name of one of two players who share `device`. The default is the colour's name.
pub fn get_player_name(colour: Colour, device: BrowserDevice) -> String {
    preferences::get_player_name(colour, &device).unwrap_or_else(|| get_colour_name(colour).into())
}

#[component]
pub fn PreferenceSwitch(label: &'static str, preference: Preference) -> impl IntoView {
    let (settings, announcer) = (use_display_settings(), use_announcer());
    let render_option = move |text, is_enabled: bool| {
        let select = move || {
            settings.set_enabled(preference, is_enabled);
            // An iPad allows sound and speech only if they first start inside a tap.
            announcer
                .narrate_with_sound(&t!(settings_switched, label, on = is_enabled), Sound::Move);
        };
        let is_selected = move || settings.is_enabled(preference) == is_enabled;
        view! { <OptionButton label=text is_selected on_click=select /> }
    };

    view! {
        <OptionGroup label>
            {render_option(t!(settings_off), false)} {render_option(t!(settings_on), true)}
        </OptionGroup>
    }
}
