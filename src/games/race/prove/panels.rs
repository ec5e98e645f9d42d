//! Prove it as two panels of a race's screen.

use leptos::prelude::*;
use on_target_engine::race::{Plan, Verdict};
use on_target_formats::save::Panel;
use on_target_session::games::race::Race;

use super::plan_editor::{PlanEditor, create_plan_memo};
use super::verdict_board::VerdictBoard;
use super::verdict_text::{describe_verdict, format_plan_rules};
use crate::components::announcer::use_announcer;
use crate::components::button::{Appearance, Button};
use crate::components::layout::ScrollArea;
use crate::components::outcome::OutcomeBanner;
use crate::games::race::context::{RaceContext, use_race};
use crate::games::race::text::Paragraph;

/// Renders the plan editor, and the button that tests the plan and narrates the verdict.
#[component]
pub fn PlanPanel() -> impl IntoView {
    let (race, announcer) = (use_race(), use_announcer());
    let plan = create_plan_memo::<Race>(race.session());
    let test_plan = move || {
        race.show_panel(Panel::Verdict);
        if race.session().get_session().ui().panel == Panel::Verdict
            && let Some((plan, verdict)) = test_current_plan(race)
        {
            let outcome = describe_verdict(race, &plan, &verdict);
            announcer.narrate_with_sound(&outcome.format_narration(), outcome.get_sound());
        }
    };

    view! {
        <PlanEditor plan />
        <div class="side panel">
            <ScrollArea label=t!(race_prove)>
                <h2>{t!(race_prove)}</h2>
                <Paragraph text=format_plan_rules(race) />
            </ScrollArea>
            <div class="actions">
                <Button label=t!(race_back_to_game) on_click=move || race.show_panel(Panel::Game) />
                <Button
                    label=t!(race_test_plan)
                    appearance=Appearance::Primary
                    test_id="test-plan"
                    on_click=test_plan
                />
            </div>
        </div>
    }
    .into_any()
}

/// Renders the verdict on the current plan.
#[component]
pub fn VerdictPanel() -> impl IntoView {
    let race = use_race();
    let Some((plan, verdict)) = test_current_plan(race) else { return ().into_any() };
    let outcome = describe_verdict(race, &plan, &verdict);
    let (change, back) =
        ((t!(race_change_plan), Panel::Plan), (t!(race_back_to_game), Panel::Game));
    let (secondary, primary) = if outcome.is_success { (change, back) } else { (back, change) };
    let render_button = move |(label, panel): (&'static str, Panel), appearance| {
        view! { <Button label appearance on_click=move || race.show_panel(panel) /> }
    };

    view! {
        <div class="panel table"><VerdictBoard plan verdict /></div>
        <div class="side panel">
            <ScrollArea label=t!(race_prove)>
                <OutcomeBanner outcome test_id="verdict" />
            </ScrollArea>
            <div class="actions">
                {render_button(secondary, Appearance::Regular)}
                {render_button(primary, Appearance::Primary)}
            </div>
        </div>
    }
    .into_any()
}

/// Returns the plan in the session's UI state, with its verdict. The game must be a [`Race`].
pub fn test_current_plan(race: RaceContext) -> Option<(Plan, Verdict)> {
    let plan = race.session().with_game::<Race, _>(|game| game.get_plan());
    race.get_position().prove(&plan).map(|verdict| (plan, verdict))
}
