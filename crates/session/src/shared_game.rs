//! Replaying and continuing a shared game. Its link may be any game's, so this uses the registry.

use on_target_engine::letters::Dictionary;
use on_target_formats::envelope::SharedGame;
use on_target_formats::save::compute_fingerprint;

use crate::device::{Device, InputContext};
use crate::error::DictionaryNotLoaded;
use crate::free_play::{Arrival, FreePlay, StoredSession};
use crate::replay::Replay;
use crate::saved_games::format_shared_game_key;
use crate::session::{Session, SessionFactory};
use crate::state::Purpose;

impl Session {
    pub fn to_shared_game(&self) -> SharedGame {
        SharedGame::new(self.link(), self.seed(), &self.to_saved_game().log)
    }
}

impl Replay {
    pub fn from_shared_game(
        game: &SharedGame,
        dictionary: Option<&Dictionary>,
    ) -> Result<Self, DictionaryNotLoaded> {
        let seed = game.link.seed.as_deref().unwrap_or_default();
        let context = InputContext { dictionary, ..InputContext::default() };
        Self::new(Session::new(&game.link, Purpose::Practice, seed, context), &game.log, dictionary)
    }

    /// The same game, to share or to continue. `None` unless [`Self::may_explain`].
    pub fn to_shared_game(&self) -> Option<SharedGame> {
        self.may_explain().then(|| self.end().to_shared_game())
    }
}

impl FreePlay {
    /// Continues `game` after `step_count` steps. The person's own games are left unchanged.
    pub fn open_shared_game(
        game: &SharedGame,
        step_count: usize,
        arrival: Arrival,
        device: &dyn Device,
    ) -> Result<(Self, Session), DictionaryNotLoaded> {
        let (factory, context) = (SessionFactory::for_link(&game.link), device.get_input_context());
        let replay = Replay::from_shared_game(game, context.dictionary)?;
        let start = replay.get_session_at(step_count, context.dictionary).to_saved_game();
        let fingerprint = compute_fingerprint(&format!("{} {}", game.link, start.log));
        let stored = StoredSession::load(&format_shared_game_key(&fingerprint), &factory, device);
        let mut free_play = Self::new(&stored, arrival, true, device);
        let session = match stored.session.transpose()? {
            Some(session) if arrival != Arrival::Navigated => session,
            _ => factory
                .resume(Purpose::Practice, &start, context)
                .map_err(|_| DictionaryNotLoaded)?,
        };
        free_play.save_session(&session, device);
        Ok((free_play, session))
    }
}
