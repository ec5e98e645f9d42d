use on_target_engine::letters::Dictionary;
use on_target_engine::marks::Mark;
use on_target_formats::save::{Action, Entry, Event, GameMove, MAX_LOG_ENTRIES, split_log};

use super::analysis::GameReplay;
use super::step::{LogViolation, ReplayEvent, ReplayStep};
use crate::error::{DictionaryNotLoaded, MoveError};
use crate::game::GameView;
use crate::session::{MAX_REJECTED_LENGTH, Session};

#[derive(Clone, Debug)]
pub struct Replay {
    start: Session,
    end: Session,
    /// How many entries precede the first step. They only deal the puzzle.
    setup_entry_count: usize,
    steps: Vec<ReplayStep>,
    mark: Option<Mark>,
    violation: Option<LogViolation>,
    has_hidden_state: bool,
    /// [`reset_ui`] for this replay's game.
    reset_ui: fn(&mut Session),
}

impl Replay {
    /// Replays `log` from `start`, a session of `G` with an empty log. A marked round's log is
    /// accepted only as far as that round could have written it.
    pub(crate) fn analyse<G: GameReplay>(
        start: Session,
        log: &str,
        dictionary: Option<&Dictionary>,
    ) -> Result<Self, DictionaryNotLoaded> {
        let mut replay = Self {
            end: start.clone(),
            has_hidden_state: start.game().is_some_and(G::has_hidden_state),
            start,
            setup_entry_count: 0,
            steps: Vec::new(),
            mark: None,
            violation: None,
            reset_ui: reset_ui::<G>,
        };
        for entry in split_log(log).map(Entry::parse) {
            let is_rewind =
                matches!(entry, Some(Entry { event: Event::Action(Action::RewindTo(_)), .. }));
            if G::STOPS_AT_LATE_REWIND
                && is_rewind
                && replay.end.is_marked()
                && replay.end.has_ended()
            {
                break;
            }
            if let Err(violation) = replay.push_entry::<G>(entry, dictionary)? {
                (replay.violation, replay.mark) = (Some(violation), None);
                break;
            }
        }
        Ok(replay)
    }

    pub fn steps(&self) -> &[ReplayStep] {
        &self.steps
    }

    /// The session after the last valid entry.
    pub fn end(&self) -> &Session {
        &self.end
    }

    /// The session after `step_count` steps.
    pub fn get_session_at(&self, step_count: usize, dictionary: Option<&Dictionary>) -> Session {
        let last_step = self.steps.iter().take(step_count).next_back();
        let entry_count = last_step.map_or(self.setup_entry_count, |step| step.entry_count);
        let mut session = self.start.clone();
        for entry in &self.end.log()[..entry_count] {
            _ = session.apply_entry(entry.clone(), dictionary);
        }
        (self.reset_ui)(&mut session);
        session
    }

    /// A marked round's mark, with its hints. As in play, the first is final.
    pub fn mark(&self) -> Option<Mark> {
        self.mark
    }

    pub fn violation(&self) -> Option<LogViolation> {
        self.violation
    }

    /// The total thinking time.
    pub fn get_total_seconds(&self) -> u32 {
        let tenths: u64 = self.end.log().iter().map(|entry| u64::from(entry.think_tenths)).sum();
        u32::try_from((tenths + 5) / 10).unwrap_or(u32::MAX)
    }

    pub fn count_hints(&self) -> u8 {
        self.end.hints().taken
    }

    pub fn count_rejections(&self) -> usize {
        self.steps.iter().filter(|step| matches!(step.event, ReplayEvent::Rejected { .. })).count()
    }

    /// A round that has no mark yet must reveal nothing, since its student can open it too.
    pub fn may_explain(&self) -> bool {
        !self.end.is_marked() || self.mark.is_some()
    }

    /// Whether Results may show it. A student can open their own submission there, so an open round
    /// is withheld if its board would reveal hidden state, or a puzzle that a clock covers.
    pub fn is_visible_to_teacher(&self) -> bool {
        self.may_explain() || !self.has_hidden_state && self.end.link().clock.is_none()
    }

    /// A remark on the last of `step_count` steps. `None` if the game is not a `G`.
    pub fn get_remark<G: GameReplay>(
        &self,
        step_count: usize,
        dictionary: Option<&Dictionary>,
    ) -> Option<G::Remark> {
        let step = self.steps.get(step_count.checked_sub(1)?).filter(|_| self.may_explain())?;
        let event = step.event.downcast_ref()?;
        G::get_remark(self.get_session_at(step_count, dictionary).game()?, event)
    }

    /// `None` if no answer was better, if the game is not over, or if it is not a `G`.
    pub fn find_better_answer<G: GameReplay>(
        &self,
        dictionary: Option<&Dictionary>,
    ) -> Option<G::BetterAnswer> {
        let is_settled = self.mark.is_some() || self.end.is_over() && self.may_explain();
        let end = self.end.game().filter(|_| is_settled)?;
        G::find_better_answer(self.start.game()?, end, dictionary)
    }

    fn push_entry<G: GameReplay>(
        &mut self,
        entry: Option<Entry>,
        dictionary: Option<&Dictionary>,
    ) -> Result<Result<(), LogViolation>, DictionaryNotLoaded> {
        let session = &mut self.end;
        let entry = entry.filter(|_| session.log().len() < MAX_LOG_ENTRIES);
        let (Some(entry), Some(view)) = (entry, session.game::<G>()) else {
            return Ok(Err(LogViolation::IllegalEntry));
        };
        if session.is_marked()
            && let Err(violation) = check_marked_event(view, &entry.event)
        {
            return Ok(Err(violation));
        }
        let turn = session.get_turn();
        let seat = entry.decode_move().map_or(turn, |game_move| G::get_move_seat(&game_move, turn));
        let event = describe_event(session, view, &entry.event, dictionary);
        let seconds = entry.think_tenths.saturating_add(5) / 10;
        match session.apply_entry(entry, dictionary) {
            Ok(_) => reset_ui::<G>(session),
            Err(MoveError::DictionaryNotLoaded) => return Err(DictionaryNotLoaded),
            Err(_) => return Ok(Err(LogViolation::IllegalEntry)),
        }
        let entry_count = session.log().len();
        match (event, self.steps.last_mut()) {
            (Some(event), _) => self.steps.push(ReplayStep { event, seat, seconds, entry_count }),
            (None, Some(step)) => step.entry_count = entry_count,
            (None, None) => self.setup_entry_count = entry_count,
        }
        if session.is_marked() && self.mark.is_none() {
            self.mark = session.compute_mark(dictionary);
        }
        // A log converted from a summary has its hint count only after its moves.
        self.mark = self.mark.map(|mark| mark.with_hints(session.hints().taken.max(mark.hints)));
        Ok(Ok(()))
    }
}

/// Gives `session` the UI state that its last entry implies.
fn reset_ui<G: GameReplay>(session: &mut Session) {
    let get_ui = || G::get_ui_after_move(session.game()?, &session.log().last()?.decode_move()?);
    session.load_ui(&get_ui().unwrap_or_default());
}

fn check_marked_event<G: GameReplay>(view: GameView<G>, event: &Event) -> Result<(), LogViolation> {
    match event {
        Event::Action(Action::Move(token)) => {
            G::check_marked_move(view, &G::Move::decode(token).ok_or(LogViolation::IllegalEntry)?)
        }
        Event::Action(Action::RewindTo(_)) if G::may_rewind(view) => Ok(()),
        Event::Action(Action::RewindTo(_)) | Event::ClockReset => Err(LogViolation::IllegalEntry),
        Event::Action(Action::Rejected(_) | Action::Hint(_) | Action::Pause | Action::Resume)
        | Event::Summary { .. } => Ok(()),
    }
}

/// `session` and `view` are before the event.
fn describe_event<G: GameReplay>(
    session: &Session,
    view: GameView<G>,
    event: &Event,
    dictionary: Option<&Dictionary>,
) -> Option<ReplayEvent> {
    let Event::Action(action) = event else { return None };
    Some(match action {
        Action::Move(token) => G::describe_move(view, &G::Move::decode(token)?, dictionary)?,
        Action::Rejected(text) => {
            let rejection = G::revalidate_answer(view, text, dictionary);
            // Blocked or truncated text would give a different error from the original.
            let is_complete = (1..MAX_REJECTED_LENGTH).contains(&text.chars().count());
            let error = rejection.error.filter(|_| is_complete);
            let is_shown = rejection.is_typed && !session.is_blocked_text(text, error.as_ref());
            ReplayEvent::Rejected {
                text: if is_shown { text.clone() } else { String::new() },
                error,
            }
        }
        Action::RewindTo(_) => ReplayEvent::Undone,
        Action::Hint(_) => ReplayEvent::Hint,
        Action::Pause => ReplayEvent::Paused,
        Action::Resume => ReplayEvent::Resumed,
    })
}
