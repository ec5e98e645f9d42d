//! Controls that edit a link's query, so that the link parser validates dialogs and links alike.
//!
//! The components read a [`Form`] from context.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_engine::typed::without_thousand_dots;
use on_target_formats::link::{LinkError, Query};

use super::button::{Appearance, Button, OptionButton};
use super::layout::OptionGroup;
use super::press::PressBehavior;
use super::text_field::TextField;
use crate::i18n::link_errors::{GameProblemFormatter, SettingNames, format_link_error};
use crate::platform::intl::has_decimal_comma;
use crate::platform::word_list::must_mask_text;

/// A link does not accept `1.000`, so these settings lose their grouping dots as they are typed.
const LARGE_NUMBER_SETTINGS: [&str; 3] = ["from", "to", "target"];
const DEFAULT_STEPPER_VALUE: u8 = 5;
const MIN_STEPPER_VALUE: u8 = 2;

/// An option's label, and the query that it selects, such as `total=hide`.
#[derive(Clone)]
pub struct FormOption {
    label: String,
    query: &'static str,
}

impl FormOption {
    pub fn new(label: impl Into<String>, query: &'static str) -> Self {
        Self { label: label.into(), query }
    }

    /// Returns whether it is selected when no setting is given.
    pub fn is_default(&self) -> bool {
        self.query.is_empty()
    }
}

#[derive(Clone, Copy)]
pub struct Form {
    pub query: RwSignal<Query>,
    /// For each setting, the label of the control that was last mounted or used for it.
    names: StoredValue<SettingNames>,
}

pub fn use_form() -> Form {
    expect_context()
}

impl Form {
    pub fn new(query: Query) -> Self {
        Self { query: RwSignal::new(query), names: StoredValue::default() }
    }

    /// Returns the value of the setting `name`, which is empty if it is not set.
    pub fn get_value(self, name: &str) -> String {
        self.query.read().get(name).unwrap_or_default().to_owned()
    }

    /// Formats `error` with the labels of the controls in place of the names of the settings.
    pub fn format_error(
        self,
        error: &LinkError,
        format_game_problem: GameProblemFormatter,
    ) -> String {
        format_link_error(error, &self.names.read_value(), format_game_problem)
    }

    /// Returns whether the query matches any of `options`.
    pub fn has_selection(self, options: &[FormOption]) -> bool {
        let names = list_setting_names(options);
        options.iter().any(|option| self.is_selected(&names, option.query))
    }

    fn is_selected(self, cleared_names: &[String], selection: &str) -> bool {
        let query = self.query.read();
        query.has_same_settings(&apply_selection(&query, cleared_names, selection))
    }

    fn set_label(self, name: &str, label: &'static str) {
        self.names.write_value().set_label(name, label);
    }
}

/// Renders a row of `options`. Selecting one clears the settings of the others.
#[component]
pub fn ChoiceSetting(
    label: &'static str,
    #[prop(into)] options: Vec<FormOption>,
    /// Other settings that a selection clears, because it would contradict them.
    #[prop(optional)]
    clears: &'static [&'static str],
) -> impl IntoView {
    let form = use_form();
    let names = list_setting_names(&options);
    names.iter().for_each(|name| form.set_label(name, label));
    let cleared_names: Arc<[String]> =
        names.into_iter().chain(clears.iter().map(|&name| name.into())).collect();
    let render_option = move |FormOption { label: text, query: selection }| {
        let is_selected = {
            let cleared_names = cleared_names.clone();
            move || form.is_selected(&cleared_names, selection)
        };
        let cleared_names = cleared_names.clone();
        let select = move || {
            Query::parse(selection).names().for_each(|name| form.set_label(name, label));
            form.query.update(|query| *query = apply_selection(query, &cleared_names, selection));
        };
        view! { <OptionButton label=text is_selected on_click=select /> }
    };

    view! { <OptionGroup label>{options.into_iter().map(render_option).collect_view()}</OptionGroup> }
}

/// Renders a text field for the setting `name`.
#[component]
pub fn TextSetting(
    label: &'static str,
    name: &'static str,
    #[prop(into)] placeholder: String,
    /// Other settings that typing clears, because it would contradict them.
    #[prop(optional)]
    clears: &'static [&'static str],
) -> impl IntoView {
    let form = use_form();
    form.set_label(name, label);
    let set_text = move |text: String| {
        form.set_label(name, label);
        let may_have_dots = LARGE_NUMBER_SETTINGS.contains(&name) && has_decimal_comma();
        let text = if may_have_dots { without_thousand_dots(&text) } else { text };
        form.query.update(|query| {
            clears.iter().for_each(|name| query.remove(name));
            query.set(name, &text);
        });
    };

    // A setting is not a name or a title, so offensive text in it is masked.
    view! {
        <div class:masked=move || must_mask_text(&form.get_value(name))>
            <TextField label placeholder value=move || form.get_value(name) on_input=set_text />
        </div>
    }
    .into_any()
}

/// Renders a number with buttons that step it. The setting `name` holds `prefix` and that number.
#[component]
pub fn StepperSetting(
    label: &'static str,
    name: &'static str,
    prefix: &'static str,
    max_value: u8,
) -> impl IntoView {
    let form = use_form();
    form.set_label(name, label);
    let get_number = move || form.get_value(name).strip_prefix(prefix)?.parse::<u8>().ok();
    let render_button = move |button_label, sign: &'static str, step| {
        let apply_step = move || {
            let number = get_number().unwrap_or(DEFAULT_STEPPER_VALUE).saturating_add_signed(step);
            let value = format!("{prefix}{}", number.clamp(MIN_STEPPER_VALUE, max_value));
            form.set_label(name, label);
            form.query.write().set(name, &value);
        };
        view! {
            <Button
                label=button_label
                appearance=Appearance::Option
                press_behavior=PressBehavior::Rapid
                on_click=apply_step
            >
                <span>{sign}</span>
            </Button>
        }
    };
    let format_number = move || get_number().map_or("?".into(), |number| number.to_string());

    view! {
        <OptionGroup label>
            {render_button(t!(form_lower), "−", -1)}
            <b aria-live="polite" prop:textContent=format_number />
            {render_button(t!(form_higher), "+", 1)}
        </OptionGroup>
    }
}

fn list_setting_names(options: &[FormOption]) -> Vec<String> {
    let mut union = Query::default();
    options.iter().for_each(|option| union.merge(&Query::parse(option.query)));
    union.names().map(String::from).collect()
}

fn apply_selection(query: &Query, cleared_names: &[String], selection: &str) -> Query {
    let mut query = query.clone();
    cleared_names.iter().for_each(|name| query.remove(name));
    query.merge(&Query::parse(selection));
    query
}
