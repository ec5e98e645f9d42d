//! The trait that each game implements in the app.

use leptos::prelude::*;
use on_target_engine::letters::Dictionary;
use on_target_formats::link::{GameLink, GameSettings, LinkError};
use on_target_session::Session;
use on_target_session::replay::{Replay, ReplayStep};

use super::home::HomeEntry;
use super::replay_cursor::ReplayCursor;
use super::route::RouteRequest;
use super::session::SessionHandle;
use super::settings::SettingsPurpose;
use crate::i18n::Message;
use crate::i18n::link_errors::SettingNames;

/// A game's screens and text. The registry dispatches statically, so each function is linked only
/// into the chunks that call it.
pub trait GamePresenter {
    type Settings: GameSettings;

    // These four are in the first download. They must reach the game's other code only through a
    // lazy chunk, and use only the messages of the first download.

    const HOME_ENTRY: HomeEntry;

    /// The paths of the game's pages that are not links to a game, such as a menu.
    const PAGE_PATHS: &[&str] = &[];

    /// Renders the screen for a path of [`GameSettings::PATHS`] or [`Self::PAGE_PATHS`].
    fn render_route(request: RouteRequest) -> AnyView;

    /// Returns the name of the daily puzzle that has `path`.
    fn get_daily_name(_path: &str) -> &'static str {
        Self::HOME_ENTRY.name.get_text()
    }

    /// The game's paragraph on the About page.
    const ABOUT_TEXT: Message;

    /// Renders a session that an activity or a replay has opened, from the game's lazy chunks.
    fn render_session(session: SessionHandle) -> AnyView;

    /// Downloads what [`Self::render_session`] needs for `link`. A failure is reported later, by
    /// that function.
    async fn preload_chunks(link: &GameLink);

    fn describe_link(link: &GameLink) -> GameDescription;

    /// Renders the body of the settings dialog, from a lazy chunk.
    fn render_settings(link: GameLink, purpose: SettingsPurpose) -> AnyView;

    /// Formats `error` if it has this game's own problem type.
    fn format_link_problem(_error: &LinkError, _names: &SettingNames) -> Option<String> {
        None
    }

    /// The rounds that the activity editor offers to add.
    const ROUND_TEMPLATES: &[RoundTemplate] = &[];

    /// Formats a puzzle that `link` spells out. The editor shows it in place of the summary, which
    /// would not distinguish two such rounds.
    fn format_given_puzzle(_link: &GameLink) -> Option<String> {
        None
    }

    /// Formats the editor's warning about a round that is valid, but probably a mistake.
    fn format_round_warning(_link: &GameLink) -> Option<String> {
        None
    }

    // The rest present a replay. Each `session` is as its step left it.

    fn render_replay_board(cursor: ReplayCursor) -> AnyView;

    /// Formats a step that has one of this game's own events.
    fn format_game_step(step: &ReplayStep, session: &Session) -> String;

    /// Returns whether the text of `step` is prefixed with the name of its seat.
    fn shows_step_seat(_step: &ReplayStep, _session: &Session) -> bool {
        false
    }

    /// Formats what the player was told at `step`, such as a hint or one of the game's own errors.
    fn format_step_feedback(_step: &ReplayStep, _session: &Session) -> Option<String> {
        None
    }

    /// Formats the analysis of the last of `step_count` steps.
    fn format_remark(
        _replay: &Replay,
        _step_count: usize,
        _dictionary: Option<&Dictionary>,
    ) -> Option<String> {
        None
    }

    fn describe_better_answer(
        _replay: &Replay,
        _dictionary: Option<&Dictionary>,
    ) -> Option<BetterAnswerText> {
        None
    }

    fn summarize_round(_session: &Session) -> RoundSummary {
        RoundSummary::default()
    }
}

pub struct GameDescription {
    pub name: String,
    /// The settings in a few words.
    pub summary: String,
}

#[derive(Clone, Copy)]
pub struct RoundTemplate {
    /// The label of the button that adds it.
    pub label: Message,
    /// A link to the game, without a seed.
    pub route: &'static str,
}

pub struct BetterAnswerText {
    pub sentence: String,
    /// A shorter form for use beside the label "Better", if there is one.
    pub brief: Option<String>,
}

#[derive(Default)]
pub struct RoundSummary {
    /// What was dealt, if the round's settings do not state it.
    pub puzzle: Option<String>,
    /// The student's answer.
    pub answer: Option<String>,
    /// Whether the puzzle and a better answer are English letters, which must not be translated.
    pub is_puzzle_verbatim: bool,
    pub is_answer_verbatim: bool,
}
