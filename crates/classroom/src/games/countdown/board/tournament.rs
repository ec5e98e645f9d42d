//! The teams, their scores and the current round.

use on_target_engine::countdown::Kind;
use on_target_engine::letters::Dictionary;
use on_target_formats::games::countdown::{BoardLink, MAX_TEAMS};

use super::claim::{Claim, ClaimError};
use super::puzzle::{BoardPuzzle, CheckedAnswer};

const MAX_SCORE: u32 = 9999;

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    /// Its `teams` is `None`, since `team_count` and `team_names` replace it.
    pub settings: BoardLink,
    /// The query of the link that started the tournament.
    pub(super) initial_query: String,
    pub team_count: usize,
    /// An inactive team, whose index is `team_count` or more, retains its name and its score.
    pub team_names: [String; MAX_TEAMS],
    /// The points from earlier puzzles, and the teacher's adjustments.
    pub(super) base_scores: [i32; MAX_TEAMS],
    /// It starts at 1.
    pub round_number: u32,
    pub shows_podium: bool,
    /// The index of the team that is answering at the board.
    pub selected_team: Option<usize>,
    pub puzzle: BoardPuzzle,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Team {
    /// It is empty if the team has only a number.
    pub name: String,
    pub score: u32,
    pub claim: Option<Claim>,
    /// What `claim` contributes to `score`.
    pub points: u32,
    /// The position in the standings, from 1. Teams with equal scores share a position.
    pub position: usize,
}

impl Tournament {
    pub fn list_teams(&self) -> Vec<Team> {
        let create_team = |index: usize| {
            let score = self.compute_score(index);
            let leaders = (0..self.team_count).filter(|&other| self.compute_score(other) > score);
            Team {
                name: self.team_names[index].clone(),
                score,
                claim: self.puzzle.claims[index].clone(),
                points: self.compute_round_points(index),
                position: 1 + leaders.count(),
            }
        };
        (0..self.team_count).map(create_team).collect()
    }

    pub fn is_last_round(&self) -> bool {
        self.settings.rounds.is_some_and(|round_count| self.round_number >= round_count)
    }

    pub fn is_scored(&self) -> bool {
        self.puzzle.claims[..self.team_count].iter().any(Option::is_some)
    }

    /// Returns whether `answer` is a team's, and loses its points to another team's better claim.
    pub fn is_beaten(&self, answer: &CheckedAnswer) -> bool {
        answer.team_index.is_some() && answer.claim.points > 0 && !self.is_awarded(&answer.claim)
    }

    /// Returns the settings after opening `link`, which sets a puzzle but starts no tournament.
    pub(super) fn merge_settings(&self, link: &BoardLink) -> BoardLink {
        let mut settings = link.clone();
        settings.rounds = self.settings.rounds;
        settings.all_teams_score |= self.settings.all_teams_score;
        if settings.title.is_empty() {
            settings.title.clone_from(&self.settings.title);
        }
        settings
    }

    /// Deselects the selected team, so that a later check cannot change its score.
    pub(super) fn check_answer(
        &mut self,
        text: &str,
        dictionary: Option<&Dictionary>,
    ) -> Result<(), ClaimError> {
        self.puzzle.check_answer(text, self.selected_team.take(), dictionary)
    }

    pub(super) fn lacks_dictionary(&self, dictionary: Option<&Dictionary>) -> bool {
        dictionary.is_none() && self.settings.kind != Kind::Numbers
    }

    pub(super) fn adjust_score(&mut self, team_index: usize, points: i32) {
        let score = self.compute_score(team_index).saturating_add_signed(points).min(MAX_SCORE);
        self.base_scores[team_index] = score as i32 - self.compute_round_points(team_index) as i32;
    }

    /// Returns to round 1, without the points of earlier puzzles.
    pub(super) fn reset_scores(&mut self) {
        (self.round_number, self.base_scores) = (1, [0; MAX_TEAMS]);
    }

    /// If the previous puzzle was scored, its points are retained and it counts as a round.
    pub(super) fn replace_puzzle(&mut self, puzzle: BoardPuzzle) {
        self.round_number = self.round_number.saturating_add(self.is_scored().into());
        self.base_scores = std::array::from_fn(|index| self.compute_score(index) as i32);
        (self.puzzle, self.selected_team, self.shows_podium) = (puzzle, None, false);
    }

    fn compute_round_points(&self, team_index: usize) -> u32 {
        let claim = self.puzzle.claims[team_index].as_ref();
        claim.filter(|claim| self.is_awarded(claim)).map_or(0, |claim| claim.points)
    }

    fn is_awarded(&self, claim: &Claim) -> bool {
        let mut claims = self.puzzle.claims[..self.team_count].iter().flatten();
        self.settings.all_teams_score
            || claims.all(|other| other.points == 0 || other.rank <= claim.rank)
    }

    fn compute_score(&self, team_index: usize) -> u32 {
        let points = self.compute_round_points(team_index);
        points.saturating_add_signed(self.base_scores[team_index]).min(MAX_SCORE)
    }
}
