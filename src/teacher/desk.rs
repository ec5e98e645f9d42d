//! The teacher's first screen: their own activities, the lessons, and the classroom tools.

use leptos::prelude::*;
use on_target_classroom::drafts::Draft;
use on_target_classroom::results::{AssignmentResults, Markbook};
use on_target_formats::activity::Activity;
use on_target_formats::route::Route;
use on_target_session::Device;

use super::lessons::LessonList;
use crate::components::announcer::use_announcer;
use crate::components::button::{Appearance, Button, LinkButton, format_href};
use crate::components::confirm_button::ConfirmButton;
use crate::components::control_flow::{Remount, Remounter};
use crate::components::layout::ErrorMessage;
use crate::components::lazy::Lazy;
use crate::components::screen::{BackLink, Screen};
use crate::components::shortcuts::is_enter_key;
use crate::games::format_link_error;
use crate::i18n::names::get_activity_title;
use crate::i18n::{format_date, join_with_dots};
use crate::platform::chunks::lazy_chunk;
use crate::platform::device::use_device;
use crate::platform::navigation::use_navigator;

lazy_chunk!(const LESSON_LIST in teach: fn() -> AnyView = || LessonList().into_any());

/// Older drafts are collapsed, so that the lessons stay near the top.
const MAX_EXPANDED_DRAFTS: usize = 4;

#[component]
pub fn Desk() -> impl IntoView {
    let remounter = Remounter::default();
    use_device().on_external_change(move || remounter.request_remount());
    let new_route = Route::Editor {
        draft: String::new(),
        lesson: "none".into(),
        activity: Activity::default(),
    };

    view! {
        <Screen
            class="page teach"
            title=t!(teach)
            leading=|| view! { <BackLink /> }
            tools=|| view! { <LinkButton route="results" label=t!(results) /> }
        >
            <div class="panel stack">
                <div class="row wrap spread">
                    <h2>{t!(teach_yours)}</h2>
                    <LinkButton
                        route=new_route.to_string()
                        label=t!(teach_new)
                        appearance=Appearance::Primary
                    />
                </div>
                <Remount remounter><DraftList remounter /></Remount>
                <PasteLinkField />
            </div>
            <Lazy chunk=LESSON_LIST children=|render| render() />
            <div class="panel stack">
                <h2>{t!(teach_in_the_room)}</h2>
                <div class="row wrap">
                    <LinkButton route="board" label=t!(teach_board) />
                    <LinkButton route="worksheet" label=t!(teach_worksheets) />
                    <LinkButton route="solver" label=t!(solver) />
                </div>
            </div>
        </Screen>
    }
    .into_any()
}

/// Renders the drafts that are stored as it is mounted.
#[component]
fn DraftList(
    /// Mounts this list again after a removal.
    remounter: Remounter,
) -> impl IntoView {
    let device = use_device();
    let (drafts, markbook) = (Draft::list_all(&device), Markbook::load(&device));
    if drafts.is_empty() {
        return view! { <p class="soft">{t!(teach_none_yet)}</p> }.into_any();
    }
    let render_row = |draft: &Draft| {
        let result_links = list_result_links(draft, &markbook);
        view! { <DraftRow draft=draft.clone() result_links remounter /> }
    };
    let render_list = |drafts: &[Draft]| {
        let rows = drafts.iter().map(render_row).collect_view();
        view! { <ol class="round-list">{rows}</ol> }
    };
    let (recent, older) = drafts.split_at(drafts.len().min(MAX_EXPANDED_DRAFTS));
    let older_list = (!older.is_empty()).then(|| {
        view! {
            <details>
                <summary>{t!(teach_older, count = older.len())}</summary>
                {render_list(older)}
            </details>
        }
    });

    view! { {render_list(recent)} {older_list} }.into_any()
}

/// Renders a link to `draft` and a button that removes it.
#[component]
fn DraftRow(
    draft: Draft,
    /// The route and the label of each class's results.
    result_links: Vec<(String, String)>,
    remounter: Remounter,
) -> impl IntoView {
    let (device, announcer) = (use_device(), use_announcer());
    let (title, href) =
        (get_activity_title(&draft.activity), format_href(&draft.to_route().to_string()));
    let details = join_with_dots(&[
        &t!(countdown_rounds, rounds = draft.activity.rounds.len()),
        &format_date(&device.format_date(draft.modified_at_ms)),
    ]);
    let remove_draft = move || {
        draft.remove(&device);
        announcer.announce(&t!(teach_draft_removed, title = get_activity_title(&draft.activity)));
        remounter.request_remount();
    };
    let render_link = |(route, label): (String, String)| view! { <LinkButton route label /> };

    view! {
        <li>
            <div class="work round draft">
                <a class="grow" href=href data-testid="draft">
                    <span class="bold" translate="no">{title}</span>
                    <span class="soft">{format!(" {details}")}</span>
                </a>
                {result_links.into_iter().map(render_link).collect_view()}
                <ConfirmButton
                    label=t!(teach_remove_draft)
                    question=t!(teach_remove_sure)
                    on_confirm=remove_draft
                />
            </div>
        </li>
    }
    .into_any()
}

/// Renders a field that opens a pasted link in the editor.
#[component]
fn PasteLinkField() -> impl IntoView {
    let navigator = use_navigator();
    let (text, error_message) = (StoredValue::new(String::new()), RwSignal::new(String::new()));
    let open_link = move || match Activity::parse_pasted_text(&text.get_value()) {
        Ok(activity) => navigator.open_route(&Route::Teach(activity).to_string()),
        Err(error) => error_message.set(format_link_error(&error)),
    };

    view! {
        <div class="row">
            <input
                class="field grow"
                type="text"
                aria-label=t!(teach_paste)
                placeholder=t!(teach_paste)
                data-testid="paste-link"
                on:input=move |event| text.set_value(event_target_value(&event))
                on:keydown=move |event| _ = is_enter_key(&event).then(open_link)
            />
            <Button label=t!(teach_open) on_click=open_link />
        </div>
        <ErrorMessage message=error_message />
    }
    .into_any()
}

/// Returns the route and the label of each class that has submissions for `draft`.
fn list_result_links(draft: &Draft, markbook: &Markbook) -> Vec<(String, String)> {
    let create_link = |assignment: &AssignmentResults| {
        let (name, count) = (assignment.class_name(), assignment.submissions().len());
        let route = Route::Results(Some(assignment.id().into()));
        (route.to_string(), t!(teach_results_of, named = !name.is_empty(), name, count))
    };
    let assignments = markbook.assignments().iter();
    assignments
        .filter(|it| draft.matches_assignment(it) && !it.submissions().is_empty())
        .map(create_link)
        .collect()
}
