//! The side panels that every task has.

use leptos::prelude::*;
use on_target_engine::race::Task;
use on_target_engine::race::marks::compute_available_mark;
use on_target_formats::games::race::TaskMove;
use on_target_formats::save::Panel;
use on_target_session::games::race::TASK_HINT_STAGES;

use super::context::use_task;
use super::wording::{describe_outcome, format_goal, format_hint};
use crate::components::button::{Appearance, Button};
use crate::components::confirm_button::ConfirmButton;
use crate::components::control_flow::Keyed;
use crate::components::layout::ScrollArea;
use crate::components::outcome::OutcomeBanner;
use crate::games::race::map_link::MapLink;
use crate::games::race::text::Paragraph;
use crate::play::game_screen::NextStep;
use crate::play::hints::{HintButton, HintPanel};

/// Renders the goal or the open hint, and the hint button.
#[component]
pub fn TaskHelpPanel(
    /// The heading of the goal.
    title: &'static str,
    /// Actions that follow the hint button.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let context = use_task();
    let stage = Signal::derive(move || context.get_hint_stage());
    let is_hint_open = move || stage.get() > 0;
    let render_text = move |is_hint_open| match is_hint_open {
        true => view! {
            <ScrollArea label=t!(race_help_panel)>
                <HintPanel stage stage_count=TASK_HINT_STAGES>
                    <p prop:textContent=move || format_hint(context) />
                </HintPanel>
            </ScrollArea>
        }
        .into_any(),
        false => view! { <TaskGoal title /> }.into_any(),
    };
    let label = Signal::derive(move || if is_hint_open() { t!(hint_next) } else { t!(hint) });

    view! {
        <div class="side panel">
            <Keyed value=is_hint_open children=render_text />
            <div class="actions help">
                <HintButton label />
                {children.map(|children| children())}
            </div>
        </div>
    }
    .into_any()
}

/// Renders the verdict on the latest answer, and the next actions.
#[component]
pub fn TaskResultPanel(
    /// The actions while the task is not over.
    children: Children,
) -> impl IntoView {
    let context = use_task();
    let task = context.get_task();
    let is_intermediate = !task.is_over() && matches!(*task, Task::First(_));
    let test_id = if is_intermediate { "verdict" } else { "outcome" };
    let outcome = describe_outcome(context);
    let actions = match task.is_over() {
        true => view! { <MapLink /> <NextStep play_again_label=t!(play_again) /> }.into_any(),
        false => children(),
    };

    view! {
        <div class="side panel">
            <ScrollArea label=t!(result_panel)>
                {outcome.map(|outcome| view! { <OutcomeBanner outcome test_id /> })}
            </ScrollArea>
            <div class="actions">{actions}</div>
        </div>
    }
    .into_any()
}

/// Renders a button that gives up, and one labelled `retry_label` that starts another attempt.
#[component]
pub fn RetryActions(retry_label: &'static str) -> impl IntoView {
    let context = use_task();

    view! {
        <ConfirmButton
            label=t!(task_show_me)
            question=t!(task_give_up)
            test_id="reveal"
            on_confirm=move || context.play_move(TaskMove::GiveUp)
        />
        <Button
            label=retry_label
            appearance=Appearance::Primary
            test_id="try-again"
            on_click=move || context.race.show_panel(Panel::Game)
        />
    }
}

/// Renders the goal and, where costs are shown, the reduced mark that is still available.
#[component]
fn TaskGoal(title: &'static str) -> impl IntoView {
    let context = use_task();
    let shows_costs = context.race.session().get_sequence().is_some_and(|it| it.shows_hint_costs);
    let render_available_mark = move || {
        let share = compute_available_mark(&context.get_task());
        (share < 100 && shows_costs)
            .then(|| view! { <Paragraph class="soft" text=t!(task_on_offer, share) /> })
    };

    view! {
        <ScrollArea label=t!(race_goal_panel)>
            <div class="intro own">
                <h2>{title}</h2>
                <p class="goal" prop:textContent=move || format_goal(context) />
            </div>
            {render_available_mark}
        </ScrollArea>
    }
}
