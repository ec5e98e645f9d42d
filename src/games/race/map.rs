//! The map of races. No node is locked.

use leptos::prelude::*;
use on_target_engine::race::Last;
use on_target_formats::games::race::RaceSettings;
use on_target_formats::link::{GameLink, Query};
use on_target_session::games::race::stars::{MapNode, Star};
use on_target_session::preferences::Preference;

use super::settings::render_settings;
use super::text::Span;
use super::wording::{format_cards, get_challenge_name};
use crate::components::button::{Button, format_href};
use crate::components::dialog::use_dialog;
use crate::components::display_settings::use_display_settings;
use crate::components::layout::ScrollArea;
use crate::components::mascot::Mascot;
use crate::components::screen::{BackLink, Screen};
use crate::components::stars::StarIcons;
use crate::i18n::{format_conjunction, join_sentences};
use crate::platform::device::use_device;
use crate::play::settings::SettingsPurpose;

/// No challenge has these rules, so the settings dialog opens on its tab of custom rules.
const CUSTOM_RACE_QUERY: &str = "cards=1-4&target=30";

/// Renders the map's screen.
#[component]
pub fn RaceMap() -> impl IntoView {
    let (device, dialog) = (use_device(), use_dialog());
    let open_settings = move || {
        let query = Query::parse(CUSTOM_RACE_QUERY);
        if let Ok(Some(link)) = GameLink::parse_as::<RaceSettings>("race", &query) {
            let render_body = move || render_settings(link.clone(), SettingsPurpose::NewGame);
            dialog.open_dialog(t!(race_set_your_own), render_body);
        }
    };
    let render_paths = move || {
        let suggested_node = MapNode::find_suggested(&device);
        let render_node = |node| {
            let (stars, route) = (MapNode::list_stars(node, &device), node.format_route(&device));
            let is_suggested = Some(node) == suggested_node;
            view! { <li><NodeLink node stars route is_suggested /></li> }
        };
        let render_path = |(title, nodes): (&'static str, Vec<MapNode>)| {
            view! {
                <section class="path">
                    <h2 prop:textContent=title />
                    <ol class="stops">{nodes.into_iter().map(render_node).collect_view()}</ol>
                </section>
            }
        };
        let titles = [t!(map_find_stones), t!(map_any_race), t!(map_new_rules), t!(map_memory)];
        titles.into_iter().zip(MapNode::list_paths()).map(render_path).collect_view()
    };

    // The style sheet shows the legend in the header if it fits there, and otherwise below it.
    view! {
        <Screen
            class="game map"
            title=t!(map)
            leading=|| view! { <BackLink /> }
            subtitle=Legend
            tools=move || view! { <Button label=t!(race_set_your_own) on_click=open_settings /> }
        >
            <Legend />
            <ScrollArea label=t!(map)>{render_paths}</ScrollArea>
        </Screen>
    }
}

/// Renders what each of a race's stars is awarded for.
#[component]
fn Legend() -> impl IntoView {
    let rows = [Star::Win, Star::BeatPerfect, Star::Proof].map(|star| {
        view! {
            <div class="row">
                <StarIcons is_earned=vec![true] /> <Span text=get_star_name(star) />
            </div>
        }
    });

    view! { <div class="legend soft">{Vec::from(rows)}</div> }.into_any()
}

/// Renders the link that opens `node`.
#[component]
fn NodeLink(
    node: MapNode,
    /// Each available star, and whether it has been earned.
    stars: Vec<(Star, bool)>,
    route: String,
    is_suggested: bool,
) -> impl IntoView {
    let display_settings = use_display_settings();
    let (name, rules) = describe_node(node);
    let earned_names: Vec<String> =
        stars.iter().filter(|it| it.1).map(|&(star, _)| get_star_name(star).into()).collect();
    let (class, progress) = if earned_names.is_empty() {
        ("stop", t!(map_none_earned).into())
    } else {
        ("stop begun", t!(map_earned, stars = format_conjunction(&earned_names)))
    };
    let progress = join_sentences(&[&progress, if is_suggested { t!(map_next) } else { "" }]);
    let is_earned: Vec<bool> = stars.iter().map(|&(_, is_earned)| is_earned).collect();
    let render_picture = move || {
        if is_suggested && display_settings.is_enabled(Preference::CREATURE) {
            view! { <Mascot /> }.into_any()
        } else {
            view! { <StarIcons is_earned=is_earned.clone() /> }.into_any()
        }
    };

    view! {
        <a
            class=if is_suggested { "stop next" } else { class }
            href=format_href(&route)
            aria-label=t!(map_stop, name, rules, stars = progress)
            data-testid="stop"
            data-stars=earned_names.len().to_string()
            data-next=is_suggested.then_some("")
        >
            <div class="slab">{render_picture}</div>
            <Span class="bold" text=name />
            <Span class="soft" text=format!(" {rules}") />
        </a>
    }
    .into_any()
}

/// Returns the name of `node`, and the rules that distinguish it in a few words.
fn describe_node(node: MapNode) -> (&'static str, String) {
    let challenge = match node {
        MapNode::Race(challenge) => challenge,
        MapNode::First => return (t!(task_first), t!(map_five_races).into()),
        MapNode::Rule => return (t!(task_rule), t!(task_any_race).into()),
    };
    let setup = challenge.setup;
    let rules = if setup.copies.is_some() {
        t!(map_deck, target = setup.target)
    } else if !setup.repeat {
        t!(map_no_repeats).into()
    } else if setup.last == Last::Loses {
        t!(map_last_loses).into()
    } else {
        let cards = format_cards(setup.cards());
        t!(map_rules, cards, start = setup.start, target = setup.target)
    };
    (get_challenge_name(challenge), rules)
}

fn get_star_name(star: Star) -> &'static str {
    match star {
        Star::Win => t!(map_win),
        Star::BeatPerfect => t!(map_beat_perfect),
        Star::Proof => t!(race_prove),
        Star::AllCorrect => t!(map_all_right),
    }
}
