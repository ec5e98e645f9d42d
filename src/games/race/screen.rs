use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_formats::games::race::RaceSettings;
use on_target_formats::link::GameLink;

use super::context::RaceContext;
use super::events::handle_event;
use super::narration::format_introduction;
use super::settings::render_settings;
use super::text::Span;
use super::wording::{describe_link, format_subtitle, format_title, list_instructions};
use crate::components::announcer::use_announcer;
use crate::play::game_screen::GameScreen;
use crate::play::session::{SessionHandle, SessionProvider};

/// Renders the frame of a race in either look, and provides its `RaceContext` to `children`.
#[component]
pub fn RaceScreen(session: SessionHandle, children: Children) -> impl IntoView {
    let (race, announcer) = (RaceContext::from_session(session), use_announcer());
    provide_context(race);
    session.set_event_listener(move |event| handle_event(race, announcer, event));
    let settings = race.settings();
    let has_two_players = settings.has_two_humans();
    let class = match (race.is_young, has_two_players) {
        (false, false) => "game race",
        (false, true) => "game race two",
        (true, false) => "game young young-race",
        (true, true) => "game young young-race two",
    };
    let subtitle = format_subtitle(&settings.rules);
    let to_exact_link = Callback::new(move |link: GameLink| {
        let first = match race.get_position().first() {
            Colour::Red => Some(Colour::Red),
            Colour::Blue => settings.first.and(Some(Colour::Blue)),
        };
        link.with_settings(RaceSettings { first, ..settings })
    });

    view! {
        <SessionProvider session>
            <GameScreen
                class
                title=format_title(&settings.rules)
                subtitle=move || view! { <Span class="chip" text=subtitle /> }
                undo_label=(!race.is_marked()).then(|| t!(undo))
                introduction=format_introduction(race)
                instructions=list_instructions(&settings)
                render_settings
                describe_link
                to_exact_link
                has_two_players
                children
            />
        </SessionProvider>
    }
}
