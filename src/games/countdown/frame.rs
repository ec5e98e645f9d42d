use leptos::prelude::*;
use on_target_formats::games::countdown::CountdownSettings;
use on_target_formats::link::GameLink;

use super::scoreboard::ScoreBar;
use super::settings::render_settings;
use super::state::use_countdown;
use super::wording::describe_link;
use crate::components::screen::BackLink;
use crate::play::game_screen::GameScreen;
use crate::play::presenter::GameDescription;

/// Renders `children` in a `GameScreen`, whose props these are.
#[component]
pub fn CountdownFrame(
    class: &'static str,
    /// The label and route of the link out of free play.
    back_link: (&'static str, &'static str),
    #[prop(default = None)] undo_label: Option<&'static str>,
    introduction: String,
    instructions: Vec<String>,
    children: Children,
) -> impl IntoView {
    let state = use_countdown();
    let game = state.get_game();
    let GameDescription { name, summary } = describe_link(state.session.get_session().link());
    let subtitle = move || {
        if game.programme().is_match() {
            view! { <ScoreBar /> }.into_any()
        } else {
            view! { <span class="chip" prop:textContent=summary /> }.into_any()
        }
    };
    let to_exact_link = Callback::new(move |link: GameLink| {
        let Some(settings) = link.settings::<CountdownSettings>() else { return link };
        link.with_settings(settings.with_dealt_tiles(&state.get_game()))
    });
    let (back_label, back_route) = back_link;

    view! {
        <GameScreen
            class
            title=name
            subtitle
            back_link=move || view! { <BackLink label=back_label route=back_route /> }
            undo_label
            introduction
            instructions
            render_settings
            describe_link
            to_exact_link
            children
        />
    }
}
