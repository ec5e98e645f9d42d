//! One game, or two side by side, at a size for the whole class to discuss.

use std::sync::Arc;

use leptos::prelude::*;

use super::state::{GameIndex, ResultsState, use_results};
use crate::components::button::{Button, OptionButton};
use crate::components::screen::{Scale, set_scale};
use crate::i18n::join_with_dots;
use crate::platform::full_screen::{is_full_screen_allowed, toggle_full_screen};
use crate::play::replay_cursor::ReplayCursor;
use crate::review::replay_viewer::{CurrentStep, ReplayBoard, ReplayControls};

pub fn open_projector(results: ResultsState, games: Vec<GameIndex>) {
    results
        .dialog
        .open_dialog(t!(results_show), move || view! { <Projector games=games.clone() /> });
}

#[component]
fn Projector(games: Vec<GameIndex>) -> impl IntoView {
    set_scale(Scale::Game);
    on_cleanup(|| set_scale(Scale::Page));
    let shows_names = RwSignal::new(false);
    let sides: &[&str] = if games.len() == 1 { &["only"] } else { &["first", "second"] };
    let render_game = |(game, &side)| view! { <ProjectedGame game side shows_names /> };
    let games = games.into_iter().zip(sides).map(render_game).collect_view();

    view! {
        <div class="projected">
            <div class="projected-games">{games}</div>
            <div class="row">
                <OptionButton
                    label=t!(results_show_names)
                    is_selected=shows_names
                    on_click=move || shows_names.update(|shows_names| *shows_names = !*shows_names)
                />
                {is_full_screen_allowed().then(|| view! {
                    <Button label=t!(screen_full) on_click=toggle_full_screen />
                })}
            </div>
        </div>
    }
    .into_any()
}

#[component]
fn ProjectedGame(
    game: GameIndex,
    /// The variant that selects the heading while names are hidden.
    side: &'static str,
    #[prop(into)] shows_names: Signal<bool>,
) -> impl IntoView {
    let results = use_results();
    let table = results.get_table();
    let cursor = ReplayCursor::new(Arc::new(results.create_replay(game)?));
    let name = results.with_assignment_untracked(|assignment| {
        Some(assignment.submissions().get(game.submission_index)?.name.clone())
    })??;
    let get_heading =
        move || if shows_names.get() { name.clone() } else { t!(results_unnamed, side) };
    let round = join_with_dots(&[
        &table.format_round_title(game.round_index),
        table.get_round_settings(game.round_index),
    ]);

    let view = view! {
        <div class="stack replay" data-testid="replay">
            <div class="row wrap">
                <h2 prop:textContent=get_heading />
                <p class="soft">{round}</p>
            </div>
            <ReplayBoard cursor />
            <ReplayControls cursor />
            <CurrentStep cursor />
        </div>
    };
    Some(view.into_any())
}
