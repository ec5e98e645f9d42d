use leptos::prelude::*;
use on_target_engine::letters::Dictionary;
use on_target_formats::games::race::RaceSettings;
use on_target_formats::link::{GameLink, LinkError};
use on_target_session::Session;
use on_target_session::games::race::{Race, RaceTask};
use on_target_session::replay::{Replay, ReplayStep};

use super::map_link::MAP_PATH;
use super::{home, link_errors, replay, routes, settings, tasks, wording};
use crate::i18n::Message;
use crate::i18n::link_errors::SettingNames;
use crate::play::home::HomeEntry;
use crate::play::presenter::{
    BetterAnswerText, GameDescription, GamePresenter, RoundSummary, RoundTemplate,
};
use crate::play::replay_cursor::ReplayCursor;
use crate::play::route::RouteRequest;
use crate::play::session::SessionHandle;
use crate::play::settings::SettingsPurpose;

/// Presents both the race and the tasks about races.
pub struct RacePresenter;

impl GamePresenter for RacePresenter {
    type Settings = RaceSettings;

    const HOME_ENTRY: HomeEntry = home::HOME_ENTRY;
    const PAGE_PATHS: &[&str] = &[MAP_PATH];
    const ABOUT_TEXT: Message = message!(about_race);
    const ROUND_TEMPLATES: &[RoundTemplate] =
        &[RoundTemplate { label: message!(teach_add_race), route: "race" }];

    fn render_route(request: RouteRequest) -> AnyView {
        routes::render_route(request)
    }

    fn get_daily_name(_path: &str) -> &'static str {
        t!(race)
    }

    fn render_session(session: SessionHandle) -> AnyView {
        routes::render_session(session)
    }

    async fn preload_chunks(link: &GameLink) {
        if let Some(chunk) = routes::find_screen_chunk(link) {
            _ = chunk.load().await;
        }
    }

    fn describe_link(link: &GameLink) -> GameDescription {
        wording::describe_link(link)
    }

    fn render_settings(link: GameLink, purpose: SettingsPurpose) -> AnyView {
        settings::render_settings(link, purpose)
    }

    fn format_link_problem(error: &LinkError, names: &SettingNames) -> Option<String> {
        link_errors::format_link_problem(error, names)
    }

    fn render_replay_board(cursor: ReplayCursor) -> AnyView {
        if is_task(cursor.get_replay().end()) {
            view! { <tasks::replay::TaskReplayBoard cursor /> }.into_any()
        } else {
            view! { <replay::RaceReplayBoard cursor /> }.into_any()
        }
    }

    fn format_game_step(step: &ReplayStep, session: &Session) -> String {
        let text = replay::format_step(step, session);
        text.or_else(|| tasks::replay::format_step(step, session)).unwrap_or_default()
    }

    fn shows_step_seat(step: &ReplayStep, session: &Session) -> bool {
        replay::shows_step_seat(step, session)
    }

    fn format_step_feedback(step: &ReplayStep, session: &Session) -> Option<String> {
        if is_task(session) {
            tasks::replay::format_feedback(step, session)
        } else {
            replay::format_feedback(step, session)
        }
    }

    fn format_remark(
        replay: &Replay,
        step_count: usize,
        dictionary: Option<&Dictionary>,
    ) -> Option<String> {
        replay.get_remark::<Race>(step_count, dictionary).map(replay::format_slip)
    }

    fn describe_better_answer(
        replay: &Replay,
        dictionary: Option<&Dictionary>,
    ) -> Option<BetterAnswerText> {
        let sentence = if is_task(replay.end()) {
            tasks::replay::format_better_answer(replay.find_better_answer::<RaceTask>(dictionary)?)
        } else {
            replay::format_better_answer(replay.find_better_answer::<Race>(dictionary)?)
        };
        Some(BetterAnswerText { sentence, brief: None })
    }

    fn summarize_round(session: &Session) -> RoundSummary {
        let (puzzle, answer) = match session.game::<RaceTask>().map(|game| game.position()) {
            Some(task) => (tasks::replay::format_puzzle(task), tasks::replay::format_answer(task)),
            None => (None, replay::format_answer(session)),
        };
        RoundSummary { puzzle, answer, ..RoundSummary::default() }
    }
}

fn is_task(session: &Session) -> bool {
    session.game::<RaceTask>().is_some()
}
