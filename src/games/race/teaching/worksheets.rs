//! The race's worksheet: blank tracks, and cards to cut out.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_engine::race::worksheets::deal_races;
use on_target_engine::race::{Game, Rules};
use on_target_engine::worksheets::Difficulty;

use crate::components::card::CardFace;
use crate::components::diagram::Picture;
use crate::components::form::FormOption;
use crate::games::race::track::{Scene, draw_track};
use crate::games::race::wording::{format_cards, format_title, format_totals};
use crate::play::teaching::worksheet::{Exercise, SheetContent};

pub fn list_sheet_options() -> Vec<FormOption> {
    vec![FormOption::new(t!(worksheet_race), "sheet=race")]
}

pub fn create_content(difficulty: Difficulty, seed: &str) -> SheetContent {
    let races = deal_races(difficulty, seed);
    let max_card = races.iter().filter_map(|rules| rules.cards().highest()).max().unwrap_or(1);
    let exercises = races.into_iter().map(create_exercise).collect();
    SheetContent {
        extra_page: Some(view! { <CutOutPage max_card /> }.into_any()),
        ..SheetContent::new(t!(worksheet_race), t!(worksheet_race_task), exercises)
    }
}

/// Renders each player's cards from 1 to `max_card`.
#[component]
fn CutOutPage(max_card: u8) -> impl IntoView {
    let render_card = |value| view! { <div class="card"><CardFace value /></div> };
    let render_hand = move |class: &'static str| {
        view! { <div class=class>{(1..=max_card).map(render_card).collect_view()}</div> }
    };

    view! {
        <div class="sheet">
            <h2>{t!(worksheet_cut_outs)}</h2>
            {render_hand("cut-outs blue")}
            {render_hand("cut-outs red")}
        </div>
    }
    .into_any()
}

fn create_exercise(rules: Rules) -> Exercise {
    let game = Game::new(rules, Colour::Blue);
    let (title, cards) = (format_title(&rules), format_cards(rules.cards()));
    let name = t!(worksheet_race_name, title, cards);
    let stones = format_totals(&game.hint(Colour::Blue).stones);
    let answer = match game.best_card() {
        Some(card) => t!(worksheet_go_first, name, stones, card),
        None => t!(worksheet_go_second, name, stones),
    };
    let scene = Scene {
        position: Arc::new(game),
        shows_total: false,
        stones: Vec::new(),
        alternative_hop: None,
    };
    let svg = draw_track(&scene, (680, 200), false).to_markup();
    let description = name.clone();
    let question = view! {
        <div class="question wide">
            <p class="bold">{name}</p>
            <Picture class="track" description svg />
        </div>
    };
    Exercise { question: question.into_any(), answer }
}
