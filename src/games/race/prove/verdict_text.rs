//! Text for a plan and its verdict.

use on_target_engine::race::{Game, Plan, Refutation, Verdict};

use crate::components::outcome::Outcome;
use crate::games::race::context::RaceContext;
use crate::games::race::wording::{format_cards, format_totals};
use crate::i18n::join_sentences;

/// Formats how a plan is played against the opponent.
pub fn format_plan_rules(race: RaceContext) -> String {
    let viewer = race.get_viewer();
    let cards = format_cards(race.settings().rules.hands[viewer]);
    t!(race_plan_rules, cards, other = race.get_player_name(viewer.other()))
}

pub fn describe_verdict(race: RaceContext, plan: &Plan, verdict: &Verdict) -> Outcome {
    let other = race.get_player_name(race.get_viewer().other());
    let (result, headline, detail) = match verdict {
        Verdict::Proved { .. } => {
            let strays = race.get_position().strays(plan);
            let note = (!strays.is_empty())
                .then(|| t!(race_strays, count = strays.len(), totals = format_totals(&strays)));
            let detail = join_sentences(&[&t!(race_plan_wins, other), &note.unwrap_or_default()]);
            ("proved", t!(race_proved), detail)
        }
        Verdict::Refuted { game, because } => {
            let refutation = format_refutation(plan, game, *because, &other);
            let swapped_plan = Plan { goes_first: !plan.goes_first, ..plan.clone() };
            let wins_if_swapped = matches!(game.prove(&swapped_plan), Some(Verdict::Proved { .. }));
            let advice = if wins_if_swapped { t!(race_think_who_starts) } else { "" };
            ("refuted", t!(race_refuted), join_sentences(&[&refutation, advice]))
        }
    };
    Outcome {
        result_attribute: ("data-verdict", result.into()),
        headline: headline.into(),
        detail,
        is_success: matches!(verdict, Verdict::Proved { .. }),
    }
}

/// Formats how the opponent, who is named `other`, defeats `plan` in `game`.
pub fn format_refutation(plan: &Plan, game: &Game, cause: Refutation, other: &str) -> String {
    match (cause, game.hops().last()) {
        (Refutation::Loses, Some(hop)) if hop.colour != plan.colour => {
            t!(race_other_wins, other, from = hop.from, card = hop.card)
        }
        (Refutation::Loses, _) => t!(race_leads_to_loss, other, total = game.total()),
        (Refutation::NoMarkInReach, Some(hop)) => {
            t!(race_no_stone_in_reach, other, card = hop.card, total = hop.to)
        }
        (Refutation::NoMarkInReach, None) => t!(race_no_first_card).into(),
    }
}
