use std::sync::Arc;

use on_target_formats::link::GameLink;

use crate::erased_game::{ErasedGame, GameWithUi};
use crate::game::Game;
use crate::state::{Purpose, SessionState};

type CreateGame = dyn Fn(&mut SessionState) -> Box<dyn ErasedGame> + Send + Sync;

/// A link together with the code that plays it. It reaches no other game.
#[derive(Clone)]
pub struct SessionFactory {
    link: GameLink,
    create_game: Arc<CreateGame>,
}

impl SessionFactory {
    /// `None` unless `G` plays `link`.
    pub fn for_game<G: Game>(link: &GameLink) -> Option<Self> {
        let settings = link.settings().filter(|settings| G::accepts(settings))?.clone();
        let create_game = move |state: &mut SessionState| -> Box<dyn ErasedGame> {
            let settings = G::adapt_settings(G::Settings::clone(&settings), state.purpose);
            let game = G::start(&settings, &state.seed);
            state.link = state.link.with_settings(settings);
            Box::new(GameWithUi { game, ui: G::Ui::default() })
        };
        Some(Self { link: link.clone(), create_game: Arc::new(create_game) })
    }

    pub fn link(&self) -> &GameLink {
        &self.link
    }

    pub(crate) fn with_clock(&self, clock: Option<u32>) -> Self {
        Self { link: self.link.with_clock(clock), ..self.clone() }
    }

    pub(super) fn create_game(
        &self,
        purpose: Purpose,
        seed: &str,
    ) -> (SessionState, Box<dyn ErasedGame>) {
        let mut state = SessionState::new(self.link.clone(), purpose, seed);
        let game = (self.create_game)(&mut state);
        (state, game)
    }
}
