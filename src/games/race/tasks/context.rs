//! The state that a task's components share.

use std::sync::Arc;

use leptos::prelude::*;
use on_target_engine::race::{Game, Task};
use on_target_formats::games::race::TaskMove;
use on_target_session::games::race::RaceTask;

use crate::games::race::context::RaceContext;
use crate::play::session::SessionHandle;

#[derive(Clone, Copy)]
pub struct TaskContext {
    /// The link's race at its starting position, which never changes.
    pub race: RaceContext,
    task: Memo<Arc<Task>>,
}

pub fn use_task() -> TaskContext {
    expect_context()
}

impl TaskContext {
    /// The game of `session` must be a [`RaceTask`].
    pub fn from_session(session: SessionHandle) -> Self {
        let settings = session.with_game::<RaceTask, _>(|game| *game.settings());
        let position =
            Memo::new(move |_| Arc::new(Game::new(settings.rules, settings.get_viewer())));
        let race = RaceContext::new(session, settings, position);
        Self { race, task: session.create_position_memo::<RaceTask>() }
    }

    /// Provides this and its `RaceContext` as context.
    pub fn provide_contexts(self) {
        provide_context(self);
        provide_context(self.race);
    }

    pub fn get_task(self) -> Arc<Task> {
        self.task.get()
    }

    pub fn is_over(self) -> bool {
        self.get_task().is_over()
    }

    pub fn is_awaiting_answer(self) -> bool {
        self.race.session().with_game::<RaceTask, _>(|game| game.is_awaiting_answer())
    }

    pub fn get_hint_stage(self) -> u8 {
        self.race.session().get_session().get_hint_stage()
    }

    pub fn play_move(self, task_move: TaskMove) {
        self.race.session().send_input(task_move);
    }
}
