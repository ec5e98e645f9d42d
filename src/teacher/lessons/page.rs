//! A lesson's notes, to teach from on screen or in print.

use leptos::prelude::*;
use on_target_classroom::drafts::Draft;
use on_target_formats::lesson::{Lesson, Stage, StageKind};
use on_target_formats::link::GameLink;
use on_target_formats::route::Route;
use on_target_session::Device;

use super::wording::{format_ages, get_lesson_title, get_notes, get_topic_name};
use crate::components::button::{Appearance, LinkButton, format_href};
use crate::components::icon::{Glyph, Icon};
use crate::components::print_button::PrintButton;
use crate::components::screen::{BackLink, Screen};
use crate::games::describe_link;
use crate::games::find_in_presenters;
use crate::i18n::names::get_activity_title;
use crate::i18n::{Message, join_with_dots};
use crate::platform::device::use_device;
use crate::platform::location::{get_previous_route, get_public_url};
use crate::play::teaching::presenter::TeachingPresenter;

#[component]
pub fn LessonPage(lesson: &'static Lesson) -> impl IntoView {
    let notes = get_notes(lesson.name);
    let render_text = |message: Message| view! { <p>{format_note(message)}</p> };
    let render_labelled_text = move |(label, text): (Message, Message)| {
        view! { <p class="bold">{format_note(label)}</p> {render_text(text)} }
    };
    let stages = lesson.plan.iter().zip(notes.stages);
    let stages = stages.map(move |(stage, text)| view! { <PlanStage lesson stage text /> });
    let questions = notes.questions.map(|pair| view! { <li>{render_labelled_text(pair)}</li> });
    let curricula =
        notes.curricula.iter().map(move |&pair| view! { <div>{render_labelled_text(pair)}</div> });
    let online_note = get_public_url(&Route::Lesson(Some(lesson.name)).to_string())
        .map(|address| view! { <p class="soft print-only">{t!(lesson_online, address)}</p> });

    view! {
        <Screen
            class="page lesson-notes"
            title=get_lesson_title(lesson)
            leading=|| view! { <BackLink label=t!(lesson_back) route="teach" /> }
        >
            <Overview lesson />
            <Section title=t!(lesson_plan)>
                <ol class="lesson-plan">{stages.collect_view()}</ol>
            </Section>
            <Section title=t!(lesson_questions)><ol class="how">{questions}</ol></Section>
            <Section title=t!(lesson_misconceptions)>
                {notes.misconceptions.map(render_text)}
            </Section>
            <div class="side-by-side">
                <Section title=t!(lesson_support)>{render_text(notes.support)}</Section>
                <Section title=t!(lesson_extension)>{render_text(notes.extension)}</Section>
            </div>
            <Section title=t!(lesson_curriculum)>
                <div class="side-by-side">{curricula.collect_view()}</div>
            </Section>
            {online_note}
        </Screen>
    }
    .into_any()
}

/// Renders the picture and aim of `lesson`, with links that open its activity in the editor.
#[component]
fn Overview(lesson: &'static Lesson) -> impl IntoView {
    let notes = get_notes(lesson.name);
    let minutes = t!(lesson_minutes, minutes = lesson.get_total_minutes());
    let summary = join_with_dots(&[&format_ages(lesson), get_topic_name(lesson.topic), &minutes]);
    let original_route = lesson.format_editor_route(get_lesson_title(lesson));
    let draft = find_draft(lesson, &use_device());
    let route = draft.as_ref().map_or(original_route.clone(), |it| it.to_route().to_string());
    let modified_draft = draft.filter(|draft| !lesson.has_same_rounds(&draft.activity));
    let original_link = modified_draft
        .is_some()
        .then(|| view! { <LinkButton route=original_route label=t!(lesson_use_original) /> });
    let modification_note = modified_draft.map(|draft| {
        let title = get_activity_title(&draft.activity);
        view! { <p class="note">{t!(lesson_draft_differs, title)}</p> }
    });

    view! {
        <div class="panel lesson-opening">
            {(notes.render_picture)()}
            <div class="stack">
                <p class="soft">{summary}</p>
                <p class="bold">{notes.aim.get_text()}</p>
                <p>{notes.prerequisites.get_text()}</p>
                {modification_note}
                <div class="row wrap no-print">
                    <LinkButton route label=t!(lesson_use) appearance=Appearance::Primary />
                    {original_link}
                    <PrintButton />
                </div>
            </div>
        </div>
    }
    .into_any()
}

/// Renders a panel with a heading.
#[component]
fn Section(title: &'static str, children: Children) -> impl IntoView {
    view! { <section class="panel stack"><h2>{title}</h2>{children()}</section> }.into_any()
}

/// Renders one `stage` of the plan of `lesson`, whose instructions are `text`.
#[component]
fn PlanStage(lesson: &'static Lesson, stage: &'static Stage, text: Message) -> impl IntoView {
    let grouping = match stage.kind {
        StageKind::Together => t!(lesson_together),
        StageKind::Pairs => t!(lesson_pairs),
        StageKind::Activity => t!(lesson_on_devices),
    };
    let round_list = (stage.kind == StageKind::Activity).then(|| {
        let render_round = |link: GameLink| view! { <li><span>{format_game(&link)}</span></li> };
        let rounds = lesson.create_activity("").rounds.into_iter().map(render_round).collect_view();
        view! { <ol class="how soft">{rounds}</ol> }
    });
    let projector_link = stage.parse_route().map(|route| {
        view! {
            <a class="btn" href=format_href(&route.to_string())>
                <Icon glyph=Glyph::PLAY />
                <span>{t!(lesson_project, game = format_route_name(&route))}</span>
            </a>
        }
    });

    view! {
        <li>
            <div>
                <p class="bold">{t!(lesson_minutes, minutes = stage.minutes)}</p>
                <p class="soft">{grouping}</p>
            </div>
            <div class="stack"><p>{format_note(text)}</p>{projector_link}{round_list}</div>
        </li>
    }
    .into_any()
}

/// Returns the teacher's draft of `lesson`: the one whose editor led here, or else the most recent.
fn find_draft(lesson: &Lesson, device: &dyn Device) -> Option<Draft> {
    let preferred_id = match get_previous_route().map(|route| Route::parse(&route)) {
        Some(Ok(Route::Editor { draft, .. })) => draft,
        _ => String::new(),
    };
    Draft::find_for_lesson(lesson.id(), &preferred_id, device)
}

/// `route` is a game, one of a game's pages, or else a worksheet.
fn format_route_name(route: &Route) -> String {
    match route {
        Route::Game(link) => format_game(link),
        Route::GamePage(page) => {
            find_in_presenters!(P => P::get_page_name(page)).unwrap_or_default().into()
        }
        _ => t!(worksheet).into(),
    }
}

/// It states a fixed puzzle, so that a teacher can try it from the printed page.
fn format_game(link: &GameLink) -> String {
    let description = describe_link(link);
    let puzzle = find_in_presenters!(P => P::format_dealt_puzzle(link));
    join_with_dots(&[&description.name, &puzzle.unwrap_or(description.summary)])
}

/// Lets a calculation wrap only before `=`, because part of one reads as a different calculation.
fn format_note(message: Message) -> String {
    let bind_operator = |text: String, operator| {
        text.replace(&format!(" {operator} "), &format!("\u{a0}{operator}\u{a0}"))
    };
    ['+', '−', '×', '÷']
        .into_iter()
        .fold(message.get_text().replace("= ", "=\u{a0}"), bind_operator)
}
