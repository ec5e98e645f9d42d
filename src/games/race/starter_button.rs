use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_formats::games::race::RaceMove;
use on_target_session::games::race::Race;

use super::context::use_race;
use crate::components::button::Button;

/// Renders the button that lets the other player start, while the starter may be chosen.
#[component]
pub fn StarterButton(
    #[prop(optional)] class: &'static str,
    /// Renders a picture of the given player, to show instead of the label.
    #[prop(optional)]
    render_picture: Option<fn(Signal<Colour>) -> AnyView>,
) -> impl IntoView {
    let race = use_race();
    let get_other_player = move || race.get_position().first().other();
    let render_button = move || {
        let picture = render_picture.map(|render| -> Children {
            Box::new(move || render(Signal::derive(get_other_player)))
        });
        view! {
            <Button
                label=move || t!(race_let_start, name = race.get_player_name(get_other_player()))
                class
                on_click=move || race.session().send_input(RaceMove::Starter(get_other_player()))
                nostrip:children=picture
            />
        }
    };
    let is_visible = move || race.session().with_game::<Race, _>(|game| game.may_choose_starter());

    view! { <Show when=is_visible>{render_button()}</Show> }.into_any()
}
