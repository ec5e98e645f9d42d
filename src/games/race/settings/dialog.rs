use leptos::prelude::*;
use on_target_formats::link::GameLink;
use on_target_session::preferences::Preference;

use super::challenge_list::{ChallengeList, find_selected_challenge};
use super::custom_rules::CustomRules;
use crate::components::button::OptionButton;
use crate::components::control_flow::Keyed;
use crate::components::form::{ChoiceSetting, Form, FormOption, use_form};
use crate::components::lazy::Lazy;
use crate::components::preferences::{PlayerNameFields, PreferenceSwitch};
use crate::games::race::link_errors::format_link_problem;
use crate::platform::chunks::lazy_chunk;
use crate::play::settings::{LookSetting, SettingsForm, SettingsPurpose, TurnClockSetting};

lazy_chunk!(const RACE_SETTINGS in idle: fn(GameLink, SettingsPurpose) -> AnyView =
    |link, purpose| view! { <RaceSettingsForm link purpose /> }.into_any());

/// Renders the body of the settings dialog, once its chunk has loaded.
pub fn render_settings(link: GameLink, purpose: SettingsPurpose) -> AnyView {
    view! { <Lazy chunk=RACE_SETTINGS let:render>{render(link.clone(), purpose)}</Lazy> }.into_any()
}

/// Renders the form that edits `link`.
#[component]
fn RaceSettingsForm(link: GameLink, purpose: SettingsPurpose) -> impl IntoView {
    let is_round = purpose.is_round();
    let task_options = [
        FormOption::new(t!(race_play), ""),
        FormOption::new(t!(task_first), "task=first"),
        FormOption::new(t!(race_prove), "task=prove"),
        FormOption::new(t!(task_rule), "task=rule"),
    ];

    view! {
        <SettingsForm
            link
            purpose
            format_link_problem
            prepare_form=remove_hidden_settings
            clock=|| view! { <UnlessTask><TurnClockSetting /></UnlessTask> }
        >
            <UnlessTask><OpponentSettings is_round /></UnlessTask>
            <RulesTabs is_round />
            <ChoiceSetting label=t!(race_task) options=task_options />
            <UnlessTask><QuestionSetting /> <LookSetting /></UnlessTask>
        </SettingsForm>
    }
}

/// Renders `children` while the form selects a race and not a task.
#[component]
fn UnlessTask(children: ChildrenFn) -> impl IntoView {
    let form = use_form();

    view! {
        <Keyed value=move || is_task(form) let:is_task>{(!is_task).then(|| children())}</Keyed>
    }
}

/// Renders the choice of opponent. A round of an activity cannot have a human one.
#[component]
fn OpponentSettings(is_round: bool) -> impl IntoView {
    let form = use_form();
    let mut options = vec![
        FormOption::new(t!(easy), "red=easy"),
        FormOption::new(t!(medium), ""),
        FormOption::new(t!(race_perfect), "red=perfect"),
    ];
    options.extend((!is_round).then(|| FormOption::new(t!(settings_friend), "red=human")));

    view! {
        <ChoiceSetting label=t!(settings_play_against) options />
        <Show when=move || form.get_value("red") == "human">
            <PlayerNameFields />
            <PreferenceSwitch label=t!(race_face_to_face) preference=Preference::FACE_TO_FACE />
        </Show>
    }
    .into_any()
}

/// Renders a tab that lists the challenges, and a tab for custom rules.
#[component]
fn RulesTabs(is_round: bool) -> impl IntoView {
    let is_custom = RwSignal::new(find_selected_challenge(use_form()).is_none());
    let render_tab = move |label: &'static str, value| {
        let is_selected = Signal::derive(move || is_custom.get() == value);
        view! { <OptionButton label is_selected on_click=move || is_custom.set(value) /> }
    };
    let render_content = move |is_custom| match is_custom {
        true => view! { <CustomRules is_round /> }.into_any(),
        false => ChallengeList().into_any(),
    };

    view! {
        <div class="tabs">
            {render_tab(t!(race_challenges), false)} {render_tab(t!(race_set_your_own), true)}
        </div>
        <Keyed value=move || is_custom.get() children=render_content />
    }
    .into_any()
}

/// Renders the choice of sum question.
#[component]
fn QuestionSetting() -> impl IntoView {
    let options = [
        FormOption::new(t!(race_ask_none), ""),
        FormOption::new(t!(race_ask_total), "ask=total"),
        FormOption::new(t!(race_ask_left), "ask=left"),
    ];
    view! { <ChoiceSetting label=t!(race_ask) options /> }
}

fn is_task(form: Form) -> bool {
    !form.get_value("task").is_empty()
}

/// A task hides the controls of these settings, so their values must not make its link invalid.
fn remove_hidden_settings(form: Form) -> Result<(), String> {
    if is_task(form) {
        form.query.update(|query| ["ask", "look", "clock"].iter().for_each(|it| query.remove(it)));
    }
    Ok(())
}
