//! The button for one number in the young look.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_engine::guess::{Game, Reply, Tracking};
use on_target_formats::games::guess::GuessMove;

use crate::components::control_flow::Keyed;
use crate::components::counters::Dots;
use crate::components::diagram::Decoration;
use crate::i18n::format_number;
use crate::play::session::{SessionHandle, use_session};
use crate::play::young::OptionalMascot;

/// Ascending stairs under an arrow. The style sheet mirrors them for "lower".
pub const STAIRS_SVG: &str = r#"<svg viewBox="0 0 100 80"><path class="stairs" d="M4 78V66h22V54h22V42h22V30h26v48z"/><path d="M10 46L62 10M42 7l21 2-5 21"/></svg>"#;

/// Renders the button that guesses `value`.
#[component]
pub fn Stone(game: Memo<Arc<Game>>, value: i64) -> impl IntoView {
    let session = use_session();
    let get_reply =
        move || game.read().turns().iter().find(|turn| turn.guess == value).map(|turn| turn.reply);
    let is_available = move || {
        let game = game.get();
        !game.is_over()
            && get_reply().is_none()
            && (game.tracking() == Tracking::Hidden || game.remaining().contains(value))
    };
    let get_class = move || match get_reply() {
        Some(Reply::Correct) => "found",
        Some(Reply::Higher) => "sunk higher",
        Some(Reply::Lower) => "sunk lower",
        None if !is_available() => "sunk",
        None if get_hinted_number(session, &game.get()) == Some(value) => "advised",
        None => "",
    };
    let render_picture = move |reply: Option<Reply>| match reply {
        Some(Reply::Correct) => view! { <OptionalMascot class="cheering" /> }.into_any(),
        Some(_) => view! { <Decoration class="signpost" svg=STAIRS_SVG /> }.into_any(),
        None => {
            view! { <Dots count=value.unsigned_abs() max_count=5 colour=Colour::Blue /> }.into_any()
        }
    };

    view! {
        <button
            type="button"
            class=get_class
            aria-disabled=move || (!is_available()).then_some("true")
            data-testid=format!("stone-{value}")
            on:click=move |_| _ = is_available().then(|| session.send_input(GuessMove(value)))
        >
            <span>{format_number(value)}</span>
            <Keyed value=get_reply children=render_picture />
        </button>
    }
    .into_any()
}

pub fn get_hinted_number(session: SessionHandle, game: &Game) -> Option<i64> {
    let has_open_hint = session.get_session().get_hint_stage() > 0 && !game.is_over();
    has_open_hint.then(|| game.remaining().middle())
}
