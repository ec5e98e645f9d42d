//! The registry: the one file of the app that lists the games.

pub mod countdown;
pub mod guess;
pub mod race;

use leptos::prelude::*;
use on_target_formats::link::{Daily, GameLink, GameSettings, LinkError};

use crate::i18n::link_errors::{self, SettingNames};
use crate::play::home::HomeEntry;
use crate::play::presenter::{GameDescription, GamePresenter};
use crate::play::route::RouteRequest;
use crate::play::session::SessionHandle;
use crate::play::settings::SettingsPurpose;

/// An array with one element for each game: `$body`, in which `$presenter` is its presenter type.
macro_rules! map_presenters {
    ($presenter:ident => $body:expr) => {
        $crate::games::map_presenters!($presenter => $body;
            race::RacePresenter,
            guess::GuessPresenter,
            countdown::CountdownPresenter,
        )
    };
    ($presenter:ident => $body:expr; $($module:ident::$type:ident,)+) => {
        // Without the tuple, distinct function items would not coerce to one pointer type.
        [$({
            type $presenter = $crate::games::$module::$type;
            ($body,)
        }.0),+]
    };
}
pub(crate) use map_presenters;

/// Returns the function `$function` of the presenter of `$link`, a `&GameLink`. A call site links
/// only that function of each game.
macro_rules! get_presenter_function {
    ($link:expr, $function:ident) => {
        $crate::games::map_presenters!(
            P => <P as $crate::play::presenter::GamePresenter>::$function
        )[$crate::games::get_game_index($link)]
    };
}
pub(crate) use get_presenter_function;

/// The first `Some` among the values of `$body` for each presenter.
macro_rules! find_in_presenters {
    ($presenter:ident => $body:expr) => {
        $crate::games::map_presenters!($presenter => $body).into_iter().flatten().next()
    };
}
pub(crate) use find_in_presenters;

type SettingsOf<P> = <P as GamePresenter>::Settings;

/// Returns the index of the game of `link` in the arrays of [`map_presenters!`].
///
/// # Panics
///
/// If that game is registered in the formats crate but not here.
pub fn get_game_index(link: &GameLink) -> usize {
    find_game_index(link.path()).expect("every game has a presenter")
}

pub fn is_game_path(path: &str) -> bool {
    find_game_index(path).is_some()
}

/// Renders a game or one of a game's pages.
pub fn render_route(request: RouteRequest) -> AnyView {
    let path = request.address.path.as_str();
    let find_page = || map_presenters!(P => P::PAGE_PATHS).iter().position(|it| it.contains(&path));
    match find_game_index(path).or_else(find_page) {
        Some(index) => map_presenters!(P => P::render_route)[index](request),
        None => (request.render_invalid_link)(),
    }
}

pub fn list_home_entries() -> Vec<HomeEntry> {
    map_presenters!(P => P::HOME_ENTRY).into()
}

pub fn list_about_texts() -> Vec<&'static str> {
    map_presenters!(P => P::ABOUT_TEXT.get_text()).into()
}

pub fn get_daily_name(daily: &Daily) -> &'static str {
    let functions = map_presenters!(P => P::get_daily_name);
    find_game_index(daily.path).map_or("", |index| functions[index](daily.path))
}

pub fn render_session(session: SessionHandle) -> AnyView {
    get_presenter_function!(session.get_session().link(), render_session)(session)
}

/// Downloads what [`render_session`] needs for `link`.
pub async fn preload_chunks(link: &GameLink) {
    _ = map_presenters!(P => if link.settings::<SettingsOf<P>>().is_some() {
        P::preload_chunks(link).await;
    });
}

pub fn describe_link(link: &GameLink) -> GameDescription {
    get_presenter_function!(link, describe_link)(link)
}

pub fn render_settings(link: GameLink, purpose: SettingsPurpose) -> AnyView {
    get_presenter_function!(&link, render_settings)(link, purpose)
}

/// Formats an error in a link of any game, naming its settings as links do.
pub fn format_link_error(error: &LinkError) -> String {
    link_errors::format_link_error(
        error,
        &SettingNames::default(),
        |error, names| find_in_presenters!(P => P::format_link_problem(error, names)),
    )
}

fn find_game_index(path: &str) -> Option<usize> {
    map_presenters!(P => SettingsOf::<P>::PATHS).iter().position(|paths| paths.contains(&path))
}
