//! The menu of Countdown's rounds, matches and tools. It reaches no engine code.

use leptos::prelude::*;

use super::home::HOME_ENTRY;
use super::wording::get_english_note;
use crate::components::button::{LinkButton, format_href};
use crate::components::screen::{BackLink, Screen};
use crate::play::home::ResumeLink;

#[component]
pub fn CountdownMenu() -> impl IntoView {
    let rounds = [
        ("numbers", ["75", "×", "4"], t!(countdown_numbers), t!(menu_numbers)),
        ("numbers?junior=20", ["4", "+", "3"], t!(countdown_junior), t!(menu_junior)),
        ("letters", ["W", "I", "N"], t!(countdown_letters), t!(menu_letters)),
        ("conundrum", ["?", "?", "?"], t!(countdown_conundrum), t!(menu_conundrum)),
    ];
    let matches = [
        ("match", t!(menu_alone)),
        ("match?opponent=human", t!(settings_friend)),
        ("match?opponent=easy", t!(countdown_computer)),
    ];
    let tools = [("coach", t!(menu_coach)), ("solver", t!(solver)), ("board", t!(board))];
    let render_round = |(route, tiles, name, description)| {
        view! { <RoundLink route tiles name description /> }
    };
    let render_link =
        |(route, label): (&'static str, &'static str)| view! { <LinkButton route label /> };
    let resume_link = || {
        let format_name = HOME_ENTRY.format_saved_game_name;
        view! { <ResumeLink paths=HOME_ENTRY.paths format_name /> }
    };

    view! {
        <Screen
            class="game menu"
            title=t!(countdown)
            leading=|| view! { <BackLink /> }
            tools=resume_link
        >
            <div class="rounds">{rounds.map(render_round)}</div>
            <div class="today-bar">
                <div class="panel today">
                    <div class="row grow"><h2>{t!(menu_match)}</h2></div>
                    <div class="row puzzles">{matches.map(render_link)}</div>
                </div>
                <div class="row puzzles">{tools.map(render_link)}</div>
            </div>
        </Screen>
    }
}

#[component]
fn RoundLink(
    route: &'static str,
    /// The text of the decorative tiles.
    tiles: [&'static str; 3],
    name: &'static str,
    description: &'static str,
) -> impl IntoView {
    let language_note = Some(get_english_note())
        .filter(|note| !note.is_empty() && !route.starts_with("numbers"))
        .map(|note| view! { <p class="soft in-english">{note}</p> });

    view! {
        <a class="stage round-link" href=format_href(route)>
            <div class="row" aria-hidden="true" translate="no">
                {tiles.map(|text| view! { <span class="tile">{text}</span> })}
            </div>
            <div>
                <h2>{name}</h2>
                <p class="soft">{description}</p>
                {language_note}
            </div>
        </a>
    }
    .into_any()
}
