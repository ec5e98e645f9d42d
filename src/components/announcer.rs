//! The one live region and the one voice, so that each event is announced once and in order.

use leptos::{ev, prelude::*};
use on_target_formats::link::Language;
use on_target_session::preferences::Preference;

use super::display_settings::DisplaySettings;
use super::notices::use_notices;
use crate::i18n::catalog::Catalog;
use crate::platform::events::listen_in_capture_phase;
use crate::platform::sound::{Sound, SoundPlayer};
use crate::platform::speech::{Speech, has_user_activation};

#[derive(Clone, Copy)]
pub struct Announcer {
    pub speech: Speech,
    sound_player: SoundPlayer,
    settings: DisplaySettings,
    catalog: Catalog,
    live_region_text: RwSignal<String>,
    last_narration: StoredValue<String>,
    /// The language that was last found to have no voice.
    voiceless_language: RwSignal<Option<Language>>,
}

pub fn use_announcer() -> Announcer {
    expect_context()
}

impl Announcer {
    pub fn new(settings: DisplaySettings, catalog: Catalog) -> Self {
        Self {
            speech: Speech::new(),
            sound_player: SoundPlayer::default(),
            settings,
            catalog,
            live_region_text: RwSignal::default(),
            last_narration: StoredValue::default(),
            voiceless_language: RwSignal::default(),
        }
    }

    /// Announces `text` to screen readers.
    pub fn announce(self, text: &str) {
        // An unchanged live region is not announced.
        let is_repeat = *self.live_region_text.read_untracked() == text;
        self.live_region_text.set(if is_repeat { format!("{text} ") } else { text.into() });
    }

    /// Announces `text`, and speaks it if reading aloud is enabled.
    pub fn narrate(self, text: &str) {
        self.announce(text);
        self.speak_if_enabled(text);
    }

    /// As [`Self::narrate`], and plays `sound` if sounds are enabled.
    pub fn narrate_with_sound(self, text: &str, sound: Sound) {
        if untrack(|| self.settings.is_enabled(Preference::SOUNDS)) {
            self.sound_player.play_sound(sound);
        }
        self.narrate(text);
    }

    /// Speaks `text` as a screen opens or, if speech needs a user activation, at the first click.
    pub fn speak_introduction(self, text: &str) {
        self.speech.cancel_speech();
        self.speak_if_enabled(text);
        let mut pending_text = (!has_user_activation()).then(|| text.to_owned());
        listen_in_capture_phase(ev::click, move |_| {
            if let Some(text) = pending_text.take() {
                self.speak_if_enabled(&text);
            }
        });
    }

    /// Speaks the last narration again, even if reading aloud is disabled.
    pub fn repeat_narration(self) {
        self.speech.cancel_speech();
        self.voiceless_language.set(None);
        self.speak(&self.last_narration.get_value());
    }

    fn speak_if_enabled(self, text: &str) {
        if text.is_empty() {
            return;
        }
        self.last_narration.set_value(text.into());
        if untrack(|| self.settings.is_enabled(Preference::READ_ALOUD)) {
            self.speak(text);
        }
    }

    /// Before a user activation the voices may still be loading, so a missing one is not reported.
    fn speak(self, text: &str) {
        let language = Some(self.catalog.get_language_untracked());
        if untrack(|| self.speech.has_voice()) {
            self.speech.speak_text(text);
        } else if has_user_activation() && self.voiceless_language.get_untracked() != language {
            self.voiceless_language.set(language);
        }
    }
}

#[component]
pub fn LiveRegion() -> impl IntoView {
    let (announcer, notices) = (use_announcer(), use_notices());
    Effect::new(move || {
        // A child who cannot read the notice would not close it. The settings repeat it.
        if announcer.voiceless_language.get().is_some() {
            notices.show_temporary_notice(message!(language_no_voice));
        }
    });
    let get_text = move || announcer.live_region_text.get();

    view! { <p class="unseen" role="status" data-testid="announcer" prop:textContent=get_text /> }
}
