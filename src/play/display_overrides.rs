use leptos::prelude::*;
use on_target_formats::link::DisplayOverrides;
use on_target_session::preferences::Preference;

use crate::components::button::OptionButton;
use crate::components::layout::OptionGroup;

/// Renders toggles for the preferences that a link overrides, so that a class's tablets need no
/// settings. A toggle that is off leaves the preference to each device.
#[component]
pub fn DisplayOverrideToggles(
    #[prop(into)] overrides: Signal<DisplayOverrides>,
    #[prop(into)] on_change: Callback<DisplayOverrides>,
    #[prop(optional)] offers_face_to_face: bool,
) -> impl IntoView {
    let render_toggle = move |label, preference: Preference| {
        let toggle = move || {
            let mut changed = overrides.get_untracked();
            if let Some(value) = preference.get_override_mut(&mut changed) {
                *value = (*value != Some(true)).then_some(true);
            }
            on_change.run(changed);
        };
        let is_selected = move || {
            preference.get_override_mut(&mut overrides.get()).is_some_and(|it| *it == Some(true))
        };
        view! { <OptionButton label is_selected on_click=toggle /> }
    };

    view! {
        <OptionGroup label=t!(settings_room)>
            {render_toggle(t!(settings_read_aloud), Preference::READ_ALOUD)}
            {render_toggle(t!(settings_large_text), Preference::LARGE_TEXT)}
            {offers_face_to_face.then(|| render_toggle(t!(race_face_to_face), Preference::FACE_TO_FACE))}
        </OptionGroup>
    }
}
