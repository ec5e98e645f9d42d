use leptos::{ev, prelude::*};
use wasm_bindgen::prelude::*;
use web_sys::{Event, SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::events::{listen, set_timeout};
use super::intl::{get_locale, is_english};
use super::reflection::{get_property, has_property};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = SpeechSynthesisUtterance)]
    type Utterance;

    /// Unlike web-sys's setter, it reports a rejected voice as an error.
    #[wasm_bindgen(method, setter, catch)]
    fn set_voice(this: &Utterance, voice: &SpeechSynthesisVoice) -> Result<(), JsValue>;
}

#[derive(Clone, Copy)]
pub struct Speech {
    voices_changed: Trigger,
    has_spoken: StoredValue<bool>,
}

pub fn is_speech_supported() -> bool {
    has_property(&window(), "speechSynthesis")
        && has_property(&window(), "SpeechSynthesisUtterance")
}

/// Returns whether the user has interacted with the page, which speech requires. It is true if the
/// browser does not report this.
pub fn has_user_activation() -> bool {
    let activation = get_property(&window().navigator(), "userActivation");
    activation
        .and_then(|activation| get_property(&activation, "hasBeenActive"))
        .is_none_or(|has_been_active| has_been_active.is_truthy())
}

impl Speech {
    /// Starts loading the voices, which a browser lists only some time after the first request.
    pub fn new() -> Self {
        let voices_changed = Trigger::new();
        // The request can block, so it waits until the first screen has been rendered.
        set_timeout(0, || _ = get_synthesizer().map(|synthesizer| synthesizer.get_voices()));
        if let Some(synthesizer) = get_synthesizer() {
            let event = ev::Custom::<Event>::new("voiceschanged");
            listen(&synthesizer, event, move |_| voices_changed.notify());
        }
        Self { voices_changed, has_spoken: StoredValue::new(false) }
    }

    /// Returns whether there is a voice for the current language. For English, the browser may have
    /// one that it does not list.
    pub fn has_voice(self) -> bool {
        self.voices_changed.track();
        is_english() || find_voice().is_some()
    }

    pub fn speak_text(self, text: &str) {
        let Some(synthesizer) = get_synthesizer() else { return };
        let Ok(utterance) = SpeechSynthesisUtterance::new_with_text(text) else { return };
        utterance.set_lang(&get_locale());
        if let Some(voice) = find_voice() {
            utterance.set_lang(&voice.lang().replace('_', "-"));
            _ = utterance.unchecked_ref::<Utterance>().set_voice(&voice);
        }
        // Queued speech would lag ever further behind a quick game.
        if synthesizer.pending() {
            self.cancel_speech();
        }
        self.has_spoken.set_value(true);
        synthesizer.speak(&utterance);
    }

    /// Starting the synthesizer takes milliseconds, so this does nothing until it has been used.
    pub fn cancel_speech(self) {
        if self.has_spoken.get_value()
            && let Some(synthesizer) = get_synthesizer()
        {
            synthesizer.cancel();
        }
    }
}

fn get_synthesizer() -> Option<SpeechSynthesis> {
    get_property(&window(), "speechSynthesis").map(JsCast::unchecked_into)
}

/// Prefers a local voice to a remote one, and then a voice of the same region.
fn find_voice() -> Option<SpeechSynthesisVoice> {
    let locale = get_locale().to_ascii_lowercase().replace("hans", "cn");
    let get_tag =
        |voice: &SpeechSynthesisVoice| voice.lang().to_ascii_lowercase().replace('_', "-");
    // Mandarin may be listed as `cmn`, and the Chinese of Hong Kong and Macau is Cantonese.
    let matches_language = |voice: &SpeechSynthesisVoice| {
        let tag = get_tag(voice).replace("cmn", "zh");
        tag.split('-').next() == locale.split('-').next() && !["zh-hk", "zh-mo"].contains(&&*tag)
    };
    let voices = get_synthesizer()?.get_voices().into_iter().map(JsCast::unchecked_into);
    voices.filter(matches_language).min_by_key(|it| (!it.local_service(), get_tag(it) != locale))
}
