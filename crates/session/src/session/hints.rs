//! Which hint comes next, and what it costs.

use on_target_engine::letters::Dictionary;
use on_target_formats::save::Panel;

use super::model::Session;
use crate::erased_game::Scope;
use crate::event::SessionEvent;

/// What the hint button would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintOffer {
    Unavailable,
    Free,
    /// It costs a share of the round's mark.
    Priced,
}

impl Session {
    /// The stage that is visible, or 0 if none is.
    pub fn get_hint_stage(&self) -> u8 {
        if self.link().hints && !self.ui.is_hint_closed { self.hints().stage } else { 0 }
    }

    pub fn get_hint_offer(&self, dictionary: Option<&Dictionary>) -> HintOffer {
        let stage_count = self.count_hint_stages(self.scope(), dictionary);
        if stage_count > 0 && self.has_closed_hint() {
            HintOffer::Free
        } else if !self.has_next_stage(&self.game.get_hint_subject(self.scope()), stage_count) {
            HintOffer::Unavailable
        } else if self.is_marked() {
            HintOffer::Priced
        } else {
            HintOffer::Free
        }
    }

    pub(super) fn may_open_hint(
        &self,
        subject: &str,
        scope: Scope,
        dictionary: Option<&Dictionary>,
    ) -> bool {
        scope.ui.panel == Panel::Game
            && self.has_next_stage(subject, self.count_hint_stages(scope, dictionary))
    }

    /// Whether the latest hint is closed, and the text box has not changed its subject since.
    pub(super) fn has_closed_hint(&self) -> bool {
        self.ui.is_hint_closed
            && self.hints().stage > 0
            && self.game.get_hint_subject(self.scope()) == self.state.hint_subject
    }

    pub(super) fn reopen_hint(&mut self, dictionary: Option<&Dictionary>) -> Option<SessionEvent> {
        if self.ui.panel != Panel::Game || self.count_hint_stages(self.scope(), dictionary) == 0 {
            return None;
        }
        (self.ui.is_hint_closed, self.ui.error) = (false, None);
        Some(SessionEvent::HintOpened)
    }

    fn has_next_stage(&self, subject: &str, stage_count: u8) -> bool {
        stage_count > 0 && (self.hints().stage < stage_count || subject != self.state.hint_subject)
    }

    fn count_hint_stages(&self, scope: Scope, dictionary: Option<&Dictionary>) -> u8 {
        let has_hints = self.link().hints && !self.is_over();
        if has_hints { self.game.count_hint_stages(scope, dictionary) } else { 0 }
    }
}
