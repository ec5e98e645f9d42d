use leptos::prelude::*;
use on_target_engine::race::{GapRefusal, Task};
use on_target_formats::games::race::RaceMode;
use on_target_session::SessionEvent;

use super::context::TaskContext;
use super::opening::OpeningTask;
use super::proof::ProofTask;
use super::rule::RuleTask;
use super::wording::{
    describe_outcome, format_gap_error, format_hint, format_introduction, list_instructions,
};
use crate::components::announcer::{Announcer, use_announcer};
use crate::components::screen::BackLink;
use crate::games::race::map_link::MAP_PATH;
use crate::games::race::settings::render_settings;
use crate::games::race::text::Span;
use crate::games::race::wording::{describe_link, format_name, format_subtitle};
use crate::platform::sound::Sound;
use crate::play::game_screen::GameScreen;
use crate::play::session::{SessionHandle, SessionProvider};

/// Renders the screen of the task in `session`.
#[component]
pub fn TaskScreen(session: SessionHandle) -> impl IntoView {
    let (context, announcer) = (TaskContext::from_session(session), use_announcer());
    context.provide_contexts();
    session.set_event_listener(move |event| handle_event(context, announcer, event));
    let settings = context.race.settings();
    let has_one_race = settings.mode == RaceMode::Prove;
    let subtitle = if has_one_race { format_subtitle(&settings.rules) } else { String::new() };
    let (class, render_task): (_, fn() -> AnyView) = match *context.get_task() {
        Task::First(_) => ("game race tasked first", || OpeningTask().into_any()),
        Task::Prove(_) => ("game race tasked", || ProofTask().into_any()),
        Task::Rule(_) => ("game race tasked rule", || RuleTask().into_any()),
    };

    view! {
        <SessionProvider session>
            <GameScreen
                class
                title=format_name(&settings)
                subtitle=move || view! { <Span class="chip" text=subtitle /> }
                back_link=|| view! { <BackLink label=t!(race_map) route=MAP_PATH /> }
                introduction=format_introduction(context)
                instructions=list_instructions(&context.get_task())
                render_settings
                describe_link
                has_two_players=settings.has_two_humans()
            >
                {render_task()}
            </GameScreen>
        </SessionProvider>
    }
}

fn handle_event(context: TaskContext, announcer: Announcer, event: &SessionEvent) {
    match event {
        SessionEvent::Moved { .. } => {
            let (text, sound) = match describe_outcome(context) {
                Some(outcome) if !context.is_awaiting_answer() => {
                    (outcome.format_narration(), outcome.get_sound())
                }
                _ => (format_introduction(context), Sound::Move),
            };
            announcer.narrate_with_sound(&text, sound);
        }
        SessionEvent::HintOpened => announcer.narrate(&format_hint(context)),
        SessionEvent::Rejected(error) => {
            if let Some(&cause) = error.downcast_ref::<GapRefusal>() {
                context.race.session().error_message.set(format_gap_error(cause));
            }
        }
        SessionEvent::Rewound
        | SessionEvent::PanelShown(_)
        | SessionEvent::TextEdited
        | SessionEvent::Reopen
        | SessionEvent::Navigate(_) => {}
    }
}
