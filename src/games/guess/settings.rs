use leptos::prelude::*;
use on_target_engine::guess::Level;
use on_target_formats::link::GameLink;

use super::wording::get_level_name;
use crate::components::form::{ChoiceSetting, Form, FormOption, TextSetting, use_form};
use crate::play::settings::{LookSetting, SettingsForm, SettingsPurpose, TurnClockSetting};

pub fn render_settings(link: GameLink, purpose: SettingsPurpose) -> AnyView {
    view! {
        <SettingsForm
            link
            purpose
            format_link_problem=|_, _| None
            prepare_form=remove_hidden_look
            clock=|| view! { <TurnClockSetting /> }
        >
            <RangeSettings />
            <ModeSettings />
        </SettingsForm>
    }
    .into_any()
}

/// Renders the preset ranges and levels, and the fields for a custom range.
#[component]
fn RangeSettings() -> impl IntoView {
    let format_bounds = |from: i64, to: i64| t!(guess_span, from, to);
    let [easy, medium, difficult, challenge] = Level::ALL.map(get_level_name);
    let options = [
        FormOption::new(format_bounds(1, 10), "from=1&to=10"),
        FormOption::new(format_bounds(1, 20), "from=1&to=20"),
        FormOption::new(t!(guess_hundred_square), "from=1&to=100"),
        FormOption::new(format_bounds(-50, 50), "from=-50&to=50"),
        FormOption::new(easy, "level=0"),
        FormOption::new(medium, "level=1"),
        FormOption::new(difficult, "level=2"),
        FormOption::new(challenge, "level=3"),
    ];
    let is_custom = !use_form().has_selection(&options);

    view! {
        <ChoiceSetting label=t!(guess_numbers) options />
        <details open=is_custom>
            <summary>{t!(guess_own_range)}</summary>
            <TextSetting label=t!(guess_from) name="from" placeholder="1" clears=&["level"] />
            <TextSetting label=t!(guess_to) name="to" placeholder="100" clears=&["level"] />
        </details>
    }
    .into_any()
}

/// Renders the choice of who guesses, and the settings that apply to that choice.
#[component]
fn ModeSettings() -> impl IntoView {
    let form = use_form();
    let mode_options = [
        FormOption::new(t!(guess_you_guess), ""),
        FormOption::new(t!(guess_devious), "host=devious"),
        FormOption::new(t!(guess_computer_guesses), "guesser=computer"),
    ];
    let create_tracking_options = || {
        [FormOption::new(t!(settings_show), ""), FormOption::new(t!(settings_hide), "range=hide")]
    };
    let create_trace_options =
        || [FormOption::new(t!(settings_hide), ""), FormOption::new(t!(settings_show), "trace=on")];

    view! {
        <ChoiceSetting label=t!(guess_game) options=mode_options />
        <Show when=move || !is_computer_guessing(form)>
            <ChoiceSetting label=t!(guess_tracking) options=create_tracking_options() />
            <LookSetting />
        </Show>
        <Show when=move || is_computer_guessing(form)>
            <ChoiceSetting label=t!(trace_setting) options=create_trace_options() />
        </Show>
    }
    .into_any()
}

fn is_computer_guessing(form: Form) -> bool {
    !form.get_value("guesser").is_empty()
}

/// When the computer guesses there is only one look, and the control for `look` is hidden.
fn remove_hidden_look(form: Form) -> Result<(), String> {
    if is_computer_guessing(form) {
        form.query.write().remove("look");
    }
    Ok(())
}
