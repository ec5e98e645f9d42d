//! Recomputes a submission's marks from its logs.

use std::sync::OnceLock;

use on_target_engine::letters::Dictionary;
use on_target_engine::marks::{self, Mark};
use on_target_formats::activity::Activity;
use on_target_formats::envelope::{Submission, SubmittedRound};
use on_target_formats::link::{GameLink, PuzzleSource};
use on_target_session::replay::{Replay, ReplayEvent};
use on_target_session::{DictionaryNotLoaded, InputContext, Purpose, Session, dispatch_game};

use super::score::{RoundMarks, Score, SubmissionMarks};
use crate::analysis::{GameAnalysis, RoundContext};
use crate::games::Observation;

/// Marks any number of submissions for one activity.
#[derive(Debug)]
pub struct Marker {
    activity: Activity,
    /// Each round before its first move, so that a shared puzzle is dealt and solved only once.
    initial_sessions: Vec<OnceLock<Session>>,
}

impl Marker {
    pub fn new(activity: Activity) -> Self {
        Self { initial_sessions: vec![OnceLock::new(); activity.rounds.len()], activity }
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    pub fn needs_dictionary(&self) -> bool {
        self.activity.rounds.iter().any(GameLink::needs_dictionary)
    }

    /// # Errors
    ///
    /// `dictionary` is `None`, and a round needs it.
    pub fn compute_marks(
        &self,
        submission: &Submission,
        dictionary: Option<&Dictionary>,
    ) -> Result<SubmissionMarks, DictionaryNotLoaded> {
        if self.needs_dictionary() && dictionary.is_none() {
            return Err(DictionaryNotLoaded);
        }
        let rounds: Vec<RoundMarks> = (0..self.activity.rounds.len())
            .map(|round_index| self.mark_round(submission, round_index, dictionary))
            .collect();
        let marks: Vec<Mark> = rounds.iter().filter_map(|round| round.score.mark()).collect();
        let percent = marks::total(&marks, rounds.len(), 100);
        Ok(SubmissionMarks { date: submission.date.clone(), percent, rounds })
    }

    /// `None` if the round has no log, or needs `dictionary`.
    pub fn create_replay(
        &self,
        submission: &Submission,
        round_index: usize,
        dictionary: Option<&Dictionary>,
    ) -> Option<Replay> {
        let SubmittedRound::Played { seed, log } = submission.rounds.get(round_index)? else {
            return None;
        };
        let link = self.activity.rounds.get(round_index)?;
        let seed = link.seed.as_ref().unwrap_or(seed);
        let context = InputContext { dictionary, ..InputContext::default() };
        let create_session = || Session::new(link, Purpose::Marked, seed, context);
        let session = if can_share_initial_session(link) {
            self.initial_sessions[round_index].get_or_init(create_session).with_seed(seed)
        } else {
            create_session()
        };
        Replay::new(session, log, dictionary).ok()
    }

    fn mark_round(
        &self,
        submission: &Submission,
        round_index: usize,
        dictionary: Option<&Dictionary>,
    ) -> RoundMarks {
        if let Some(&SubmittedRound::MarkOnly(mark)) = submission.rounds.get(round_index) {
            let score = Score::Unverified(mark);
            return RoundMarks { score, hint_count: mark.hints, ..RoundMarks::default() };
        }
        let Some(replay) = self.create_replay(submission, round_index, dictionary) else {
            return RoundMarks::default();
        };
        let link = &self.activity.rounds[round_index];
        let (score, observations) = match replay.violation() {
            Some(violation) => (Score::Invalid(violation), Vec::new()),
            None => (
                replay.mark().map_or(Score::Unfinished, Score::Verified),
                dispatch_game!(link, G => collect_observations::<G>(link, &replay)),
            ),
        };
        let (hint_count, think_seconds) = (replay.count_hints(), replay.get_total_seconds());
        RoundMarks { score, hint_count, think_seconds, observations }
    }
}

fn can_share_initial_session(link: &GameLink) -> bool {
    link.seed.is_some()
        || link.get_puzzle_source() == PuzzleSource::Link
            && dispatch_game!(link, G => G::IGNORES_SEED_OF_LINKED_PUZZLE)
}

/// The result is sorted, and has no duplicates.
fn collect_observations<G>(link: &GameLink, replay: &Replay) -> Vec<Observation>
where
    G: GameAnalysis<Observation: Into<Observation>>,
{
    let is_puzzle_shared = match link.get_puzzle_source() {
        PuzzleSource::Link => true,
        PuzzleSource::Seed => link.seed.is_some(),
        PuzzleSource::SeedAndPicks => false,
    };
    let round = RoundContext { mark: replay.mark(), is_puzzle_shared };
    let from_position = replay.end().game::<G>().map(|view| view.game.collect_observations(round));
    let from_rejections = replay.steps().iter().filter_map(|step| match &step.event {
        ReplayEvent::Rejected { text, error } => {
            G::classify_rejection(error.as_ref()?, text, round)
        }
        _ => None,
    });
    let mut observations: Vec<Observation> =
        from_position.into_iter().flatten().chain(from_rejections).map(Into::into).collect();
    observations.extend((replay.count_hints() > 0).then_some(Observation::UsedHints));
    observations.sort();
    observations.dedup();
    observations
}
