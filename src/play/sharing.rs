//! Shares a puzzle, alone or with its moves.

use leptos::prelude::*;
use on_target_formats::envelope::SharedGame;
use on_target_formats::link::{GameLink, MAX_LINK_LENGTH};

use super::display_overrides::DisplayOverrideToggles;
use super::presenter::GameDescription;
use super::session::use_session;
use crate::components::button::OptionButton;
use crate::components::control_flow::Keyed;
use crate::components::copyable_text::CopyableText;
use crate::components::lazy::Lazy;
use crate::components::share::ShareOptions;
use crate::platform::chunks::lazy_chunk;
use crate::platform::location::get_public_url;

lazy_chunk!(const SHARE_MOVES in replay: fn(String) -> AnyView = |title| {
    let game = use_session().get_session().to_shared_game();
    view! { <ShareGame game title /> }.into_any()
});

/// See the props of `GameScreen`.
#[derive(Clone)]
pub struct ShareConfig {
    pub title: String,
    pub describe_link: fn(&GameLink) -> GameDescription,
    pub to_exact_link: Option<Callback<GameLink, GameLink>>,
    pub has_two_players: bool,
}

/// Renders the ways to share the puzzle of the session in context and, once it has any, its moves.
#[component]
pub fn SharePuzzle(config: ShareConfig) -> impl IntoView {
    let ShareConfig { title, describe_link, to_exact_link, has_two_players } = config;
    let session = use_session().get_session();
    let link = session.link().with_seed(Some(session.seed().into()));
    let link = to_exact_link.map_or(link.clone(), |to_exact_link| to_exact_link.run(link));
    let includes_moves = RwSignal::new(false);
    let render_tab = move |label, value| {
        let is_selected = move || includes_moves.get() == value;
        view! { <OptionButton label is_selected on_click=move || includes_moves.set(value) /> }
    };
    let tabs = session.has_been_played().then(|| {
        view! {
            <div class="tabs">
                {render_tab(t!(share_puzzle), false)} {render_tab(t!(share_moves), true)}
            </div>
        }
    });
    let render_options = move |includes_moves| {
        if includes_moves {
            let name = describe_link(&link).name;
            view! { <Lazy chunk=SHARE_MOVES let:render>{render(name.clone())}</Lazy> }.into_any()
        } else {
            view! { <ShareLink title=title.clone() link=link.clone() has_two_players /> }.into_any()
        }
    };

    view! {
        <div class="stack">
            {tabs} <Keyed value=move || includes_moves.get() children=render_options />
        </div>
    }
}

/// Renders the ways to share `game` with its moves.
#[component]
pub fn ShareGame(game: SharedGame, title: String) -> impl IntoView {
    let route = game.encode().map(|envelope| envelope.to_route().to_string());
    match route.filter(|route| route.len() < MAX_LINK_LENGTH) {
        None => view! { <p class="note">{t!(replay_too_long)}</p> }.into_any(),
        Some(route) if get_public_url(&route).is_some() => {
            view! { <ShareOptions title route /> }.into_any()
        }
        Some(route) => view! {
            <p class="note">{t!(replay_no_address)}</p>
            <CopyableText
                label=t!(replay_text)
                button_label=t!(share_copy)
                test_id="share-link"
                text=format!("#/{route}")
            />
        }
        .into_any(),
    }
}

#[component]
fn ShareLink(title: String, link: GameLink, has_two_players: bool) -> impl IntoView {
    let overrides = RwSignal::new(link.display);
    let format_route = move || {
        let mut link = link.clone();
        link.display = overrides.get();
        link.to_string()
    };

    view! {
        <Keyed value=format_route let:route><ShareOptions title=title.clone() route /></Keyed>
        <DisplayOverrideToggles
            overrides
            on_change=move |changed| overrides.set(changed)
            offers_face_to_face=has_two_players
        />
    }
}
