use leptos::prelude::*;
use on_target_classroom::games::countdown::board::{BoardAction, Team};

use super::state::{BoardHandle, use_board};
use crate::components::announcer::use_announcer;
use crate::components::button::{Appearance, Button};
use crate::components::outcome::{Outcome, OutcomeBanner};
use crate::i18n::{format_conjunction, format_number};

/// The style sheet has a height for each position up to this.
const MAX_STYLED_POSITION: usize = 4;

/// Renders the final standings of the tournament.
#[component]
pub fn Podium() -> impl IntoView {
    let board = use_board();
    let outcome = Memo::new(move |_| create_outcome(board));
    let initial_outcome = outcome.get_untracked();
    use_announcer()
        .narrate_with_sound(&initial_outcome.format_narration(), initial_outcome.get_sound());
    let render_teams = move || {
        let mut teams: Vec<_> =
            board.get_tournament().list_teams().into_iter().enumerate().collect();
        teams.sort_by_key(|(index, team)| (team.position, *index));
        let render_team = |((index, team), rank)| {
            view! { <PodiumTeam name=board.format_team_name(index) team rank /> }
        };
        teams.into_iter().zip(0..).map(render_team).collect_view()
    };

    view! {
        <div class="stage">
            <div class="caption">{move || view! { <OutcomeBanner outcome=outcome.get() /> }}</div>
            <ol class="podium" data-testid="podium">{render_teams}</ol>
        </div>
        <div class="controls actions">
            <Button
                label=t!(board_again)
                appearance=Appearance::Primary
                test_id="again"
                on_click=move || board.send_dealing_action(BoardAction::Restart)
            />
        </div>
    }
    .into_any()
}

#[component]
fn PodiumTeam(
    name: String,
    team: Team,
    /// The team's index in the standings. Unlike its position, it is unique.
    rank: i32,
) -> impl IntoView {
    // The winner is in the centre, and the others alternate between the two sides.
    let order = if rank % 2 == 0 { rank } else { -rank };

    view! {
        <li
            class=if team.position == 1 { "placed first-place" } else { "placed" }
            style=format!("order:{order};--place:{}", team.position.min(MAX_STYLED_POSITION))
            data-testid="team"
            data-name=name.clone()
            data-score=team.score
        >
            <span class="bold" translate="no" prop:textContent=name.clone() />
            <div class="block">
                <span class="place" prop:textContent=t!(board_place, place = team.position) />
                <span
                    class="points"
                    data-testid="team-score"
                    prop:textContent=format_number(team.score)
                />
            </div>
        </li>
    }
    .into_any()
}

fn create_outcome(board: BoardHandle) -> Outcome {
    let teams = board.get_tournament().list_teams().into_iter().enumerate();
    let winners: Vec<String> = teams
        .filter(|(_, team)| team.position == 1)
        .map(|(index, _)| board.format_team_name(index))
        .collect();
    Outcome {
        result_attribute: ("data-winners", winners.len().to_string()),
        headline: t!(board_winners, count = winners.len(), names = format_conjunction(&winners)),
        detail: String::new(),
        is_success: true,
    }
}
