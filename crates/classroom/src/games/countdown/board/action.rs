//! The inputs of the class board, and their effect on a tournament and its timer.

use on_target_engine::countdown::{Kind, Refusal};
use on_target_engine::numbers;
use on_target_formats::games::countdown::{BoardLink, MAX_TEAMS};
use on_target_formats::link::derive_next_seed;
use on_target_session::Device;

use super::claim::{Claim, ClaimError};
use super::puzzle::{BoardContent, BoardPuzzle};
use super::timer::BoardTimer;
use super::tournament::Tournament;

#[derive(Clone, Debug, PartialEq)]
pub enum BoardAction {
    PlayStep(numbers::Move),
    /// Clears the displayed content.
    ClearSteps,
    /// Checks this text or, if it is blank, the steps that have been played.
    CheckAnswer(String),
    /// Displays the checked answer with this index.
    ShowAnswer(usize),
    /// Selects or deselects the team with this index. The next checked answer is that team's.
    ToggleTeam(usize),
    /// Every team's declaration, as typed.
    Declare(Vec<String>),
    /// A team's index, and the points to add.
    AdjustScore(usize, i32),
    Reveal,
    ShowNextSolution,
    /// Deals another puzzle for the same round.
    Deal,
    SetKind(Kind),
    NextRound,
    ShowPodium,
    /// Restarts from round 1 with the same teams and no points.
    Restart,
    /// The new settings, and the name of every team, active or not.
    Configure(BoardLink, Box<[String; MAX_TEAMS]>),
    ToggleTimer,
    Undo,
}

/// A rejected action, which has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the board action was rejected (team index: {team_index:?})")]
pub struct BoardError {
    #[source]
    pub cause: ClaimError,
    /// The team whose declaration is invalid.
    pub team_index: Option<usize>,
}

impl From<ClaimError> for BoardError {
    fn from(cause: ClaimError) -> Self {
        Self { cause, team_index: None }
    }
}

impl From<Refusal> for BoardError {
    fn from(refusal: Refusal) -> Self {
        ClaimError::Rules(refusal).into()
    }
}

impl BoardAction {
    /// Returns whether the state before this action joins the undo history.
    pub(super) fn is_undoable(&self) -> bool {
        !matches!(self, Self::Undo | Self::ToggleTeam(_) | Self::ShowAnswer(_))
    }

    /// After an error, `tournament` may be partly updated. [`Self::Undo`] does nothing here, since
    /// it needs the history.
    pub(super) fn apply(
        self,
        tournament: &mut Tournament,
        timer: &mut BoardTimer,
        device: &dyn Device,
    ) -> Result<(), BoardError> {
        let (context, dictionary) = (device.get_input_context(), device.get_dictionary());
        match self {
            Self::PlayStep(step) => {
                if let Some(method) = tournament.puzzle.play_step(step).map_err(Refusal::Step)? {
                    tournament.check_answer(&method.to_string(), dictionary)?;
                }
            }
            Self::ClearSteps => tournament.puzzle.clear_steps(),
            Self::CheckAnswer(text) => {
                tournament.check_answer(&context.normalize_numbers(&text), dictionary)?;
            }
            Self::ShowAnswer(index) if index < tournament.puzzle.checked_answers.len() => {
                tournament.puzzle.content = BoardContent::Answer(index);
            }
            Self::ToggleTeam(index) if index < tournament.team_count => {
                tournament.selected_team =
                    (tournament.selected_team != Some(index)).then_some(index);
                if tournament.puzzle.content != BoardContent::Steps {
                    tournament.puzzle.clear_steps();
                }
            }
            Self::Declare(texts) => {
                for (index, text) in texts.iter().enumerate().take(tournament.team_count) {
                    let (game, text) = (tournament.puzzle.game(), context.normalize_numbers(text));
                    tournament.puzzle.claims[index] =
                        match Claim::from_declaration(game, &text, dictionary) {
                            Ok(claim) => Some(claim),
                            Err(ClaimError::Empty) => None,
                            Err(cause) => {
                                return Err(BoardError { cause, team_index: Some(index) });
                            }
                        };
                }
                timer.stop(device.get_time_ms());
            }
            Self::AdjustScore(index, points) if index < tournament.team_count => {
                tournament.adjust_score(index, points);
            }
            Self::Reveal => {
                tournament.puzzle.advance_reveal(dictionary);
                timer.stop(device.get_time_ms());
            }
            Self::ShowNextSolution => tournament.puzzle.show_next_solution(),
            Self::SetKind(kind) if kind != tournament.settings.kind => {
                tournament.settings = tournament.settings.create_next_link(kind);
                deal_puzzle(tournament, timer, device);
            }
            Self::NextRound if tournament.is_last_round() => tournament.shows_podium = true,
            Self::ShowPodium => tournament.shows_podium = true,
            Self::Deal => deal_next_puzzle(tournament, timer, device),
            Self::NextRound => {
                let round_number = tournament.round_number.saturating_add(1);
                deal_next_puzzle(tournament, timer, device);
                tournament.round_number = round_number;
            }
            Self::Restart => {
                deal_next_puzzle(tournament, timer, device);
                tournament.reset_scores();
            }
            Self::Configure(mut settings, team_names) => {
                if let Some(teams) = settings.teams.take() {
                    tournament.team_count = teams.len();
                }
                tournament.team_names = *team_names;
                tournament.selected_team.take_if(|index| *index >= tournament.team_count);
                let previous = std::mem::replace(&mut tournament.settings, settings);
                if previous.get_clock_seconds() != tournament.settings.get_clock_seconds() {
                    *timer = BoardTimer::default();
                }
                if previous.create_game_link() != tournament.settings.create_game_link() {
                    deal_puzzle(tournament, timer, device);
                }
            }
            Self::ToggleTimer => {
                timer.toggle(tournament.settings.get_clock_seconds(), device.get_time_ms());
            }
            Self::ShowAnswer(_)
            | Self::ToggleTeam(_)
            | Self::AdjustScore(..)
            | Self::SetKind(_)
            | Self::Undo => {}
        }
        Ok(())
    }
}

/// As [`deal_puzzle`], without the settings that apply to one puzzle only.
fn deal_next_puzzle(tournament: &mut Tournament, timer: &mut BoardTimer, device: &dyn Device) {
    tournament.settings = tournament.settings.create_next_link(tournament.settings.kind);
    deal_puzzle(tournament, timer, device);
}

/// Settings with a seed deal the same puzzles in the same order.
fn deal_puzzle(tournament: &mut Tournament, timer: &mut BoardTimer, device: &dyn Device) {
    let seed = match tournament.settings.seed() {
        Some(_) => derive_next_seed(&tournament.puzzle.seed),
        None => device.generate_seed(),
    };
    if let Some(link) = tournament.settings.create_game_link()
        && let Some(puzzle) = BoardPuzzle::deal(link, &seed, device.get_dictionary())
    {
        tournament.replace_puzzle(puzzle);
        *timer = BoardTimer::default();
    }
}
