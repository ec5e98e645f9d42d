//! What the games share in the look for children who cannot read.

use leptos::prelude::*;
use on_target_session::preferences::Preference;
use on_target_session::{HintOffer, Input};

use super::session::use_session;
use crate::components::announcer::use_announcer;
use crate::components::button::{Appearance, Button};
use crate::components::diagram::Decoration;
use crate::components::display_settings::use_display_settings;
use crate::components::icon::{Glyph, Icon};
use crate::components::mascot::Mascot;
use crate::components::outcome::{Outcome, OutcomeBanner};
use crate::components::stars::format_stars_svg;
use crate::platform::speech::is_speech_supported;

const HEART_SVG: &str = r#"<svg class="heart" viewBox="0 0 24 24"><path d="M12 21C4 15 2 11.5 2 8a5.2 5.2 0 0110-2 5.2 5.2 0 0110 2c0 3.5-2 7-10 13z"/></svg>"#;

/// Renders the round buttons at the end of the bottom row: a hint until the game is over, and one
/// that repeats the speech.
#[component]
pub fn YoungHelpButtons() -> impl IntoView {
    let (session, announcer) = (use_session(), use_announcer());
    let is_available = move || session.get_session().get_hint_offer(None) != HintOffer::Unavailable;
    let has_hints = move || session.get_session().link().hints && !session.get_session().is_over();
    let repeat_button = is_speech_supported().then(|| {
        view! {
            <Button
                label=t!(say_again)
                appearance=Appearance::Gold
                class="disc"
                test_id="say-again"
                on_click=move || announcer.repeat_narration()
            >
                <Icon glyph=Glyph::SPEAKER />
            </Button>
        }
    });

    view! {
        <div class="helpers">
            <Show when=has_hints>
                <button
                    type="button"
                    class="btn gold disc hint-button"
                    aria-label=t!(hint)
                    aria-disabled=move || (!is_available()).then_some("true")
                    data-testid=move || is_available().then_some("hint-button")
                    on:click=move |_| _ = is_available().then(|| session.send_input(Input::Hint))
                >
                    <Icon glyph=Glyph::BULB />
                </button>
            </Show>
            {repeat_button}
        </div>
    }
    .into_any()
}

/// Renders a star for a success, or else a heart, beside the text of `outcome`.
#[component]
pub fn YoungOutcome(outcome: Outcome) -> impl IntoView {
    let svg = if outcome.is_success { format_stars_svg([true]) } else { HEART_SVG.into() };
    view! { <div class="result"><Decoration class="badge" svg /> <OutcomeBanner outcome /></div> }
        .into_any()
}

/// Renders the mascot, unless the preferences disable it.
#[component]
pub fn OptionalMascot(#[prop(optional)] class: &'static str) -> impl IntoView {
    let settings = use_display_settings();
    view! { <Show when=move || settings.is_enabled(Preference::CREATURE)><Mascot class /></Show> }
        .into_any()
}
