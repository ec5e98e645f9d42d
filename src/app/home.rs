use leptos::prelude::*;

use super::settings::DeviceSettings;
use super::today::TodayBar;
use crate::components::button::{LinkButton, format_href};
use crate::components::diagram::Decoration;
use crate::components::dialog::DialogButton;
use crate::components::icon::Glyph;
use crate::components::lazy::Lazy;
use crate::components::offline::UpdateOffer;
use crate::components::screen::Screen;
use crate::games::list_home_entries;
use crate::platform::chunks::lazy_chunk;
use crate::play::home::{HomeEntry, ResumeLink, YoungLink};

const LOGO_SVG: &str = r#"<svg viewBox="0 0 32 32"><circle cx="16" cy="16" r="13"/><circle cx="16" cy="16" r="6"/></svg>"#;

lazy_chunk!(const DEVICE_SETTINGS in idle: fn() -> AnyView = || DeviceSettings().into_any());

#[component]
pub fn Home() -> impl IntoView {
    let entries = list_home_entries();
    let young_links: Vec<_> = entries.iter().filter_map(|entry| entry.young_link).collect();
    let tools = || {
        view! {
            <LinkButton route="teach" label=t!(teach) class="teachers" />
            <DialogButton glyph=Glyph::SETTINGS label=t!(settings)>
                <Lazy chunk=DEVICE_SETTINGS children=|render| render() />
            </DialogButton>
        }
    };

    view! {
        <Screen
            class="game home"
            title=t!(app_name)
            leading=|| view! { <Decoration class="logo" svg=LOGO_SVG /> }
            subtitle=|| view! { <span class="soft tagline">{t!(home_tagline)}</span> }
            tools
        >
            <div class="games">
                {entries.iter().map(|&entry| view! { <GameCard entry /> }).collect_view()}
                <YoungLinks links=young_links />
            </div>
            <TodayBar />
            <UpdateOffer />
        </Screen>
    }
}

#[component]
fn GameCard(entry: HomeEntry) -> impl IntoView {
    view! {
        <div class="choice">
            <a class="panel game-link" href=format_href(entry.route)>
                <div class="art-holder" aria-hidden="true">{(entry.render_art)()}</div>
                <div class="blurb">
                    <h2>{entry.name.get_text()}</h2>
                    <p class="soft">{entry.description.get_text()}</p>
                </div>
            </a>
            <ResumeLink paths=entry.paths format_name=entry.format_saved_game_name />
        </div>
    }
    .into_any()
}

/// Renders a picture for each of `links`, which are for children who cannot read their names.
#[component]
fn YoungLinks(links: Vec<YoungLink>) -> impl IntoView {
    let render_link = |link: YoungLink| {
        view! {
            <a href=format_href(link.route) aria-label=link.name.get_text()>
                {(link.render_picture)()}
            </a>
        }
    };

    view! {
        <section class="panel youngest">
            <h2>{t!(settings_look_young)}</h2>
            <div>{links.into_iter().map(render_link).collect_view()}</div>
        </section>
    }
    .into_any()
}
