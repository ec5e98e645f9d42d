//! The hash router's state: the current visit, and the language that its link carries.

use leptos::{ev, prelude::*};
use on_target_formats::link::Language;
use on_target_session::Arrival;
use wasm_bindgen::JsCast;
use web_sys::{HashChangeEvent, MouseEvent, NavigationType, PerformanceNavigationTiming};

use super::events::{get_target_element, listen};
use super::focus::blur_active_element;
use super::location::{get_previous_route, get_route, mark_entry_visited, replace_route};

/// One opening of a screen. The router mounts a new screen whenever it changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Visit {
    /// It is 0 for the screen that the page was loaded with.
    pub index: usize,
    pub arrival: Arrival,
}

#[derive(Clone, Copy)]
pub struct Navigator {
    visit: RwSignal<Visit>,
    link_language: StoredValue<Option<Language>>,
}

pub fn use_navigator() -> Navigator {
    expect_context()
}

impl Navigator {
    /// Starts handling clicks on the app's own links.
    pub fn new() -> Self {
        // Chromium loses the history state if a reload immediately follows Back.
        let is_return = get_previous_route().is_some() || was_reloaded();
        let navigator = Self {
            visit: RwSignal::new(Visit { index: 0, arrival: to_arrival(is_return) }),
            link_language: StoredValue::new(None),
        };
        listen(&document(), ev::click, move |event| navigator.handle_link_click(&event));
        navigator
    }

    /// Starts a new visit at each change of the hash.
    pub fn listen_for_route_changes(self) {
        mark_entry_visited("");
        listen(&window(), ev::hashchange, move |event: HashChangeEvent| {
            let old_url = event.old_url();
            let previous_route = old_url.split_once("#/").map_or("", |(_, route)| route);
            self.start_visit(mark_entry_visited(previous_route));
        });
    }

    pub fn get_visit(self) -> Visit {
        self.visit.get()
    }

    /// Opens `route` as a new visit, even if it is the current route.
    pub fn open_route(self, route: &str) {
        let is_current = window().location().hash() == Ok(self.format_hash(route));
        if is_current { self.start_visit(false) } else { self.set_route(route) }
    }

    /// Follows a link to `route`. It does nothing if that is the current route.
    pub fn set_route(self, route: &str) {
        _ = window().location().set_hash(&self.format_hash(route));
    }

    /// Changes the route without a new visit or history entry.
    pub fn rewrite_route(self, route: &str) {
        replace_route(&Language::set_in_route(self.get_link_language(), route));
    }

    /// Mounts the current screen again, as a reload would.
    pub fn remount_screen(self) {
        self.start_visit(true);
    }

    /// Returns the language that the current route and the routes that it leads to carry.
    pub fn get_link_language(self) -> Option<Language> {
        self.link_language.get_value()
    }

    /// Replacing one language with another also rewrites the current route.
    pub fn set_link_language(self, language: Option<Language>) {
        let is_replacement = self.get_link_language().is_some() && language.is_some();
        self.link_language.set_value(language);
        if is_replacement && Language::from_link(&get_route()) != language {
            self.rewrite_route(get_route().trim_start_matches('/'));
        }
    }

    /// In a `srcdoc` frame, the browser would resolve `#/…` against the parent page's URL.
    fn handle_link_click(self, event: &MouseEvent) {
        let link = get_target_element(event).and_then(|it| it.closest("a[href^='#/']").ok()?);
        let opens_new_tab = event.ctrl_key() || event.meta_key() || event.shift_key();
        if !opens_new_tab && let Some(href) = link.and_then(|link| link.get_attribute("href")) {
            event.prevent_default();
            self.set_route(&href["#/".len()..]);
        }
    }

    fn start_visit(self, is_return: bool) {
        blur_active_element();
        let index = self.visit.get_untracked().index + 1;
        self.visit.set(Visit { index, arrival: to_arrival(is_return) });
    }

    fn format_hash(self, route: &str) -> String {
        format!("#/{}", Language::set_in_route(self.get_link_language(), route))
    }
}

fn to_arrival(is_return: bool) -> Arrival {
    if is_return { Arrival::Restored } else { Arrival::Navigated }
}

fn was_reloaded() -> bool {
    let Some(performance) = window().performance() else { return false };
    let entry = performance.get_entries_by_type("navigation").get(0);
    entry.is_object()
        && entry.unchecked_into::<PerformanceNavigationTiming>().type_() == NavigationType::Reload
}
