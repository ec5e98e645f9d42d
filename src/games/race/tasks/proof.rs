//! Prove it, as a task.

use leptos::prelude::*;
use on_target_session::Input;
use on_target_session::games::race::RaceTask;

use super::context::use_task;
use super::side_panel::{RetryActions, TaskHelpPanel, TaskResultPanel};
use super::wording::test_visible_plan;
use crate::components::button::{Appearance, Button};
use crate::components::control_flow::Keyed;
use crate::games::race::prove::{PlanEditor, VerdictBoard, create_plan_memo};

/// Renders the plan editor, or the verdict on the latest plan.
#[component]
pub fn ProofTask() -> impl IntoView {
    let context = use_task();
    let session = context.race.session();
    let plan = create_plan_memo::<RaceTask>(session);
    let render_state = move |(is_awaiting_answer, _)| match is_awaiting_answer {
        true => view! {
            <PlanEditor plan />
            <TaskHelpPanel title=t!(race_prove)>
                <Button
                    label=t!(race_test_plan)
                    appearance=Appearance::Primary
                    test_id="test-plan"
                    on_click=move || session.send_input(Input::Submit)
                />
            </TaskHelpPanel>
        }
        .into_any(),
        false => view! {
            <div class="panel table"><ProofVerdict /></div>
            <TaskResultPanel><RetryActions retry_label=t!(race_change_plan) /></TaskResultPanel>
        }
        .into_any(),
    };
    let get_state = move || (context.is_awaiting_answer(), context.is_over());

    view! { <Keyed value=get_state children=render_state /> }
}

/// Renders the verdict on the task's visible plan, if it has one.
#[component]
pub fn ProofVerdict() -> impl IntoView {
    let tested_plan = test_visible_plan(&use_task().get_task());
    tested_plan.map(|(plan, verdict)| view! { <VerdictBoard plan verdict /> })
}
