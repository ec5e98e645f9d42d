//! A game opened by its own link: resumed, saved after every input, and counted when it ends.
//! Nothing here reaches any game but the one that it is given.

use on_target_formats::daily::DailyOutcome;
use on_target_formats::link::{GameLink, Query, derive_next_seed};
use on_target_formats::migrations::parse_win_counts;
use on_target_formats::save::{Action, Event, Panel, SavedGame};

use crate::daily::record_daily_outcome;
use crate::device::Device;
use crate::error::{DictionaryNotLoaded, ResumeError};
use crate::event::SessionEvent;
use crate::input::{Input, UiInput};
use crate::records::RecordSlot;
use crate::saved_games::{UNDER_WAY_FIELD, find_link_with_same_puzzle, format_game_key};
use crate::session::{Session, SessionFactory};
use crate::state::Purpose;
use crate::synchronizer::{ExternalChange, RecordSynchronizer};

pub struct FreePlay {
    synchronizer: RecordSynchronizer,
    next_arrival: Arrival,
    /// It continues someone's shared game, so it earns nothing here.
    is_shared: bool,
}

/// How a person has arrived at a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// By following it, which replaces a finished game with a new one.
    Navigated,
    /// By reloading, Back or Forward, which shows whatever was there.
    Restored,
    /// Its record was erased while it was open.
    Erased,
}

/// The result of looking up a game's record.
pub(crate) struct StoredSession {
    slot: RecordSlot,
    fields: Option<Query>,
    pub session: Option<Result<Session, DictionaryNotLoaded>>,
}

impl StoredSession {
    /// Resumes the record under `key` with the link of `factory`.
    pub fn load(key: &str, factory: &SessionFactory, device: &dyn Device) -> Self {
        let mut session = None;
        let (slot, fields) = RecordSlot::open(device, key, &mut |fields| {
            let saved = SavedGame::parse(fields).filter(|_| parse_win_counts(fields).is_some());
            session = saved.and_then(|saved| {
                match factory.resume(Purpose::Practice, &saved, device.get_input_context()) {
                    Ok(session) => Some(Ok(session)),
                    Err(ResumeError::DictionaryNotLoaded) => Some(Err(DictionaryNotLoaded)),
                    Err(ResumeError::IllegalMove) => None,
                }
            });
            session.is_some()
        });
        Self { slot, fields, session }
    }
}

impl FreePlay {
    /// # Errors
    ///
    /// If the saved game contains a word, and the word list has not loaded.
    pub fn open(
        factory: &SessionFactory,
        arrival: Arrival,
        device: &dyn Device,
    ) -> Result<(Self, Session), DictionaryNotLoaded> {
        let (link, context) = (factory.link(), device.get_input_context());
        let is_daily = link.get_daily_date().is_some();
        let mut stored = StoredSession::load(&format_game_key(link), factory, device);
        let mut free_play = Self::new(&stored, arrival, false, device);
        // The home screen's link to a daily puzzle has no clock, though one may have been turned on.
        if is_daily
            && stored.session.is_none()
            && let Some(other) = find_link_with_same_puzzle(link, device)
        {
            stored = StoredSession::load(&format_game_key(&other), factory, device);
        }
        let Some(mut session) = stored.session.transpose()? else {
            let session = start_session(factory, device);
            free_play.save_session(&session, device);
            return Ok((free_play, session));
        };
        // Otherwise opening writes nothing, since another tab may have moves in a pending write.
        let summary = stored.fields.filter(|fields| fields.get("log").is_none());
        if let Some(wins) = summary.as_ref().and_then(parse_win_counts)
            && session.erased_game().import_win_counts(session.scope(), wins, device)
        {
            free_play.save_session(&session, device);
        }
        if arrival == Arrival::Navigated && session.is_over() && !is_daily {
            session = prepare_rematch(start_session(factory, device), &session);
            free_play.save_session(&session, device);
        } else if arrival == Arrival::Navigated && session.ui().panel != Panel::FinalScores {
            session.handle_input(UiInput::ShowPanel(Panel::Game).into(), context);
        }
        Ok((free_play, session))
    }

    pub(crate) fn new(
        stored: &StoredSession,
        arrival: Arrival,
        is_shared: bool,
        device: &dyn Device,
    ) -> Self {
        let (slot, fields) = (stored.slot.clone(), stored.fields.clone());
        let synchronizer =
            RecordSynchronizer::new(slot, fields, arrival == Arrival::Erased, device);
        Self { synchronizer, next_arrival: Arrival::Restored, is_shared }
    }

    /// How to open the link after [`SessionEvent::Reopen`].
    pub fn next_arrival(&self) -> Arrival {
        self.next_arrival
    }

    pub fn handle_input(
        &mut self,
        session: &mut Session,
        input: Input,
        device: &dyn Device,
    ) -> Vec<SessionEvent> {
        if let Some(event) = self.synchronize(device) {
            return vec![event];
        }
        if input.is_by_person() {
            self.synchronizer.resume_writes();
        }
        let (was_over, had_ended) = (session.is_over(), session.has_ended());
        let events = session.handle_input(input, device.get_input_context());
        self.save_session(session, device);
        if self.is_shared {
            return events;
        }
        let (game, scope) = (session.erased_game(), session.scope());
        if events.iter().any(|event| matches!(event, SessionEvent::PanelShown(_))) {
            game.record_panel(scope, device);
        }
        if session.is_over()
            && !was_over
            && !self.synchronizer.is_suspended()
            && let Some(outcome) = game.record_result(scope, !had_ended, device)
        {
            record_daily_outcome(session.state(), outcome, device);
        }
        events
    }

    /// Detects another tab's changes, so that this one never overwrites its moves.
    pub fn synchronize(&mut self, device: &dyn Device) -> Option<SessionEvent> {
        self.next_arrival = match self.synchronizer.detect_change(device)? {
            ExternalChange::Modified => Arrival::Restored,
            ExternalChange::Erased => Arrival::Erased,
        };
        Some(SessionEvent::Reopen)
    }

    /// Starts the next game of this kind. A link that fixes its puzzle must always open that
    /// puzzle, so the next one gets its own link.
    pub fn play_again(&mut self, session: &mut Session, device: &dyn Device) -> SessionEvent {
        let (link, game) = (session.link(), session.erased_game());
        if !game.has_rematch() || self.is_shared || link.get_daily_date().is_some() {
            let next_link = link.with_seed(link.seed.as_deref().map(derive_next_seed));
            return SessionEvent::Navigate(game.adapt_next_link(next_link));
        }
        let seed = derive_next_seed(session.seed());
        let next = session.factory().start(Purpose::Practice, &seed, device.get_input_context());
        *session = prepare_rematch(next, session);
        self.synchronizer.resume_writes();
        self.save_session(session, device);
        SessionEvent::Rewound
    }

    /// Starts from the beginning, with the same puzzle if the link fixes one.
    pub fn restart(&mut self, session: &Session, device: &dyn Device) -> SessionEvent {
        self.synchronizer.resume_writes();
        // The first attempt at a daily puzzle is its result, even if it is left unfinished.
        if (session.is_under_way() || session.hints().taken > 0) && !self.is_shared {
            record_daily_outcome(session.state(), DailyOutcome::Abandoned, device);
        }
        self.save_session(&start_session(session.factory(), device), device);
        self.next_arrival = Arrival::Restored;
        SessionEvent::Reopen
    }

    /// Different rules are another game, which resumes if it is under way. A new clock alone moves
    /// this game to the new link, unless a game is under way there: then that one resumes.
    pub fn change_settings(
        &mut self,
        session: &Session,
        link: GameLink,
        device: &dyn Device,
    ) -> SessionEvent {
        let current = session.link();
        if !link.has_same_rules(current) || link.clock == current.clock || self.is_shared {
            return SessionEvent::Navigate(link);
        }
        let factory = session.factory().with_clock(link.clock);
        let stored = StoredSession::load(&format_game_key(factory.link()), &factory, device);
        if stored.fields.is_none_or(|fields| fields.get(UNDER_WAY_FIELD).is_none()) {
            let (mut moved, context) = (session.clone(), device.get_input_context());
            _ = moved.append_event(Event::ClockReset, context.dictionary);
            moved.compact_log(context);
            stored.slot.write(device, create_fields(&moved));
            self.synchronizer.remove_record(device);
        }
        SessionEvent::Navigate(factory.link().clone())
    }

    pub(crate) fn save_session(&mut self, session: &Session, device: &dyn Device) {
        self.synchronizer.save_record(device, create_fields(session));
    }
}

fn start_session(factory: &SessionFactory, device: &dyn Device) -> Session {
    let seed = factory.link().seed.clone().unwrap_or_else(|| device.generate_seed());
    factory.start(Purpose::Practice, &seed, device.get_input_context())
}

fn prepare_rematch(mut next: Session, previous: &Session) -> Session {
    if let Some(token) = previous.erased_game().get_rematch_move() {
        _ = next.append_event(Event::Action(Action::Move(token)), None);
    }
    next
}

fn create_fields(session: &Session) -> Query {
    let mut fields = session.to_saved_game().to_fields();
    fields.push(UNDER_WAY_FIELD, if session.is_under_way() { "yes" } else { "" });
    fields
}
