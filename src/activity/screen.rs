//! Opens an attempt, and selects the screen for its stage.

use leptos::{ev, prelude::*, task::spawn_local};
use on_target_classroom::drafts::Draft;
use on_target_formats::activity::Activity;
use on_target_formats::link::DisplayOverrides;
use on_target_formats::package::Delivery;
use on_target_formats::route::Route;
use on_target_lms::{ActivityRunner, Launch, Stage};

use super::attempt::{AttemptHandle, use_attempt};
use super::delivery::start_delivery;
use super::delivery_status::{ConnectingScreen, NewAttemptScreen};
use super::round::RoundScreen;
use super::students::{IdentityCheckScreen, show_clearing_notices};
use super::summary::{MARKS_OVERVIEW, SUMMARY_SCREEN};
use crate::components::control_flow::{Keyed, Remount};
use crate::components::display_settings::use_display_settings;
use crate::components::language::RemountOnLanguageChange;
use crate::components::lazy::Lazy;
use crate::components::screen::Screen;
use crate::components::word_list::WordListScreen;
use crate::games::preload_chunks;
use crate::i18n::names::get_activity_title;
use crate::platform::device::use_device;
use crate::platform::events::{listen, set_timeout};
use crate::platform::host_frame::fit_frame_to_host;
use crate::platform::location::get_query;
use crate::platform::mirror::start_mirror;

/// How long a SCORM launch waits for IndexedDB, which never responds in some browsers.
const MIRROR_TIMEOUT_MS: u32 = 3000;

/// What opened an activity.
pub enum ActivitySource {
    Link,
    Export(Delivery),
    /// The editor of the draft with this id. A preview starts anew and stores nothing.
    Preview(String),
}

/// Renders a student's attempt at `activity`.
#[component]
pub fn ActivityScreen(activity: Activity, source: ActivitySource) -> impl IntoView {
    let (launch, editor_route) = match source {
        ActivitySource::Export(Delivery::Scorm) => {
            return view! { <ScormLaunch activity /> }.into_any();
        }
        ActivitySource::Link | ActivitySource::Export(Delivery::File) => (Launch::Standalone, None),
        ActivitySource::Export(Delivery::Sls) => (Launch::Sls(get_query()), None),
        ActivitySource::Preview(draft_id) => {
            let route = Draft::find_by_id(&draft_id, &use_device())
                .map_or_else(|| Route::Teach(activity.clone()), |draft| draft.to_route());
            (Launch::Preview, Some(route.to_string()))
        }
    };

    view! { <AttemptScreen activity launch editor_route /> }.into_any()
}

/// Opens the attempt once its records have been restored from IndexedDB.
#[component]
fn ScormLaunch(activity: Activity) -> impl IntoView {
    let storage = use_device().storage;
    fit_frame_to_host();
    let is_ready = RwSignal::new(false);
    set_timeout(MIRROR_TIMEOUT_MS, move || is_ready.set(true));
    spawn_local(async move {
        _ = start_mirror(storage, || is_ready.try_get_untracked() == Some(false)).await;
        is_ready.try_set(true);
    });
    let render = move |is_ready| match is_ready {
        true => view! {
            <AttemptScreen activity=activity.clone() launch=Launch::Scorm editor_route=None />
        }
        .into_any(),
        false => {
            let title = get_activity_title(&activity);
            let children: Children = Box::new(|| ().into_any());
            view! { <Screen class="page awaited" title children /> }.into_any()
        }
    };

    view! { <Keyed value=move || is_ready.get() children=render /> }
}

/// Owns the attempt, which outlasts its rounds and any change of language.
#[component]
fn AttemptScreen(
    activity: Activity,
    launch: Launch,
    editor_route: Option<String>,
) -> impl IntoView {
    let device = use_device();
    let runner = ActivityRunner::open(activity, launch, &device);
    let rounds = runner.activity().rounds.clone();
    let attempt = AttemptHandle::new(runner, editor_route, device);
    provide_context(attempt);
    start_delivery(attempt);
    // The first round does not wait for these chunks. By the last round the network may be down,
    // or the host may have replaced them with those of a new release.
    spawn_local(async move {
        _ = (SUMMARY_SCREEN.load().await, MARKS_OVERVIEW.load().await);
        for round in &rounds {
            preload_chunks(round).await;
        }
    });
    show_clearing_notices(attempt);
    device.on_external_write(move || {
        attempt.update_runner(&|runner, device| runner.synchronize_record(device));
    });
    listen(&document(), ev::visibilitychange, move |_| {
        attempt.update_runner(&|runner, device| runner.set_hidden(document().hidden(), device));
    });

    view! {
        <RemountOnLanguageChange>
            <Remount remounter=attempt.remounter><StageScreen /></Remount>
        </RemountOnLanguageChange>
    }
}

/// Renders the screen for the stage that the attempt is at when this is mounted.
#[component]
fn StageScreen() -> impl IntoView {
    let AttemptHandle { runner, device, remounter, .. } = use_attempt();
    let stage = runner.read_untracked().get_stage(&device);
    let round_overrides = match &stage {
        Stage::Round(session) => session.link().display,
        _ => DisplayOverrides::default(),
    };
    let activity_overrides = runner.read_untracked().activity().display;
    use_display_settings().set_link_overrides(round_overrides.or(activity_overrides));

    match stage {
        Stage::NeedsLms => view! { <ConnectingScreen /> }.into_any(),
        Stage::NeedsNewAttempt => view! { <NewAttemptScreen /> }.into_any(),
        Stage::IdentityCheck => view! { <IdentityCheckScreen /> }.into_any(),
        Stage::NeedsDictionary => {
            view! { <WordListScreen on_load=move || remounter.request_remount() /> }.into_any()
        }
        Stage::Round(session) => view! { <RoundScreen session=*session /> }.into_any(),
        Stage::Summary => {
            view! { <Lazy chunk=SUMMARY_SCREEN is_screen=true children=|render| render() /> }
                .into_any()
        }
    }
}
