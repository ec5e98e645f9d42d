use leptos::prelude::*;
use on_target_classroom::games::countdown::board::{BoardAction, Claim, Team};
use on_target_engine::countdown::Kind;

use super::state::use_board;
use crate::components::button::format_aria_boolean;
use crate::i18n::format_number;

/// Renders the teams at the bottom of the board. A click selects a team to answer.
#[component]
pub fn TeamList() -> impl IntoView {
    let board = use_board();
    let render_team = move |(index, team): (usize, Team)| {
        let name = board.format_team_name(index);
        let claim = team.claim.map(|claim| format_claim(&claim, board.get_kind()));
        let gain = if team.points > 0 { format!("+{} ", team.points) } else { String::new() };
        let is_selected = board.get_tournament().selected_team == Some(index);
        let name_class = if claim.is_some() { "bold" } else { "bold wrapping" };
        view! {
            <button
                type="button"
                class="team"
                aria-pressed=format_aria_boolean(is_selected)
                data-testid="team"
                data-name=name.clone()
                data-score=team.score
                on:click=move |_| _ = board.send_action(BoardAction::ToggleTeam(index))
            >
                <div class="grow">
                    <span class=name_class translate="no" prop:textContent=name.clone() />
                    <span
                        class="soft"
                        prop:textContent=format!(" {} ", claim.unwrap_or_default())
                    />
                </div>
                <span class="gain" prop:textContent=gain />
                <span
                    class="points"
                    data-testid="team-score"
                    prop:textContent=format_number(team.score)
                />
            </button>
        }
    };
    let render_teams = move || {
        board.get_tournament().list_teams().into_iter().enumerate().map(render_team).collect_view()
    };

    view! { <div class="teams">{render_teams}</div> }.into_any()
}

fn format_claim(claim: &Claim, kind: Kind) -> String {
    match kind {
        _ if claim.rank == 0 => t!(board_impossible, value = claim.value.to_string()),
        Kind::Numbers => t!(board_says, value = claim.value.to_string()),
        Kind::Letters => t!(countdown_length, length = claim.value),
        Kind::Conundrum => t!(board_has_it).into(),
    }
}
