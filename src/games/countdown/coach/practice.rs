//! A set of puzzles, played on Countdown's screen.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_classroom::games::countdown::coach::{PracticeSet, Progress, SET_SIZE};
use on_target_formats::games::countdown::CoachTopic;
use on_target_session::{Arrival, Session};

use super::charts::{MasteryList, TermChart};
use super::overview::Overview;
use super::summary::SetSummary;
use super::topics::get_topic_name;
use crate::components::button::{Appearance, Button};
use crate::components::control_flow::{Remount, Remounter};
use crate::components::lazy::Lazy;
use crate::components::screen::BackLink;
use crate::games::countdown::screen::render_game_screen;
use crate::platform::chunks::lazy_chunk;
use crate::platform::device::use_device;
use crate::play::session::{Sequence, SessionHandle, SessionOwner, use_session};

lazy_chunk!(const COACHED_GAME in countdown: fn(SessionHandle) -> AnyView = render_game_screen);

/// Renders the current puzzle of the set on `topic`, or its summary once it is finished.
#[component]
pub fn Practice(topic: CoachTopic, arrival: Arrival) -> impl IntoView {
    let (device, remounter) = (use_device(), Remounter::default());
    let next_arrival = StoredValue::new(arrival);
    let render = move || {
        let Some((set, session)) = PracticeSet::open(topic, next_arrival.get_value(), &device)
        else {
            return view! { <Overview /> }.into_any();
        };
        next_arrival.set_value(Arrival::Restored);
        if set.is_finished() {
            return view! { <SetSummary topic results=set.results().to_vec() /> }.into_any();
        }
        let set = StoredValue::new(set);
        device.on_external_write(move || {
            if let Some(arrival) = set.read_value().detect_change(&device) {
                next_arrival.set_value(arrival);
                remounter.request_remount();
            }
        });
        let owner = SessionOwner::Sequence(Arc::new(create_sequence(set, &session, remounter)));
        let session = SessionHandle::new(session, owner, remounter);
        view! { <Lazy chunk=COACHED_GAME is_screen=true let:render>{render(session)}</Lazy> }
            .into_any()
    };

    view! { <Remount remounter>{render()}</Remount> }
}

fn create_sequence(
    set: StoredValue<PracticeSet>,
    session: &Session,
    remounter: Remounter,
) -> Sequence {
    let device = use_device();
    let (number, topic) =
        set.with_value(|set| (set.get_puzzle_number(session), set.selection().topic));
    let label = if number < SET_SIZE { t!(coach_next_puzzle) } else { t!(coach_see_how) };
    let render_next_button = move || {
        let session = use_session();
        let advance = move || {
            set.write_value().advance(&session.get_session(), &device);
            remounter.request_remount();
        };
        view! { <Button label appearance=Appearance::Primary test_id="next" on_click=advance /> }
    };
    let note = format_selection_note(&set.read_value());

    Sequence {
        handle_input: Arc::new(move |session, input| {
            set.write_value().handle_input(session, input, &device)
        }),
        title: t!(coach).into(),
        progress: t!(coach_puzzle_of, number, puzzles = SET_SIZE),
        topic: Some(get_topic_name(topic)),
        shows_hint_costs: false,
        leading: ViewFn::from(|| view! { <BackLink label=t!(coach_back) route="coach" /> }),
        tools: ViewFn::default(),
        side_content: ViewFn::from(move || view! { <SideProgress topic note=note.clone() /> }),
        next_step: ViewFn::from(render_next_button),
    }
}

/// Returns why the current puzzle was selected, unless it is an ordinary one of the set's topic.
fn format_selection_note(set: &PracticeSet) -> Option<String> {
    if set.selection().retry_of.is_some() {
        return Some(t!(coach_is_back).into());
    }
    (set.selection().topic != set.topic())
        .then(|| t!(coach_warm_up, technique = get_topic_name(set.topic())))
}

/// Renders `note` and the student's progress, for the side panel.
#[component]
fn SideProgress(topic: CoachTopic, note: Option<String>) -> impl IntoView {
    let progress = Progress::load(&use_device());
    let scores = progress.list_term_scores();

    view! {
        {note.map(|text| view! { <p class="soft" prop:textContent=text /> })}
        <div class="stack standing">
            <MasteryList skill=progress.skill current_topic=topic />
            <TermChart scores />
        </div>
    }
    .into_any()
}
