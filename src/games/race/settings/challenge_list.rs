use leptos::prelude::*;
use on_target_engine::Strength;
use on_target_engine::race::Challenge;
use on_target_formats::games::race::RaceSettings;
use on_target_formats::link::{GameLink, Query};
use on_target_session::games::race::stars::get_beaten_strength;

use crate::components::button::{Appearance, Button};
use crate::components::form::{Form, use_form};
use crate::components::icon::{Glyph, Icon};
use crate::games::race::text::Paragraph;
use crate::games::race::wording::{format_cards, get_challenge_description, get_challenge_name};
use crate::platform::device::use_device;

/// The settings that only the tab of custom rules shows. Selecting a challenge clears them.
const CUSTOM_SETTINGS: [&str; 12] = [
    "total",
    "first",
    "blue",
    "start",
    "target",
    "cards",
    "blue-cards",
    "red-cards",
    "direction",
    "last",
    "repeat",
    "copies",
];

/// Renders an option for each challenge, and the description of the selected one.
#[component]
pub fn ChallengeList() -> impl IntoView {
    let form = use_form();
    let selected = Memo::new(move |_| find_selected_challenge(form));
    let get_description =
        move || selected.get().map_or(t!(race_choose_challenge), get_challenge_description);
    let render_option = |challenge| view! { <ChallengeOption challenge selected /> };

    view! {
        <div class="ladder">{Challenge::all().map(render_option).collect_view()}</div>
        <p class="soft" prop:textContent=get_description />
    }
    .into_any()
}

/// Returns the challenge whose rules the query of `form` has.
pub fn find_selected_challenge(form: Form) -> Option<&'static Challenge> {
    let link = parse_race_link(&form.query.read())?;
    Challenge::any_with_setup(&link.settings::<RaceSettings>()?.rules)
}

/// Renders a button that selects `challenge`, with an icon if it has been won on this device.
#[component]
fn ChallengeOption(
    challenge: &'static Challenge,
    selected: Memo<Option<&'static Challenge>>,
) -> impl IntoView {
    let (form, device) = (use_form(), use_device());
    let select_challenge = move || {
        let link = parse_race_link(&Query::parse(&format!("challenge={}", challenge.id)));
        form.query.update(|query| {
            CUSTOM_SETTINGS.iter().for_each(|name| query.remove(name));
            query.merge(&link.map(|link| link.to_editable_query()).unwrap_or_default());
        });
    };
    let (glyph, beaten) = match get_beaten_strength(challenge, &device) {
        Some(Strength::Hard) => (Some(Glyph::STAR), "perfect"),
        Some(Strength::Easy | Strength::Medium) => (Some(Glyph::CHECK), "yes"),
        None => (None, "no"),
    };
    let (name, setup) = (get_challenge_name(challenge), challenge.setup);
    let cards = format_cards(setup.cards());
    let rules = t!(race_rung, cards, start = setup.start, target = setup.target);
    let is_pressed = Signal::derive(move || selected.get().is_some_and(|it| it.id == challenge.id));
    let label = t!(race_rung_name, name, rules, beaten);

    view! {
        <Button
            label
            appearance=Appearance::Option
            is_pressed
            on_click=select_challenge
        >
            <div class="rung"><Paragraph text=name /> <Paragraph text=format!(" {rules}") /></div>
            {glyph.map(|glyph| view! { <Icon glyph /> })}
        </Button>
    }
}

fn parse_race_link(query: &Query) -> Option<GameLink> {
    GameLink::parse_as::<RaceSettings>("race", query).ok()?
}
