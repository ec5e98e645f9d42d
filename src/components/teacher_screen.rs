//! What the teacher's screens have in common.

use leptos::prelude::*;
use on_target_session::ErasureScope;

use super::screen::BackLink;
use crate::platform::device::use_device;
use crate::platform::location::get_previous_route;
use crate::platform::navigation::use_navigator;

/// Returns the teacher's route that led to this screen, if one did.
pub fn get_previous_teacher_route() -> Option<String> {
    let is_teacher_route =
        |route: &String| ["teach", "lesson"].iter().any(|it| route.starts_with(it));
    get_previous_route().filter(is_teacher_route)
}

/// Renders a link to the teacher's screen that led here, or else to the desk. An installed app has
/// no Back button.
#[component]
pub fn TeacherBackLink(#[prop(default = t!(worksheet_back))] label: &'static str) -> impl IntoView {
    let route = get_previous_teacher_route().unwrap_or("teach".into());
    view! { <BackLink label route /> }
}

/// Goes to the home screen when everything is erased. It is for a screen that holds a teacher's
/// names and titles in memory or in its route, and would save them again. Call it before that
/// screen adds its own listeners.
pub fn leave_screen_on_full_erasure() {
    let navigator = use_navigator();
    use_device().erasures.on_erasure(move |scope| {
        if scope == ErasureScope::Everything {
            navigator.rewrite_route("");
            navigator.remount_screen();
        }
    });
}
