//! A game's settings dialog. It edits a link's query, which the link parser validates.

use leptos::prelude::*;
use on_target_formats::link::GameLink;

use super::session::SessionHandle;
use crate::components::button::{Appearance, Button};
use crate::components::confirm_button::ConfirmButton;
use crate::components::control_flow::Keyed;
use crate::components::dialog::use_dialog;
use crate::components::form::{ChoiceSetting, Form, FormOption};
use crate::components::layout::{ErrorMessage, LazyDetails};
use crate::components::preferences::ComfortSettings;
use crate::i18n::link_errors::GameProblemFormatter;
use crate::platform::navigation::use_navigator;

/// Adjusts a form before its link is parsed, or returns the error to show.
pub type PrepareForm = fn(Form) -> Result<(), String>;

#[derive(Clone, Copy)]
pub enum SettingsPurpose {
    /// It changes the game that is open.
    Play(SessionHandle),
    /// No game is open yet.
    NewGame,
    /// It edits a round of an activity, and passes the valid link to the callback.
    Round(Callback<GameLink>),
}

impl SettingsPurpose {
    pub fn is_round(self) -> bool {
        matches!(self, Self::Round(_))
    }
}

/// What the edits change. Preferences, names and the clock must not end the game.
#[derive(Clone, Copy, PartialEq)]
enum Change {
    None,
    Clock,
    Rules,
}

/// Renders a settings dialog for `link`, and provides its `Form` to `children` and `clock`.
#[component]
pub fn SettingsForm(
    link: GameLink,
    purpose: SettingsPurpose,
    format_link_problem: GameProblemFormatter,
    #[prop(optional)] prepare_form: Option<PrepareForm>,
    /// The game's controls for the clock.
    #[prop(into)]
    clock: ViewFnOnce,
    /// The game's other controls.
    children: Children,
) -> impl IntoView {
    let (dialog, navigator) = (use_dialog(), use_navigator());
    let mut query = link.to_editable_query();
    if !purpose.is_round() {
        query.remove("seed");
    }
    let (form, error_message) = (Form::new(query), RwSignal::new(String::new()));
    provide_context(form);
    let original = StoredValue::new(link);
    let parse_link = move || original.read_value().with_query(&form.query.read());
    let apply = Callback::new(move |()| {
        if let Some(Err(message)) = prepare_form.map(|prepare_form| prepare_form(form)) {
            return error_message.set(message);
        }
        let validate = |link: GameLink| match purpose.is_round() {
            true => link.check_round().map(|()| link),
            false => Ok(link),
        };
        let link = match parse_link().and_then(validate) {
            Ok(link) => link,
            Err(error) => return error_message.set(form.format_error(&error, format_link_problem)),
        };
        dialog.close_dialog();
        match purpose {
            SettingsPurpose::Play(session) => session.change_settings(link),
            SettingsPurpose::NewGame => navigator.open_route(&link.to_string()),
            SettingsPurpose::Round(save_round) => save_round.run(link),
        }
    });
    let classify_change =
        move || match (parse_link(), &*original.read_value()) {
            (Ok(link), original) if link.has_same_rules(original) => {
                if link.clock == original.clock { Change::None } else { Change::Clock }
            }
            _ => Change::Rules,
        };
    let hint_options =
        [FormOption::new(t!(settings_on), ""), FormOption::new(t!(settings_off), "hints=off")];

    view! {
        <div class="sheet-fields">
            {children()}
            <ChoiceSetting label=t!(settings_hints) options=hint_options />
            {clock.run()}
            {(!purpose.is_round()).then(|| view! {
                <LazyDetails summary=t!(settings_comfort)><ComfortSettings /></LazyDetails>
            })}
        </div>
        <div class="sheet-foot">
            <ErrorMessage message=error_message />
            <Keyed value=classify_change let:change><SettingsActions purpose change apply /></Keyed>
        </div>
    }
    .into_any()
}

/// Renders the choice between the usual look and the one for children who cannot read.
#[component]
pub fn LookSetting() -> impl IntoView {
    let options = [
        FormOption::new(t!(settings_look_usual), ""),
        FormOption::new(t!(settings_look_young), "look=young"),
    ];
    view! { <ChoiceSetting label=t!(settings_look) options /> }
}

/// Renders the choice of clock for a game in which the clock is only advisory.
#[component]
pub fn TurnClockSetting() -> impl IntoView {
    let options = [
        FormOption::new(t!(settings_off), ""),
        FormOption::new(format_clock_duration(10), "clock=10"),
        FormOption::new(format_clock_duration(30), "clock=30"),
    ];
    view! { <ChoiceSetting label=t!(settings_turn_clock) options /> }
}

pub fn format_clock_duration(seconds: u32) -> String {
    if seconds <= 60 {
        t!(settings_seconds, seconds)
    } else {
        t!(settings_minutes, minutes = seconds / 60)
    }
}

#[component]
fn SettingsActions(purpose: SettingsPurpose, change: Change, apply: Callback<()>) -> impl IntoView {
    let dialog = use_dialog();
    let (label, on_click, restart_button) = match (purpose, change) {
        (SettingsPurpose::Round(_), _) => (t!(settings_save_round), apply, None),
        (SettingsPurpose::NewGame, _) | (_, Change::Rules) => (t!(settings_new_game), apply, None),
        (SettingsPurpose::Play(_), Change::Clock) => (t!(done), apply, None),
        (SettingsPurpose::Play(session), Change::None) => {
            let close = Callback::new(move |()| dialog.close_dialog());
            (t!(done), close, Some(view! { <RestartButton session /> }))
        }
    };

    view! {
        {restart_button}
        <Button label appearance=Appearance::Primary is_focus_fallback=false on_click />
    }
}

#[component]
fn RestartButton(session: SessionHandle) -> impl IntoView {
    let (dialog, label) = (use_dialog(), t!(settings_start_again));
    let restart = move || {
        dialog.close_dialog();
        session.update_free_play(&|free_play, session, device| {
            Some(free_play.restart(session, device))
        });
    };

    if session.get_session().needs_restart_confirmation() {
        view! { <ConfirmButton label question=t!(settings_end_match) on_confirm=restart /> }
            .into_any()
    } else {
        view! { <Button label on_click=restart /> }.into_any()
    }
}
