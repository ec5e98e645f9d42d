//! An attempt round by round: the puzzle, the answer, a better answer, and a button to review it.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_classroom::results::{Marker, Score};
use on_target_engine::marks::MOST_STARS;
use on_target_formats::activity::Activity;
use on_target_formats::envelope::Submission;
use on_target_formats::link::GameLink;
use on_target_session::replay::Replay;

use super::marks::explain_score;
use super::replay_text::{describe_better_answer, format_replay_statistics};
use super::replay_viewer::ReplayViewer;
use crate::components::button::Button;
use crate::components::control_flow::Keyed;
use crate::components::dialog::use_dialog;
use crate::components::stars::StarRating;
use crate::components::word_list::WordListStatus;
use crate::games::{describe_link, get_presenter_function};
use crate::i18n::join_with_dots;
use crate::platform::word_list::use_word_list;
use crate::play::presenter::GameDescription;
use crate::play::sharing::ShareGame;

/// Renders a row for each of `scores`.
#[component]
pub fn Recap(
    activity: Activity,
    submission: Submission,
    scores: Vec<Score>,
    #[prop(optional)] has_stars: bool,
    /// Whether to show unfinished rounds too, where they hide nothing from their student.
    #[prop(optional)]
    is_for_teacher: bool,
) -> impl IntoView {
    let word_list = use_word_list();
    let marker = Marker::new(activity);
    let needs_dictionary = marker.needs_dictionary();
    if needs_dictionary {
        word_list.load_words();
    }
    let is_visible =
        if is_for_teacher { Replay::is_visible_to_teacher } else { Replay::may_explain };
    let render_rounds = move |_| {
        let render_round = |(index, (link, &score)): (usize, (&GameLink, &Score))| {
            let replay = marker.create_replay(&submission, index, word_list.get_dictionary());
            let replay = replay.filter(is_visible).map(Arc::new);
            view! { <li><RoundRecap number=index + 1 link=link.clone() score has_stars replay /></li> }
        };
        let rounds = marker.activity().rounds.iter().zip(&scores).enumerate();
        view! { <ol class="steps">{rounds.map(render_round).collect_view()}</ol> }
    };

    view! {
        <Keyed value=move || word_list.get_dictionary().is_some() children=render_rounds />
        {needs_dictionary.then(WordListStatus)}
    }
    .into_any()
}

#[component]
fn RoundRecap(
    number: usize,
    link: GameLink,
    score: Score,
    has_stars: bool,
    replay: Option<Arc<Replay>>,
) -> impl IntoView {
    let dialog = use_dialog();
    let GameDescription { name, summary } = describe_link(&link);
    let title = t!(recap_round, number, name);
    let review_button = replay.clone().map(|replay| {
        let title = title.clone();
        let render_review =
            move || view! { <RoundReview title=title.clone() replay=replay.clone() /> };
        view! {
            <Button
                label=t!(recap_review, number)
                class="no-print"
                on_click=move || dialog.open_dialog(t!(review), render_review.clone())
            >
                <span>{t!(review)}</span>
            </Button>
        }
    });
    let (mark, explanation) = match score {
        Score::Verified(mark) if has_stars => {
            (view! { <StarRating count=mark.stars() max_count=MOST_STARS /> }.into_any(), None)
        }
        _ => {
            let render = |percent| view! { <span class="bold">{t!(percent, percent)}</span> };
            (score.percent().map(render).into_any(), Some(explain_score(score)))
        }
    };

    view! {
        <div class="work recapped">
            <div class="row">
                <div class="grow">
                    <span class="bold">{title}</span>
                    <span class="soft">{format!(" {summary}")}</span>
                </div>
                {mark}
                {review_button}
            </div>
            {replay.map(|replay| view! { <AnswerList replay /> })}
            {explanation.map(|text| view! { <p class="soft">{text}</p> })}
        </div>
    }
    .into_any()
}

#[component]
fn AnswerList(replay: Arc<Replay>) -> impl IntoView {
    let summary = get_presenter_function!(replay.end().link(), summarize_round)(replay.end());
    let better_answer = describe_better_answer(&replay, use_word_list().get_dictionary_untracked())
        .map(|answer| answer.brief.unwrap_or(answer.sentence));
    let render_item = |label: &'static str, text: Option<String>, is_verbatim: bool| {
        Some(view! {
            <dt class="soft">{label}</dt>
            <dd translate=is_verbatim.then_some("no")>{text?}</dd>
        })
    };

    view! {
        <dl class="recap">
            {render_item(t!(recap_puzzle), summary.puzzle, summary.is_puzzle_verbatim)}
            {render_item(t!(recap_answer), summary.answer, summary.is_answer_verbatim)}
            {render_item(t!(recap_better), better_answer, summary.is_puzzle_verbatim)}
        </dl>
    }
    .into_any()
}

#[component]
fn RoundReview(title: String, replay: Arc<Replay>) -> impl IntoView {
    let caption = join_with_dots(&[&title, &format_replay_statistics(&replay)]);
    let share_options = replay.to_shared_game().map(|game| {
        let title = describe_link(&game.link).name;
        view! { <details><summary>{t!(recap_share)}</summary> <ShareGame game title /></details> }
    });

    view! { <p class="soft">{caption}</p> <ReplayViewer replay /> {share_options} }.into_any()
}
