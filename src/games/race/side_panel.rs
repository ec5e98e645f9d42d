//! The panel beside the board: the goal, a hint or a question during a race, and the next actions
//! after it.

use leptos::prelude::*;
use on_target_engine::race::Challenge;
use on_target_formats::games::race::RaceSettings;
use on_target_formats::link::GameLink;
use on_target_formats::save::Panel;
use on_target_session::games::race::stars::MapNode;

use super::context::{RaceContext, use_race};
use super::hint::RaceHint;
use super::hint_text::{get_hint_button_label, get_hint_stage};
use super::map_link::MapLink;
use super::question::QuestionPanel;
use super::starter_button::StarterButton;
use super::tally::WinTally;
use super::text::Paragraph;
use super::wording::{format_goal, get_challenge_description, get_challenge_name};
use crate::components::button::Button;
use crate::components::control_flow::Keyed;
use crate::components::layout::ScrollArea;
use crate::play::game_screen::NextStep;
use crate::play::hints::HintButton;

/// Renders the side panel for the current phase of the race.
#[component]
pub fn SidePanel() -> impl IntoView {
    let race = use_race();
    let render_content = |(is_over, has_question)| match (is_over, has_question) {
        (true, _) => ResultPanel().into_any(),
        (false, true) => view! {
            <QuestionPanel />
            <div class="actions help asked"><StarterButton /></div>
        }
        .into_any(),
        (false, false) => HelpPanel().into_any(),
    };

    view! {
        <div class="side panel">
            <Keyed value=move || (race.is_over(), race.has_question()) children=render_content />
        </div>
    }
    .into_any()
}

/// Renders the goal or the open hint, and the actions that are available during a turn.
#[component]
fn HelpPanel() -> impl IntoView {
    let race = use_race();
    let is_hint_open = move || get_hint_stage(race) > 0;
    let render_text = |is_hint_open| {
        if is_hint_open {
            view! { <ScrollArea label=t!(race_help_panel)><RaceHint /></ScrollArea> }.into_any()
        } else {
            view! { <WinTally /> <ScrollArea label=t!(race_goal_panel)><Goal /></ScrollArea> }
                .into_any()
        }
    };

    view! {
        <Keyed value=is_hint_open children=render_text />
        <div class="actions help">
            <StarterButton />
            <Keyed value=move || may_prove(race) && !is_hint_open() let:is_visible>
                {is_visible.then(ProveButton)}
            </Keyed>
            <HintButton label=Signal::derive(move || get_hint_button_label(race)) />
        </div>
    }
    .into_any()
}

/// Renders the rules. Outside a marked round, it also names and describes their challenge.
#[component]
fn Goal() -> impl IntoView {
    let race = use_race();
    let settings = race.settings();
    let challenge = Challenge::any_with_setup(&settings.rules).filter(|_| !race.is_marked());
    let description = challenge.map(get_challenge_description);

    view! {
        <div class=if challenge.is_some() { "intro" } else { "intro own" }>
            <h2>{challenge.map_or(t!(race_your_goal), get_challenge_name)}</h2>
            {description.map(|text| view! { <Paragraph class="work" text /> })}
            <Paragraph class="goal" text=format_goal(&settings) />
            <Paragraph class="soft" text=t!(race_drag_or_tap) />
        </div>
    }
    .into_any()
}

/// Renders the actions that follow a finished race.
#[component]
fn ResultPanel() -> impl IntoView {
    let race = use_race();
    let next_challenge_button = create_next_challenge_link(race).map(|link| {
        let open_challenge = move || race.session().change_settings(link.clone());
        view! { <Button label=t!(race_next_challenge) on_click=open_challenge /> }
    });
    let has_two_humans = race.settings().has_two_humans();
    let play_again_label = if has_two_humans { t!(race_rematch) } else { t!(play_again) };

    view! {
        <WinTally />
        <ScrollArea label=t!(result_panel)>
            <div class="intro">
                <h2>{t!(race_look_back)}</h2>
                <Paragraph text=t!(race_look_back_how) />
            </div>
        </ScrollArea>
        <div class="actions">
            <Button label=t!(review) on_click=move || race.show_panel(Panel::Review) />
            {may_prove(race).then(ProveButton)}
            {next_challenge_button}
            <MapLink />
            <NextStep play_again_label />
        </div>
    }
    .into_any()
}

/// Renders a button that opens Prove it.
#[component]
fn ProveButton() -> impl IntoView {
    let race = use_race();
    view! { <Button label=t!(race_prove) on_click=move || race.show_panel(Panel::Plan) /> }
}

fn may_prove(race: RaceContext) -> bool {
    race.session().get_session().may_show_panel(Panel::Plan)
}

/// Returns the link to the next race on the map, with the same players. It is `None` in a marked
/// round.
fn create_next_challenge_link(race: RaceContext) -> Option<GameLink> {
    let node = MapNode::from_settings(&race.settings()).filter(|_| !race.is_marked())?;
    let rules = node.find_next_race()?.setup.check().ok()?;
    let settings = RaceSettings { rules, first: None, ..race.settings() };
    Some(race.session().get_session().link().with_settings(settings))
}
