//! The page's URL and its history entry. Routes follow the `#`.

use leptos::prelude::window;

use super::loader::get_embedded_config;

/// The state of a visited history entry is this prefix and the route that led to it.
const VISITED_PREFIX: &str = "seen";

/// Returns what follows the `#`.
pub fn get_route() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').to_owned()
}

/// Returns what follows the `?`, before any `#`.
pub fn get_query() -> String {
    window().location().search().unwrap_or_default().trim_start_matches('?').to_owned()
}

/// Changes the route without a new screen or history entry. Some frames forbid it.
pub fn replace_route(route: &str) {
    if let Ok(history) = window().history() {
        let state = history.state().unwrap_or_default();
        _ = history.replace_state_with_url(&state, "", Some(&format!("#/{route}")));
    }
}

/// Records that `previous_route` led to this history entry. Returns whether the entry had been
/// visited already: that is, whether it was reached by a reload, Back or Forward.
pub fn mark_entry_visited(previous_route: &str) -> bool {
    let was_visited = get_previous_route().is_some();
    if !was_visited && let Ok(history) = window().history() {
        _ = history.replace_state(&format!("{VISITED_PREFIX}{previous_route}").into(), "");
    }
    was_visited
}

/// Returns the route that first led to this history entry. It is empty if the page was opened here.
pub fn get_previous_route() -> Option<String> {
    Some(window().history().ok()?.state().ok()?.as_string()?.strip_prefix(VISITED_PREFIX)?.into())
}

pub fn reload_page() {
    _ = window().location().reload();
}

/// Returns a URL of `route` that others can open, or `None` in a file or an LMS package.
///
/// It omits the query, where an LMS puts a student's credentials.
pub fn get_public_url(route: &str) -> Option<String> {
    let location = window().location();
    let (protocol, host) = (location.protocol().ok()?, location.host().ok()?);
    let is_hosted = protocol.starts_with("http") && get_embedded_config().is_none();
    is_hosted.then_some(format!("{protocol}//{host}{}#/{route}", location.pathname().ok()?))
}
