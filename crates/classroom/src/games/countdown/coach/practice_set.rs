//! A set of puzzles on one topic, which is saved after every input.

use on_target_engine::countdown::{Answer, Opponent, Programme};
use on_target_engine::numbers::Deal;
use on_target_engine::{Colour, SeededRng};
use on_target_formats::games::countdown::{CoachTopic, CountdownSettings, PracticeAttempt};
use on_target_formats::link::GameLink;
use on_target_session::games::countdown::Countdown;
use on_target_session::{
    Arrival, Device, ExternalChange, Input, Purpose, RecordSynchronizer, Session, SessionEvent,
    SessionFactory,
};

use super::progress::Progress;
use super::record::{SetRecord, SetState, encode_set};
use super::selection::{PuzzleSelection, select_puzzle};
use super::skill::{SET_SIZE, compute_credit};

pub struct PracticeSet {
    topic: CoachTopic,
    state: SetState,
    synchronizer: RecordSynchronizer,
}

impl PracticeSet {
    /// Returns whether `topic` has no set and no attempts, so that its worked example comes first.
    pub fn is_new_topic(topic: CoachTopic, device: &dyn Device) -> bool {
        SetRecord::load(topic, device).fields.is_none()
            && Progress::load(device).skill.count_attempts(topic) == 0
    }

    /// Resumes the set of `topic`. It starts another if there is none, or if that one is finished
    /// and `arrival` is a navigation. `None` if no puzzle can be dealt.
    pub fn open(
        topic: CoachTopic,
        arrival: Arrival,
        device: &dyn Device,
    ) -> Option<(Self, Session)> {
        let SetRecord { slot, fields, content } = SetRecord::load(topic, device);
        let synchronizer =
            RecordSynchronizer::new(slot, fields, arrival == Arrival::Erased, device);
        if let Some((state, session)) = content
            && (!state.is_finished || arrival != Arrival::Navigated)
        {
            return Some((Self { topic, state, synchronizer }, session));
        }
        let (selection, session) = start_puzzle(topic, true, device)?;
        let state = SetState { selection, results: Vec::new(), is_finished: false };
        let mut set = Self { topic, state, synchronizer };
        set.save(&session, device);
        Some((set, session))
    }

    pub fn topic(&self) -> CoachTopic {
        self.topic
    }

    pub fn selection(&self) -> &PuzzleSelection {
        &self.state.selection
    }

    /// For each finished puzzle, its hint count, or `None` if it is unsolved.
    pub fn results(&self) -> &[Option<u8>] {
        &self.state.results
    }

    pub fn is_finished(&self) -> bool {
        self.state.is_finished
    }

    /// Returns the position of the puzzle of `session` in the set, from 1.
    pub fn get_puzzle_number(&self, session: &Session) -> usize {
        self.state.results.len() + usize::from(!session.is_over())
    }

    pub fn handle_input(
        &mut self,
        session: &mut Session,
        input: Input,
        device: &dyn Device,
    ) -> Vec<SessionEvent> {
        if self.detect_change(device).is_some() {
            return vec![SessionEvent::Reopen];
        }
        if input.is_by_person() {
            self.synchronizer.resume_writes();
        }
        let was_over = session.is_over();
        let events = session.handle_input(input, device.get_input_context());
        if session.is_over() && !was_over {
            self.record_result(session, device);
        }
        self.save(session, device);
        events
    }

    /// Advances to the next puzzle or to the end of the set. The set must then be opened again.
    pub fn advance(&mut self, session: &Session, device: &dyn Device) {
        if self.detect_change(device).is_some() || !session.is_over() {
            return;
        }
        self.state.is_finished = self.state.results.len() >= SET_SIZE;
        if !self.state.is_finished
            && let Some((selection, next_session)) = start_puzzle(self.topic, false, device)
        {
            self.state.selection = selection;
            self.save(&next_session, device);
        } else {
            self.save(session, device);
        }
    }

    /// Returns the arrival to reopen the set with, if another tab has modified or erased it.
    pub fn detect_change(&self, device: &dyn Device) -> Option<Arrival> {
        Some(match self.synchronizer.detect_change(device)? {
            ExternalChange::Modified => Arrival::Restored,
            ExternalChange::Erased => Arrival::Erased,
        })
    }

    fn record_result(&mut self, session: &Session, device: &dyn Device) {
        let PuzzleSelection { ref puzzle, topic, ease, retry_of } = self.state.selection;
        let is_solved = session.game::<Countdown>().is_some_and(|game| {
            let answer = game.round().answer(Colour::Blue);
            matches!(answer, Some(Answer::Method(method)) if method.value() == puzzle.target())
        });
        let hints = is_solved.then_some(session.hints().taken);
        let think_tenths =
            session.log().iter().fold(0, |sum: u32, entry| sum.saturating_add(entry.think_tenths));
        let attempt = PracticeAttempt {
            timestamp: (device.get_time_ms() / 1000) as u32,
            topic,
            ease,
            hints,
            seconds: think_tenths / 10,
            retry_of,
            puzzle: (compute_credit(hints) < 0.5).then(|| puzzle.clone()),
        };
        Progress::record_attempt(attempt, device);
        self.state.results.push(hints);
    }

    fn save(&mut self, session: &Session, device: &dyn Device) {
        self.synchronizer.save_record(device, encode_set(&self.state, session));
    }
}

fn start_puzzle(
    topic: CoachTopic,
    is_first: bool,
    device: &dyn Device,
) -> Option<(PuzzleSelection, Session)> {
    let (seed, attempts) = (device.generate_seed(), Progress::load(device).history.attempts);
    let selection = select_puzzle(topic, &attempts, is_first, &mut SeededRng::new(&seed, "coach"))?;
    let (puzzle, target) = (&selection.puzzle, selection.puzzle.target());
    let deal = Deal {
        tiles: Some(puzzle.tiles().to_vec()),
        target: Some(target),
        operations: puzzle.operations(),
        junior: Deal::JUNIOR.into_iter().find(|&max_target| target <= max_target),
        ..Deal::default()
    };
    let settings = CountdownSettings {
        programme: Programme::Numbers(deal),
        opponent: Opponent::None,
        spelling: Default::default(),
    };
    let factory = SessionFactory::for_game::<Countdown>(&GameLink::new(settings).with_clock(None))?;
    Some((selection, factory.start(Purpose::Coached, &seed, device.get_input_context())))
}
