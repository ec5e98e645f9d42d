//! The page for a link that holds an envelope: a student's submission, or a shared game.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_classroom::results::{Marker, SubmissionMarks};
use on_target_engine::letters::Dictionary;
use on_target_formats::DecodeError;
use on_target_formats::activity::Activity;
use on_target_formats::envelope::{Envelope, Payload, SharedGame, Submission, scan_envelopes};
use on_target_formats::route::Route;
use on_target_session::replay::Replay;
use on_target_session::{Arrival, DictionaryNotLoaded, FreePlay};

use super::results::{PendingImport, get_decode_error_selector};
use crate::components::button::{Appearance, Button, LinkButton};
use crate::components::control_flow::Keyed;
use crate::components::layout::{Alert, ScrollArea};
use crate::components::screen::{BackLink, Screen};
use crate::components::word_list::WordListScreen;
use crate::games::{describe_link, render_session};
use crate::i18n::join_with_dots;
use crate::i18n::names::get_activity_title;
use crate::platform::device::use_device;
use crate::platform::intl::format_date;
use crate::platform::navigation::use_navigator;
use crate::platform::word_list::use_word_list;
use crate::play::free_play::FreePlayScreen;
use crate::play::presenter::GameDescription;
use crate::play::replay_cursor::ReplayCursor;
use crate::review::recap::Recap;
use crate::review::replay_text::format_replay_statistics;
use crate::review::replay_viewer::{CurrentStep, ReplayBoard, ReplayControls, StepList};

#[component]
pub fn ReplayPage(
    /// Text that contains the envelope.
    envelope: String,
    /// For a shared game, the number of steps after which to continue playing it.
    from_step: Option<usize>,
    arrival: Arrival,
) -> impl IntoView {
    let (envelope, payload) = match decode_first_envelope(&envelope) {
        Ok(decoded) => decoded,
        Err(error) => return view! { <DecodeErrorScreen error /> }.into_any(),
    };
    if let (Payload::Game(game), Some(step_count)) = (&payload, from_step) {
        return view! { <ContinuedGame game=game.clone() step_count arrival /> }.into_any();
    }
    let word_list = use_word_list();
    let render = move |_| {
        render_payload(&envelope, &payload, word_list.get_dictionary_untracked())
            .unwrap_or_else(|DictionaryNotLoaded| view! { <WordListScreen /> }.into_any())
    };

    view! { <Keyed value=move || word_list.get_dictionary().is_some() children=render /> }
        .into_any()
}

fn decode_first_envelope(text: &str) -> Result<(Envelope, Payload), DecodeError> {
    let envelope = scan_envelopes(text).next().ok_or(DecodeError::Truncated)?.envelope?;
    envelope.decode().map(|payload| (envelope, payload))
}

fn render_payload(
    envelope: &Envelope,
    payload: &Payload,
    dictionary: Option<&Dictionary>,
) -> Result<AnyView, DictionaryNotLoaded> {
    let envelope = envelope.as_str().to_owned();
    Ok(match payload.clone() {
        Payload::Submission(submission) => match submission.parse_activity() {
            Ok(activity) => {
                let marks = Marker::new(activity.clone()).compute_marks(&submission, dictionary)?;
                view! { <SubmissionScreen envelope activity submission marks /> }.into_any()
            }
            Err(error) => view! { <DecodeErrorScreen error /> }.into_any(),
        },
        Payload::Game(game) => {
            let replay = Arc::new(Replay::from_shared_game(&game, dictionary)?);
            let description = describe_link(&game.link);
            view! { <SharedGameScreen envelope description replay /> }.into_any()
        }
    })
}

#[component]
fn DecodeErrorScreen(error: DecodeError) -> impl IntoView {
    view! {
        <Screen class="page" title=t!(replay)>
            <div class="panel stack">
                <Alert text=t!(replay_unopened, fault = get_decode_error_selector(error)) />
                <div class="row">
                    <LinkButton route="" label=t!(home) appearance=Appearance::Primary />
                </div>
            </div>
        </Screen>
    }
}

/// Renders `game` in free play, from its position after `step_count` steps.
#[component]
fn ContinuedGame(game: SharedGame, step_count: usize, arrival: Arrival) -> impl IntoView {
    let device = use_device();
    let open = Callback::new(move |arrival| {
        FreePlay::open_shared_game(&game, step_count, arrival, &device)
    });

    view! { <FreePlayScreen open arrival render_session /> }
}

#[component]
fn SubmissionScreen(
    envelope: String,
    activity: Activity,
    submission: Submission,
    marks: SubmissionMarks,
) -> impl IntoView {
    let (navigator, pending_import) = (use_navigator(), expect_context::<PendingImport>());
    let (title, name) = (get_activity_title(&activity), submission.name.clone());
    let scores: Vec<_> = marks.list_scores().collect();
    let add_to_results = move || {
        pending_import.set_text(envelope.clone());
        navigator.open_route("results");
    };

    view! {
        <Screen class="page" title leading=|| view! { <BackLink /> }>
            <section
                class="panel stack summary"
                aria-label=t!(activity_summary)
                data-testid="summary"
                data-percent=marks.percent
            >
                <div class="row spread">
                    <div class="grow">
                        <h2 translate="no">{name}</h2>
                        <p class="soft">{format_date(&marks.date)}</p>
                    </div>
                    <span class="total">{t!(percent, percent = marks.percent)}</span>
                </div>
                <div class="row wrap no-print">
                    <Button
                        label=t!(replay_add)
                        appearance=Appearance::Primary
                        test_id="add-to-results"
                        on_click=add_to_results
                    />
                    <p class="soft">{t!(replay_for_teacher)}</p>
                </div>
                <Recap activity submission scores />
            </section>
        </Screen>
    }
}

#[component]
fn SharedGameScreen(
    envelope: String,
    description: GameDescription,
    replay: Arc<Replay>,
) -> impl IntoView {
    let navigator = use_navigator();
    let subtitle = join_with_dots(&[t!(replay), &description.summary]);
    let statistics = format_replay_statistics(&replay);
    let cursor = ReplayCursor::new(replay);
    let continue_game = move || {
        let from_step = Some(cursor.get_step_count());
        navigator.open_route(&Route::Replay { envelope: envelope.clone(), from_step }.to_string());
    };

    view! {
        <Screen
            class="game watched"
            title=description.name
            leading=|| view! { <BackLink /> }
            subtitle=|| view! { <span class="chip">{subtitle}</span> }
            offers_full_screen=true
        >
            <div class="panel table" data-testid="replay"><ReplayBoard cursor /></div>
            <div class="controls"><ReplayControls cursor /></div>
            <div class="side panel">
                <ScrollArea label=t!(replay_every_step)>
                    <CurrentStep cursor />
                    <p class="soft">{statistics}</p>
                    <StepList cursor />
                </ScrollArea>
                <div class="actions">
                    <Button
                        label=t!(race_play_on)
                        appearance=Appearance::Primary
                        test_id="play-on"
                        on_click=continue_game
                    />
                </div>
            </div>
        </Screen>
    }
}
