//! The controls that edit the activity.

use leptos::prelude::*;
use on_target_formats::activity::MAX_ROUNDS;
use on_target_formats::link::DisplayOverrides;
use on_target_formats::route::Route;
use on_target_session::Device;

use super::rounds::RoundList;
use super::state::use_editor;
use crate::activity::list_distinct_rules;
use crate::components::announcer::use_announcer;
use crate::components::button::{Button, LinkButton, OptionButton};
use crate::components::control_flow::Keyed;
use crate::components::layout::{Alert, OptionGroup};
use crate::components::text_field::TextField;
use crate::games::{describe_link, map_presenters};
use crate::i18n::link_errors::{SettingNames, format_link_error};
use crate::platform::device::use_device;
use crate::play::display_overrides::DisplayOverrideToggles;
use crate::play::presenter::{GamePresenter, RoundTemplate};
use crate::teacher::lessons::get_lesson_title;

/// Renders the activity's title, rounds and options.
#[component]
pub fn ActivityForm() -> impl IntoView {
    let editor = use_editor();
    let activity = editor.activity;
    let notes_link = editor.find_lesson().map(|lesson| {
        let route = Route::Lesson(Some(lesson.name)).to_string();
        view! { <LinkButton route label=t!(teach_notes, lesson = get_lesson_title(lesson)) /> }
    });
    let format_round_count = move || match editor.count_rounds() {
        0 => t!(teach_no_rounds).to_owned(),
        MAX_ROUNDS.. => t!(teach_most_rounds, most = MAX_ROUNDS),
        rounds => t!(teach_rounds_so_far, rounds, most = MAX_ROUNDS),
    };
    let templates = map_presenters!(P => P::ROUND_TEMPLATES).into_iter().flatten();
    let add_buttons =
        templates.map(|&template| view! { <AddRoundButton template /> }).collect_view();
    let render_marks_option = move |label: &'static str, has_stars: bool| {
        view! {
            <OptionButton
                label
                is_selected=move || activity.read().has_stars == has_stars
                on_click=move || activity.write().has_stars = has_stars
            />
        }
    };

    view! {
        <div class="panel stack">
            <div class="row wrap spread"><h2>{t!(teach_make_it_yours)}</h2>{notes_link}</div>
            <TextField
                label=t!(teach_title)
                placeholder=t!(teach_title_example)
                value=move || activity.read().title.clone()
                on_input=move |title: String| activity.write().title = title
            />
            <LimitError />
            <RoundList />
            <p class="soft" prop:textContent=format_round_count />
            <div class="row wrap">{add_buttons}</div>
            <OptionGroup label=t!(teach_marks)>
                {render_marks_option(t!(teach_percentages), false)}
                {render_marks_option(t!(teach_stars), true)}
            </OptionGroup>
            <DisplayOverrideToggles
                overrides=move || activity.read().display
                on_change=move |display: DisplayOverrides| activity.write().display = display
            />
            <MarkingRules />
        </div>
    }
    .into_any()
}

/// Renders an alert while the activity exceeds a limit.
#[component]
fn LimitError() -> impl IntoView {
    let activity = use_editor().activity;
    let mut names = SettingNames::default();
    names.set_label("title", t!(teach_title));
    names.set_label("round", t!(teach_round));
    let format_error = move || {
        let error = activity.read().check_limits().err()?;
        Some(format_link_error(&error, &names, |_, _| None))
    };

    view! { <Keyed value=format_error let:text>{text.map(|text| view! { <Alert text /> })}</Keyed> }
}

/// Renders a button that appends a round from `template`, with a new seed.
#[component]
fn AddRoundButton(template: RoundTemplate) -> impl IntoView {
    let (editor, device, announcer) = (use_editor(), use_device(), use_announcer());
    let add_round = move || {
        let Ok(Route::Game(link)) = Route::parse(template.route) else { return };
        editor.activity.write().rounds.push(link.with_seed(Some(device.generate_seed())));
        let (name, number) = (describe_link(&link).name, editor.count_rounds());
        announcer.announce(&t!(teach_added, name, number));
    };

    view! {
        <Button
            label=template.label.get_text()
            is_focus_fallback=true
            is_disabled={move || editor.count_rounds() >= MAX_ROUNDS}
            on_click=add_round
        />
    }
}

/// Explains how the activity's kinds of round are marked.
#[component]
fn MarkingRules() -> impl IntoView {
    let activity = use_editor().activity;
    let list_rules = move || list_distinct_rules(&activity.read());

    view! {
        <details>
            <summary>{t!(activity_how)}</summary>
            <div class="stack">
                <For each=list_rules key=String::clone let:rule><p>{rule}</p></For>
            </div>
        </details>
    }
    .into_any()
}
