//! Charts of a student's progress.

use leptos::prelude::*;
use on_target_classroom::games::countdown::coach::SkillModel;
use on_target_formats::games::countdown::CoachTopic;

use super::topics::get_topic_name;
use crate::components::diagram::Diagram;
use crate::components::drawing::{Drawing, Point};
use crate::i18n::format_date;
use crate::platform::time::format_local_date;

const FONT_SIZE: i32 = 13;

#[component]
pub fn MasteryBar(topic: CoachTopic, percent: u32) -> impl IntoView {
    view! {
        <span
            class="mastery"
            style=format!("--share:{percent}%")
            role="img"
            aria-label=t!(coach_mastery, percent)
            data-testid="mastery"
            data-technique=topic.id()
            data-percent=percent
        />
    }
    .into_any()
}

/// Renders a bar for `current_topic`, and for each other topic that has an attempt.
#[component]
pub fn MasteryList(skill: SkillModel, current_topic: CoachTopic) -> impl IntoView {
    let render_item = |topic| {
        let class = (topic == current_topic).then_some("bold");
        view! {
            <li>
                <span class=class prop:textContent=get_topic_name(topic) />
                <MasteryBar topic percent=skill.compute_mastery(topic) />
            </li>
        }
    };
    let topics = CoachTopic::list_all()
        .filter(|&topic| topic == current_topic || skill.count_attempts(topic) > 0);

    view! {
        <h2 prop:textContent=t!(coach_techniques) />
        <ol class="masteries">{topics.map(render_item).collect_view()}</ol>
    }
    .into_any()
}

/// Renders the term's scores, if there are any. They are evenly spaced, so that days without
/// practice leave no gap.
#[component]
pub fn TermChart(
    /// The time in milliseconds and the score, after each set.
    scores: Vec<(u64, u32)>,
) -> impl IntoView {
    let (Some(&(start_ms, from)), Some(&(end_ms, to))) = (scores.first(), scores.last()) else {
        return ().into_any();
    };
    let [start_date, end_date] =
        [start_ms, end_ms].map(|time_ms| format_date(&format_local_date(time_ms)));
    let description = t!(coach_term_description, from, to, began = start_date, latest = end_date);
    let end_label = if end_date == start_date { String::new() } else { end_date };
    let values: Vec<u32> = scores.into_iter().map(|(_, score)| score).collect();
    let draw = Callback::new(move |size| draw_scores(&values, size));

    view! {
        <div class="stack" data-testid="term">
            <h2 prop:textContent=t!(coach_term) />
            <Diagram class="term" description draw />
            <div class="row spread soft">
                <span prop:textContent=start_date />
                <span prop:textContent=end_label />
            </div>
            <span class="soft practised" prop:textContent=t!(coach_practised) />
        </div>
    }
    .into_any()
}

/// `scores` must not be empty.
fn draw_scores(scores: &[u32], (width, height): Point) -> Drawing {
    let mut drawing = Drawing::new((width, height), FONT_SIZE);
    let (left, right) = (FONT_SIZE / 2, width - 5 * FONT_SIZE / 2);
    let last_index = scores.len() - 1;
    let get_y = |score: u32| height - FONT_SIZE / 2 - (height - FONT_SIZE) * score as i32 / 100;
    let get_point = |index: usize| {
        (left + (right - left) * index as i32 / (last_index as i32).max(1), get_y(scores[index]))
    };
    for (class, score) in [("axis", 0), ("practised", SkillModel::PRACTISED_SCORE)] {
        drawing.add_line(class, (left, get_y(score)), (right, get_y(score)));
    }
    for index in 0..last_index {
        drawing.add_line("trend", get_point(index), get_point(index + 1));
    }
    let (x, y) = get_point(last_index);
    drawing.add_circle("trend", (x, y), FONT_SIZE * 2 / 5);
    let label_position = (x + FONT_SIZE * 3 / 2, y + FONT_SIZE / 3);
    drawing.add_label("bold", label_position, FONT_SIZE, "", scores[last_index].into());
    drawing
}
