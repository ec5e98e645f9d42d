//! Steps and words in type that is large enough for a projector.

use leptos::prelude::*;
use on_target_engine::numbers::Step;

/// The style sheet sizes the steps for at least this number of lines.
const MIN_LINE_COUNT: usize = 3;

#[component]
pub fn LargeSteps(
    steps: Vec<Step>,
    /// The first operand and the operator of a step that is being entered.
    #[prop(default = None)]
    partial_step: Option<String>,
) -> impl IntoView {
    let step_count = steps.len();
    let render_step = |(index, step): (usize, Step)| {
        let expression = format!("{} {} {} = ", step.left, step.operation.sign(), step.right);
        let result_class = (index + 1 == step_count).then_some("latest");
        view! {
            <div>
                <span prop:textContent=expression />
                <span class=result_class prop:textContent=step.result.to_string() />
            </div>
        }
    };
    let style = format!("--lines:{}", (step_count + 1).max(MIN_LINE_COUNT));

    view! {
        <div class="big" style=style translate="no" data-testid="steps">
            {steps.into_iter().enumerate().map(render_step).collect_view()}
            {partial_step.map(|text| view! {
                <div class="next"><span prop:textContent=text /></div>
            })}
        </div>
    }
    .into_any()
}

#[component]
pub fn LargeWord(text: String) -> impl IntoView {
    view! {
        <div class="big" translate="no" lang="en">
            <p prop:textContent=text.to_ascii_uppercase() />
        </div>
    }
    .into_any()
}
