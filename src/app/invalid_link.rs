use leptos::prelude::*;
use on_target_formats::route::Route;

use crate::components::button::{Appearance, LinkButton};
use crate::components::layout::Alert;
use crate::components::screen::{BackLink, Screen};
use crate::games::format_link_error;
use crate::platform::location::get_route;

/// Renders why the current route is invalid, with a link to the nearest valid one.
#[component]
pub fn InvalidLink() -> impl IntoView {
    let text = get_route();
    let error = Route::parse(&text).and_then(Route::unpack).err();
    let nearest_route = Route::parse_lossy(&text);
    let continue_label = match nearest_route {
        Route::Home | Route::Packed { .. } => None,
        Route::Teach(_) => Some(t!(link_open_editor)),
        _ => Some(t!(link_carry_on)),
    };
    let home_appearance =
        if continue_label.is_some() { Appearance::Regular } else { Appearance::Primary };
    let continue_link = continue_label.map(|label| {
        view! { <LinkButton route=nearest_route.to_string() label appearance=Appearance::Primary /> }
    });

    view! {
        <Screen class="page" title=t!(link_title) leading=|| view! { <BackLink /> }>
            <div class="panel stack">
                {error.map(|error| view! { <Alert text=format_link_error(&error) /> })}
                <p>{t!(link_show_them)}</p>
                <div class="row wrap">
                    {continue_link}
                    <LinkButton route="" label=t!(link_see_games) appearance=home_appearance />
                </div>
            </div>
        </Screen>
    }
}
