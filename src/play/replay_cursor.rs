use std::sync::Arc;

use leptos::prelude::*;
use on_target_engine::letters::Dictionary;
use on_target_session::Session;
use on_target_session::replay::Replay;

use crate::platform::word_list::{WordList, use_word_list};

/// A replay, and the step of it that is on screen.
#[derive(Clone, Copy)]
pub struct ReplayCursor {
    replay: StoredValue<Arc<Replay>>,
    /// How many steps have been applied, and the session after them.
    position: RwSignal<(usize, Arc<Session>)>,
    word_list: WordList,
}

impl ReplayCursor {
    /// It starts at the end, where the board shows the whole game.
    pub fn new(replay: Arc<Replay>) -> Self {
        let position = RwSignal::new((replay.steps().len(), Arc::new(replay.end().clone())));
        Self { replay: StoredValue::new(replay), position, word_list: use_word_list() }
    }

    pub fn get_replay(self) -> Arc<Replay> {
        self.replay.get_value()
    }

    pub fn get_step_count(self) -> usize {
        self.position.read().0
    }

    pub fn is_at_end(self) -> bool {
        self.get_step_count() == self.get_replay().steps().len()
    }

    pub fn get_session(self) -> Arc<Session> {
        self.position.read().1.clone()
    }

    pub fn get_dictionary(self) -> Option<&'static Dictionary> {
        self.word_list.get_dictionary_untracked()
    }

    pub fn set_step_count(self, step_count: usize) {
        let session = self.get_replay().get_session_at(step_count, self.get_dictionary());
        self.position.set((step_count, Arc::new(session)));
    }
}
