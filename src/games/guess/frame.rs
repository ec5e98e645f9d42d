use leptos::prelude::*;

use super::settings::render_settings;
use super::wording::describe_link;
use crate::play::game_screen::GameScreen;

/// Renders a `GameScreen` with the title and the settings that all of this game's screens share.
#[component]
pub fn GuessFrame(
    class: &'static str,
    subtitle: String,
    #[prop(default = None)] undo_label: Option<&'static str>,
    /// The first is also spoken as the screen opens.
    instructions: Vec<String>,
    children: Children,
) -> impl IntoView {
    let introduction = instructions.first().cloned().unwrap_or_default();

    view! {
        <GameScreen
            class
            title=t!(guess)
            subtitle=|| view! { <span class="chip">{subtitle}</span> }
            undo_label
            introduction
            instructions
            render_settings
            describe_link
            children
        />
    }
}
