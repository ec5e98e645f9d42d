//! One marked round, on its game's own screen.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_engine::marks::{MOST_STARS, Mark};
use on_target_session::Session;

use super::attempt::{EditorBackButton, use_attempt};
use super::summary::MARKS_OVERVIEW;
use crate::components::button::{Appearance, Button};
use crate::components::control_flow::Keyed;
use crate::components::dialog::DialogButton;
use crate::components::icon::{Glyph, Icon};
use crate::components::lazy::Lazy;
use crate::components::stars::StarRating;
use crate::games::render_session;
use crate::play::session::{Sequence, SessionHandle, SessionOwner};
use crate::review::marks::explain_mark;

/// Renders `session`, the attempt's open round.
#[component]
pub fn RoundScreen(session: Session) -> impl IntoView {
    let attempt = use_attempt();
    let (round_index, round_count) = attempt
        .runner
        .with_untracked(|runner| (runner.attempt().round_index(), runner.activity().rounds.len()));
    let (is_last, is_young) = (round_index + 1 == round_count, session.link().is_young());
    let get_mark = move || attempt.runner.read().attempt().marks().get(round_index).copied();
    let render_result =
        move |mark: Option<Mark>| mark.map(|mark| view! { <RoundResult mark is_last is_young /> });
    let sequence = Sequence {
        handle_input: Arc::new(move |session, input| {
            attempt.runner.write().handle_input(session, input, &attempt.device)
        }),
        title: attempt.get_title(),
        progress: t!(round_of, number = round_index + 1, rounds = round_count),
        topic: None,
        shows_hint_costs: !attempt.has_stars(),
        leading: EditorBackButton.into(),
        tools: MarksButton.into(),
        side_content: ViewFn::default(),
        next_step: (move || view! { <Keyed value=get_mark children=render_result /> }).into(),
    };
    let owner = SessionOwner::Sequence(Arc::new(sequence));

    render_session(SessionHandle::new(session, owner, attempt.remounter))
}

/// Renders the header's button that opens the marks so far.
#[component]
fn MarksButton() -> impl IntoView {
    view! {
        <DialogButton glyph=Glyph::STAR label=t!(activity_my_marks)>
            <Lazy chunk=MARKS_OVERVIEW children=|render| render() />
        </DialogButton>
    }
}

/// Renders the round's mark, and the button that advances from it.
#[component]
fn RoundResult(mark: Mark, is_last: bool, is_young: bool) -> impl IntoView {
    let attempt = use_attempt();
    let mark_view = match is_young || attempt.has_stars() {
        true => view! { <StarRating count=mark.stars() max_count=MOST_STARS /> }.into_any(),
        false => view! {
            <span class="bold">{t!(activity_mark, percent = mark.percent())}</span>
            <span>{format!(" {}", explain_mark(mark))}</span>
        }
        .into_any(),
    };
    let arrow: Children = Box::new(|| view! { <Icon glyph=Glyph::ARROW_RIGHT /> }.into_any());
    let advance_round =
        move || attempt.update_runner(&|runner, device| Some(runner.advance_round(device)));

    view! {
        <div class="mark-line">{mark_view}</div>
        <Button
            label=if is_last { t!(activity_my_summary) } else { t!(next_round) }
            appearance=Appearance::Primary
            class=if is_young { "disc" } else { "" }
            test_id="next"
            on_click=advance_round
            nostrip:children=is_young.then_some(arrow)
        />
    }
    .into_any()
}
