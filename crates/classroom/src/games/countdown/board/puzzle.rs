//! The puzzle on the class board, with its steps, answers and revealed solution.

use on_target_engine::SeededRng;
use on_target_engine::countdown::{Answer, Game, Move, Phase, Refusal, Table};
use on_target_engine::letters::{self, Dictionary, usual_vowels};
use on_target_engine::numbers::{self, Method, Working};
use on_target_formats::games::countdown::{CountdownSettings, MAX_TEAMS};
use on_target_formats::link::GameLink;

use super::claim::{Claim, ClaimError};
use super::solutions::list_solutions;

/// The distribution of the number of large tiles in a random deal.
const LARGE_TILE_COUNTS: [u32; 10] = [0, 1, 1, 1, 1, 2, 2, 2, 3, 4];
/// Beyond this, the oldest checked answer is dropped.
pub(super) const MAX_CHECKED_ANSWERS: usize = 20;
/// The number of clues that are revealed before the words.
const CLUE_COUNT: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct BoardPuzzle {
    pub(super) link: GameLink,
    pub(super) seed: String,
    /// It is constant after the deal, since every answer is evaluated on a copy.
    game: Game,
    /// The steps that have been played on the tiles.
    pub(super) steps: Vec<numbers::Move>,
    pub(super) checked_answers: Vec<CheckedAnswer>,
    /// Indexed by team.
    pub(super) claims: [Option<Claim>; MAX_TEAMS],
    pub(super) content: BoardContent,
    /// The solution that is being revealed.
    pub(super) solution_index: usize,
    /// The number of steps or clues that have been revealed.
    pub(super) revealed_count: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CheckedAnswer {
    pub claim: Claim,
    pub team_index: Option<usize>,
}

/// What the board displays in large type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardContent {
    /// The steps that have been played on the tiles.
    Steps,
    /// The checked answer with this index.
    Answer(usize),
    Reveal,
}

/// The revealed part of the solution.
#[derive(Clone, Debug, PartialEq)]
pub enum Reveal {
    Steps { method: Method, step_count: usize, solution_index: usize, solution_count: usize },
    Clue(letters::Hint),
    Words,
}

impl BoardPuzzle {
    /// `None` unless `link` is Countdown's. Without a `dictionary`, a conundrum's table is empty.
    pub(super) fn deal(
        link: GameLink,
        seed: &str,
        dictionary: Option<&Dictionary>,
    ) -> Option<Self> {
        let mut game = link.settings::<CountdownSettings>()?.create_game(seed);
        let (mut rng, mut large_counts) = (SeededRng::new(seed, "board"), LARGE_TILE_COUNTS);
        rng.shuffle(&mut large_counts);
        let word_picks = [Move::Vowels(usual_vowels(&mut rng)), Move::DealConundrum];
        for pick in large_counts.map(Move::Large).into_iter().chain(word_picks) {
            if matches!(game.round().phase(), Phase::Picking(_)) {
                _ = game.play(pick, dictionary);
            }
        }
        Some(Self {
            link,
            seed: seed.into(),
            game,
            steps: Vec::new(),
            checked_answers: Vec::new(),
            claims: Default::default(),
            content: BoardContent::Steps,
            solution_index: 0,
            revealed_count: 0,
        })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn checked_answers(&self) -> &[CheckedAnswer] {
        &self.checked_answers
    }

    pub fn content(&self) -> BoardContent {
        self.content
    }

    /// Returns the tiles after the displayed steps. `None` in a word round.
    pub fn get_working(&self) -> Option<Working> {
        let mut working = self.game.round().working()?.clone();
        let (method, step_count) = match (self.content, self.get_reveal(None)) {
            (BoardContent::Reveal, Some(Reveal::Steps { method, step_count, .. })) => {
                (method, step_count)
            }
            (BoardContent::Answer(index), _)
                if let Some(Answer::Method(method)) = &self.checked_answers[index].claim.answer =>
            {
                (method.clone(), usize::MAX)
            }
            _ => {
                for &step in &self.steps {
                    working.play(step).ok()?;
                }
                return Some(working);
            }
        };
        working = Working::of(working.puzzle(), &method)?;
        while working.moves().len() > step_count {
            working.undo();
        }
        Some(working)
    }

    /// `None` until the first step or clue has been revealed.
    pub fn get_reveal(&self, dictionary: Option<&Dictionary>) -> Option<Reveal> {
        let clue_index = self.revealed_count.checked_sub(1)?;
        let clues = match self.game.round().table() {
            Table::Numbers(working) => {
                let solutions = list_solutions(working.puzzle());
                let method = solutions.get(self.solution_index)?.clone();
                return Some(Reveal::Steps {
                    step_count: self.revealed_count.min(method.steps().len()),
                    method,
                    solution_index: self.solution_index,
                    solution_count: solutions.len(),
                });
            }
            Table::Letters(rack) => dictionary?.hints(rack),
            Table::Conundrum(conundrum) => conundrum.hints(),
            Table::Empty | Table::Picks(_) => return None,
        };
        Some(clues.into_iter().take(CLUE_COUNT).nth(clue_index).map_or(Reveal::Words, Reveal::Clue))
    }

    /// Returns whether a complete solution has been revealed and is displayed.
    pub fn shows_solution(&self, dictionary: Option<&Dictionary>) -> bool {
        self.content == BoardContent::Reveal
            && match self.get_reveal(dictionary) {
                Some(Reveal::Steps { method, step_count, .. }) => {
                    step_count == method.steps().len()
                }
                reveal => reveal == Some(Reveal::Words),
            }
    }

    /// Displays the revealed part again or, if it is already displayed, reveals one more step.
    pub(super) fn advance_reveal(&mut self, dictionary: Option<&Dictionary>) {
        let may_advance = self.content == BoardContent::Reveal || self.revealed_count == 0;
        self.revealed_count += usize::from(may_advance && !self.shows_solution(dictionary));
        self.content = BoardContent::Reveal;
    }

    pub(super) fn show_next_solution(&mut self) {
        if let Some(Reveal::Steps { solution_index, solution_count, .. }) = self.get_reveal(None) {
            self.solution_index = (solution_index + 1) % solution_count;
            self.revealed_count = *numbers::Puzzle::TILE_COUNTS.end();
            self.content = BoardContent::Reveal;
        }
    }

    /// Returns the method if `step` has made the target.
    pub(super) fn play_step(
        &mut self,
        step: numbers::Move,
    ) -> Result<Option<Method>, numbers::MoveRefusal> {
        let mut working =
            self.get_playable_working().ok_or(numbers::MoveRefusal::NotFree(step.first))?;
        let result = working.play(step)?.result;
        (self.steps, self.content) = (working.moves(), BoardContent::Steps);
        Ok(working.method(step.second).filter(|_| result == working.puzzle().target()))
    }

    pub(super) fn clear_steps(&mut self) {
        (self.steps, self.content) = (Vec::new(), BoardContent::Steps);
    }

    /// Checks `text`, which may continue from the played steps. If it is blank, checks the result
    /// of the last step.
    pub(super) fn check_answer(
        &mut self,
        text: &str,
        team_index: Option<usize>,
        dictionary: Option<&Dictionary>,
    ) -> Result<(), ClaimError> {
        let text = self.complete_method(text)?.map_or(text.into(), |method| method.to_string());
        let claim = Claim::from_answer(&self.game, &text, dictionary)?;
        if let Some(index) = team_index {
            self.claims[index] = Some(claim.clone());
        }
        let (answer, answers) = (CheckedAnswer { claim, team_index }, &mut self.checked_answers);
        answers.retain(|other| *other != answer);
        answers.push(answer);
        answers.drain(..answers.len().saturating_sub(MAX_CHECKED_ANSWERS));
        (self.steps, self.content) = (Vec::new(), BoardContent::Answer(answers.len() - 1));
        Ok(())
    }

    /// Returns the method of the played steps followed by `text`. `None` if there are no steps.
    fn complete_method(&self, text: &str) -> Result<Option<Method>, ClaimError> {
        let Some(working) = self.get_playable_working() else { return Ok(None) };
        let Some(last_step) = working.moves().pop() else { return Ok(None) };
        if text.trim().is_empty() {
            return Ok(working.method(last_step.second));
        }
        if let Some(slip) = working.bracket_slip(text, working.puzzle().target()) {
            return Err(ClaimError::Brackets(slip));
        }
        Ok(Some(working.check(text).map_err(Refusal::Method)?))
    }

    /// Returns the tiles that the next step uses: as dealt, unless played steps are displayed.
    fn get_playable_working(&self) -> Option<Working> {
        if self.content == BoardContent::Steps {
            self.get_working()
        } else {
            self.game.round().working().cloned()
        }
    }
}
