//! A worked example, which the student steps through.

use leptos::prelude::*;
use on_target_classroom::games::countdown::coach::{Slide, SlideContent, create_worked_example};
use on_target_formats::games::countdown::CoachTopic;

use super::topics::{get_topic_description, get_topic_name};
use crate::components::announcer::use_announcer;
use crate::components::button::{Appearance, Button};
use crate::components::control_flow::Keyed;
use crate::components::language::RemountOnLanguageChange;
use crate::components::layout::ScrollArea;
use crate::components::screen::{BackLink, Screen};
use crate::components::shortcuts::register_rapid_shortcuts;
use crate::games::countdown::fact_diagram::FactDiagram;
use crate::games::countdown::solutions::WorkingLines;
use crate::games::countdown::techniques::format_fact;
use crate::games::countdown::tiles::{Target, Tile, format_tile_class};

#[component]
pub fn WorkedExample(
    topic: CoachTopic,
    /// It is called when the student completes or skips the example.
    on_finish: Callback<()>,
) -> impl IntoView {
    let (slides, slide_index) = (StoredValue::new(create_worked_example(topic)), RwSignal::new(0));

    view! {
        <RemountOnLanguageChange>
            <ExampleScreen topic slides slide_index on_finish />
        </RemountOnLanguageChange>
    }
}

#[component]
fn ExampleScreen(
    topic: CoachTopic,
    slides: StoredValue<Vec<Slide>>,
    slide_index: RwSignal<usize>,
    on_finish: Callback<()>,
) -> impl IntoView {
    let announcer = use_announcer();
    let slide_count = slides.read_value().len();
    let get_slide = move || slides.read_value()[slide_index.get()].clone();
    let format_text = move || format_slide(topic, &get_slide());
    let move_by = move |offset| {
        slide_index
            .update(|index| *index = index.saturating_add_signed(offset).min(slide_count - 1));
        announcer.narrate(&format_text());
    };
    register_rapid_shortcuts(move |key| {
        match key {
            "arrowleft" => move_by(-1),
            "arrowright" => move_by(1),
            _ => return false,
        }
        true
    });
    announcer.speak_introduction(&format_text());
    let is_last = move || slide_index.get() + 1 == slide_count;
    let format_progress =
        move || t!(hint_stage, stage = slide_index.get() + 1, stages = slide_count);
    let render_steps = move || {
        let lines = get_slide().working.steps().iter().map(ToString::to_string).collect();
        view! { <WorkingLines lines /> }
    };

    view! {
        <Screen
            class="game countdown example"
            title=get_topic_name(topic)
            leading=|| view! { <BackLink label=t!(coach_back) route="coach" /> }
            subtitle=move || view! {
                <span class="chip progress" prop:textContent=format_progress />
            }
        >
            <div class="stage"><Keyed value=get_slide let:slide><SlideTiles slide /></Keyed></div>
            <div class="controls actions">
                <Button label=t!(coach_skip) test_id="skip" on_click=on_finish />
                <Button
                    label=t!(coach_step_back)
                    is_disabled=move || slide_index.get() == 0
                    on_click=move || move_by(-1)
                />
                <Button
                    label=move || if is_last() { t!(coach_try) } else { t!(coach_step_on) }
                    appearance=Appearance::Primary
                    test_id="next"
                    on_click=move || if is_last() { on_finish.run(()) } else { move_by(1) }
                />
            </div>
            <div class="side panel">
                <ScrollArea label=t!(coach_worked_example)>
                    <h2>{t!(coach_worked_example)}</h2>
                    <p class="note" data-testid="example" prop:textContent=format_text />
                    {render_steps}
                </ScrollArea>
            </div>
        </Screen>
    }
}

/// Renders the target and the tiles of `slide`, with those that it refers to highlighted.
#[component]
fn SlideTiles(slide: Slide) -> impl IntoView {
    let Slide { working, content } = slide;
    let target = working.puzzle().target();
    let (highlighted_indices, fact, caption) = match content {
        SlideContent::Introduction => (Vec::new(), None, String::new()),
        SlideContent::Fact(fact) => (working.places_of(&fact.numbers()), Some(fact), String::new()),
        SlideContent::Step(step, next) => (vec![next.first, next.second], None, step.to_string()),
        SlideContent::Solution => (Vec::new(), None, format!("{} = {target}", working.closest())),
    };
    let render_tile = |(index, slot)| {
        let modifier = if highlighted_indices.contains(&index) { " noticed" } else { "" };
        let class = format_tile_class(slot) + modifier;
        view! { <Tile class text=slot.value.to_string() /> }
    };

    view! {
        <div class="aimed">
            <Target value=target />
            {fact.map(|fact| view! { <FactDiagram fact goal=target /> })}
        </div>
        <div class="six" translate="no">
            {working.slots().into_iter().enumerate().map(render_tile).collect_view()}
        </div>
        <div class="caption" translate="no">
            <p class="prompt worked" prop:textContent=caption />
        </div>
    }
    .into_any()
}

fn format_slide(topic: CoachTopic, Slide { working, content }: &Slide) -> String {
    let target = working.puzzle().target();
    match *content {
        SlideContent::Introduction => get_topic_description(topic).into(),
        SlideContent::Fact(fact) => format_fact(fact, target),
        SlideContent::Step(step, _) => {
            t!(coach_step, first = working.moves().is_empty(), step = step.to_string())
        }
        SlideContent::Solution => {
            t!(coach_done, method = working.closest().to_string(), target = target.to_string())
        }
    }
}
