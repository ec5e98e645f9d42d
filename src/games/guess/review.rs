//! The result of a finished game in which the student guessed.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_engine::guess::{Game, Host, Luck, Quality, Reviewed};
use on_target_formats::games::guess::GuessSettings;
use on_target_session::games::guess::get_best_guess_count;

use super::wording::format_remark;
use crate::components::layout::ScrollArea;
use crate::components::outcome::{Outcome, OutcomeBanner};
use crate::i18n::{format_number, join_sentences};
use crate::platform::device::use_device;

/// Renders the outcome of `game`, a review of each guess, and the best result with `settings`.
#[component]
pub fn GuessReview(game: Arc<Game>, settings: GuessSettings) -> impl IntoView {
    let device = use_device();
    let render_best = move || {
        get_best_guess_count(&settings, &device)
            .map(|best| view! { <p class="soft" prop:textContent=t!(guess_best, best) /> })
    };
    let (outcome, is_devious) = (create_outcome(&game), game.host() == Host::Devious);
    let reviews = game.review();

    view! {
        <ScrollArea label=t!(guess_result_panel)>
            <OutcomeBanner outcome />
            {is_devious.then(|| view! { <p class="note">{t!(guess_confession)}</p> })}
            <h2>{t!(review)}</h2>
            <ol class="reviewed">
                {reviews.into_iter().map(|review| view! { <ReviewRow review /> }).collect_view()}
            </ol>
            {render_best}
        </ScrollArea>
    }
    .into_any()
}

pub fn create_outcome(game: &Game) -> Outcome {
    let (guess_count, over_par) = (game.turns().len(), game.over_par());
    let par_comparison = match over_par {
        0 => t!(guess_at_par).into(),
        ..0 => t!(guess_under_par, under = -over_par),
        _ => t!(guess_over_par, over = over_par, par = game.range().par()),
    };
    let luck = match game.luck() {
        Some(Luck::OneIn(chances)) => t!(guess_lucky_finish, chances),
        Some(Luck::RiskPaidOff) => t!(guess_risk_paid).into(),
        None => String::new(),
    };
    let is_success = over_par <= 0;
    Outcome {
        result_attribute: ("data-guesses", guess_count.to_string()),
        headline: t!(guess_found, made = guess_count, well = is_success),
        detail: join_sentences(&[&par_comparison, &luck]),
        is_success,
    }
}

/// Renders one guess with its quality.
#[component]
fn ReviewRow(review: Reviewed) -> impl IntoView {
    let (class, quality) = match review.quality {
        Quality::KeptPar => ("tag kept", t!(guess_kept_par)),
        Quality::BestLeft => ("tag kept", t!(guess_good)),
        Quality::Uneven => ("tag risky", t!(guess_uneven)),
        Quality::Risky => ("tag risky", t!(guess_risky)),
        Quality::Wasted => ("tag risky", t!(guess_wasted)),
    };

    view! {
        <li>
            <div class="work">
                <div class="row spread">
                    <span class="bold">{format_number(review.turn.guess)}</span>
                    <span class=class>{quality}</span>
                </div>
                <p class="soft">{format_remark(&review)}</p>
            </div>
        </li>
    }
    .into_any()
}
