//! The reactive state of the session on screen. Every input goes through
//! [`SessionHandle::send_input`], which performs the side effects for all games.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_formats::link::GameLink;
use on_target_formats::save::Panel;
use on_target_session::{
    Clock, FreePlay, Game, GameView, Input, MoveError, Session, SessionEvent, UiInput,
};

use crate::components::control_flow::Remounter;
use crate::components::dialog::use_dialog;
use crate::platform::device::{BrowserDevice, use_device};
use crate::platform::events::set_timeout;
use crate::platform::focus::{FocusManager, use_focus_manager};
use crate::platform::navigation::{Navigator, use_navigator};
use crate::platform::word_list::use_word_list;

pub type InputHandler = Arc<dyn Fn(&mut Session, Input) -> Vec<SessionEvent> + Send + Sync>;
type EventListener = Arc<dyn Fn(&SessionEvent) + Send + Sync>;

/// What opened a session, and stores it.
#[derive(Clone)]
pub enum SessionOwner {
    FreePlay(StoredValue<FreePlay>),
    /// The session is one of a sequence, such as the rounds of an activity.
    Sequence(Arc<Sequence>),
    /// The session is a step of a replay, and ignores input.
    Replay,
}

pub struct Sequence {
    pub handle_input: InputHandler,
    /// The screen's heading.
    pub title: String,
    /// Such as "Round 2 of 5".
    pub progress: String,
    /// What follows `progress` in the header. The default is the game's title.
    pub topic: Option<&'static str>,
    pub shows_hint_costs: bool,
    /// The header's content before the heading.
    pub leading: ViewFn,
    /// More tools for the header.
    pub tools: ViewFn,
    /// More content for the game's side panel.
    pub side_content: ViewFn,
    /// What leads to the next session once this one is over.
    pub next_step: ViewFn,
}

/// The parts of a session that change with a move, and not with typing or the clock.
#[derive(PartialEq)]
struct Revision {
    seed: String,
    log_length: usize,
    panel: Panel,
    is_hint_closed: bool,
    has_pending_moves: bool,
    error: Option<MoveError>,
}

#[derive(Clone, Copy)]
pub struct SessionHandle {
    session: RwSignal<Arc<Session>>,
    revision: Memo<Revision>,
    /// The content of the entry.
    pub text: Memo<String>,
    pub clock: Memo<Option<Clock>>,
    /// The text of the error on screen, which is empty if there is none.
    pub error_message: RwSignal<String>,
    connections: StoredValue<Connections>,
}

/// What a session's inputs and events are passed to.
#[derive(Clone)]
struct Connections {
    owner: SessionOwner,
    event_listener: Option<EventListener>,
    /// Replaces this session's screen with one that its owner opens anew.
    remounter: Remounter,
    has_navigated: bool,
    device: BrowserDevice,
    navigator: Navigator,
    focus_manager: FocusManager,
}

/// Returns the session of the enclosing [`SessionProvider`].
pub fn use_session() -> SessionHandle {
    expect_context()
}

/// Provides `session` as context to `children`, and sends it the inputs that no user does: its
/// timers, the word list, and the dialogs that cover it. It must be mounted only once the game's
/// screen has loaded.
#[component]
pub fn SessionProvider(session: SessionHandle, children: Children) -> impl IntoView {
    let (dialog, word_list) = (use_dialog(), use_word_list());
    provide_context(session);
    let content = children();
    Effect::new(move || session.send_input(UiInput::SetCovered(dialog.is_open())));
    Effect::new(move || {
        if word_list.get_dictionary().is_some() {
            session.send_input(Input::DictionaryLoaded);
        }
    });
    Effect::new(move || {
        let timer = session.session.read().get_next_timer(word_list.get_dictionary_untracked());
        if let Some((timer, delay_ms)) = timer {
            set_timeout(delay_ms, move || session.send_input(timer));
        }
    });
    content
}

impl SessionHandle {
    pub fn new(session: Session, owner: SessionOwner, remounter: Remounter) -> Self {
        let session = RwSignal::new(Arc::new(session));
        Self {
            session,
            revision: Memo::new(move |_| create_revision(&session.read())),
            text: Memo::new(move |_| session.read().ui().text.clone()),
            clock: Memo::new(move |_| session.read().get_clock()),
            error_message: RwSignal::default(),
            connections: StoredValue::new(Connections {
                owner,
                event_listener: None,
                remounter,
                has_navigated: false,
                device: use_device(),
                navigator: use_navigator(),
                focus_manager: use_focus_manager(),
            }),
        }
    }

    /// Wraps a step of a replay, so that a game's text functions can read it.
    pub fn for_replay(session: &Session) -> Self {
        Self::new(session.clone(), SessionOwner::Replay, Remounter::default())
    }

    /// Returns the session. It tracks moves, hints, panels and errors, but not typing, the clock or
    /// the game's own UI state.
    pub fn get_session(self) -> Arc<Session> {
        // `track` alone never evaluates a memo, and an unevaluated memo has no sources.
        self.revision.with(|_| ());
        self.session.get_untracked()
    }

    /// As [`Self::get_session`], and also tracks typing.
    pub fn get_session_with_text(self) -> Arc<Session> {
        self.text.with(|_| ());
        self.get_session()
    }

    /// Calls `read` with the game of type `G`, tracking as [`Self::get_session`] does.
    ///
    /// # Panics
    ///
    /// If the session's game is not a `G`.
    pub fn with_game<G: Game, T>(self, read: impl FnOnce(GameView<G>) -> T) -> T {
        read(self.get_session().game().expect("a game's screen is given only that game"))
    }

    /// Returns a memo of the engine's game, which changes only with a move.
    pub fn create_position_memo<G: Game>(self) -> Memo<Arc<G::Position>> {
        Memo::new(move |_| self.with_game::<G, _>(|game| Arc::new(game.position().clone())))
    }

    /// Returns a memo of `select`, which is evaluated after every input of any kind.
    pub fn create_selector<T: PartialEq + Send + Sync + 'static>(
        self,
        select: impl Fn(&Session) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| select(&self.session.read()))
    }

    pub fn get_owner(self) -> SessionOwner {
        self.connections.read_value().owner.clone()
    }

    pub fn get_sequence(self) -> Option<Arc<Sequence>> {
        let SessionOwner::Sequence(sequence) = self.get_owner() else { return None };
        Some(sequence)
    }

    pub fn is_clock_expired(self) -> bool {
        self.clock.get().is_some_and(Clock::is_expired)
    }

    /// Sets the one function that narrates this session's events.
    pub fn set_event_listener(self, listener: impl Fn(&SessionEvent) + Send + Sync + 'static) {
        self.connections.write_value().event_listener = Some(Arc::new(listener));
    }

    pub fn send_input(self, input: impl Into<Input>) {
        self.dispatch_input(input.into());
    }

    /// Applies a request that only free play supports, such as a restart. Otherwise it does nothing.
    pub fn update_free_play(
        self,
        request: &dyn Fn(&mut FreePlay, &mut Session, &BrowserDevice) -> Option<SessionEvent>,
    ) {
        let Connections { owner, device, .. } = self.connections.get_value();
        if let SessionOwner::FreePlay(free_play) = owner {
            self.update_session(&|session| {
                Vec::from_iter(request(&mut free_play.write_value(), session, &device))
            });
        }
    }

    /// In free play, continues with the settings of `link`.
    pub fn change_settings(self, link: GameLink) {
        self.update_free_play(&|free_play, session, device| {
            Some(free_play.change_settings(session, link.clone(), device))
        });
    }

    pub fn clear_error_message(self) {
        if !self.error_message.read_untracked().is_empty() {
            self.error_message.set(String::new());
        }
    }

    fn dispatch_input(self, input: Input) {
        // An error remains until the student starts another answer.
        if matches!(&input, Input::Ui(UiInput::SetText(text)) if !text.is_empty()) {
            self.clear_error_message();
        }
        let Connections { owner, device, .. } = self.connections.get_value();
        self.update_session(&|session| match &owner {
            SessionOwner::FreePlay(free_play) => {
                free_play.write_value().handle_input(session, input.clone(), &device)
            }
            SessionOwner::Sequence(sequence) => (sequence.handle_input)(session, input.clone()),
            SessionOwner::Replay => Vec::new(),
        });
    }

    fn update_session(self, update: &dyn Fn(&mut Session) -> Vec<SessionEvent>) {
        // A screen that is about to be replaced must not write its stale session.
        if self.connections.with_value(|it| it.remounter.is_pending() || it.has_navigated) {
            return;
        }
        untrack(|| {
            let events = update(Arc::make_mut(&mut self.session.write()));
            self.handle_events(&events);
        });
    }

    fn handle_events(self, events: &[SessionEvent]) {
        let Connections { event_listener, remounter, navigator, focus_manager, .. } =
            self.connections.get_value();
        if events.iter().any(|it| matches!(it, SessionEvent::Moved { is_new_phase: true, .. })) {
            focus_manager.suspend_game_focus();
        }
        for event in events {
            match event {
                SessionEvent::Reopen => return remounter.request_remount(),
                SessionEvent::Navigate(link) => {
                    self.connections.write_value().has_navigated = true;
                    return navigator.open_route(&link.to_string());
                }
                SessionEvent::Moved { .. }
                | SessionEvent::Rewound
                | SessionEvent::HintOpened
                | SessionEvent::TextEdited => self.clear_error_message(),
                SessionEvent::Rejected(_) | SessionEvent::PanelShown(_) => {}
            }
            event_listener.as_ref().inspect(|listener| listener(event));
        }
    }
}

fn create_revision(session: &Session) -> Revision {
    Revision {
        seed: session.seed().into(),
        log_length: session.log().len(),
        panel: session.ui().panel,
        is_hint_closed: session.ui().is_hint_closed,
        has_pending_moves: session.ui().has_pending_moves(),
        error: session.ui().error.clone(),
    }
}
