use leptos::prelude::*;
use on_target_formats::link::GameLink;
use on_target_session::{Arrival, DictionaryNotLoaded, FreePlay, Game, Session, SessionFactory};

use super::route::RouteRequest;
use super::session::{SessionHandle, SessionOwner};
use crate::components::control_flow::{Remount, Remounter};
use crate::components::word_list::WordListScreen;
use crate::platform::device::use_device;

pub type OpenResult = Result<(FreePlay, Session), DictionaryNotLoaded>;

/// Renders `link` in free play as a game of type `G`. This reaches no other game's code.
pub fn render_free_play<G: Game>(
    link: &GameLink,
    request: &RouteRequest,
    render_session: fn(SessionHandle) -> AnyView,
) -> AnyView {
    let Some(factory) = SessionFactory::for_game::<G>(link) else {
        return (request.render_invalid_link)();
    };
    let device = use_device();
    let open = Callback::new(move |arrival| FreePlay::open(&factory, arrival, &device));
    view! { <FreePlayScreen open arrival=request.arrival render_session /> }.into_any()
}

/// Renders the session that `open` returns, and opens it again whenever it becomes stale.
#[component]
pub fn FreePlayScreen(
    open: Callback<Arrival, OpenResult>,
    arrival: Arrival,
    render_session: fn(SessionHandle) -> AnyView,
) -> impl IntoView {
    let (device, remounter) = (use_device(), Remounter::default());
    let next_arrival = StoredValue::new(arrival);
    let render = move || {
        let Ok((free_play, session)) = open.run(next_arrival.get_value()) else {
            return view! { <WordListScreen on_load=move || remounter.request_remount() /> }
                .into_any();
        };
        let free_play = StoredValue::new(free_play);
        on_cleanup(move || {
            free_play.try_with_value(|it| next_arrival.try_set_value(it.next_arrival()));
        });
        let session = SessionHandle::new(session, SessionOwner::FreePlay(free_play), remounter);
        device.on_external_write(move || {
            session.update_free_play(&|free_play, _, device| free_play.synchronize(device));
        });
        render_session(session)
    };

    view! { <Remount remounter>{render()}</Remount> }
}
