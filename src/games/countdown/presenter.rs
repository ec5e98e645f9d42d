//! Countdown's entry in the registry, and its lazy chunks.

use leptos::prelude::*;
use on_target_engine::countdown::Opponent;
use on_target_engine::letters::{Dictionary, WORDS_FILE};
use on_target_formats::games::countdown::CountdownSettings;
use on_target_formats::link::{GameLink, LinkError};
use on_target_session::Session;
use on_target_session::games::countdown::{Countdown, UnreachableGoal};
use on_target_session::replay::{Replay, ReplayStep};

use super::menu::CountdownMenu;
use super::replay::{self, ReplayStage};
use super::{
    board, coach, home, link_problems, round_editing, screen, settings, solver, wording,
    young_screen,
};
use crate::components::lazy::Lazy;
use crate::i18n::Message;
use crate::i18n::link_errors::SettingNames;
use crate::platform::chunks::lazy_chunk;
use crate::platform::loader::fetch_text;
use crate::play::free_play::render_free_play;
use crate::play::home::HomeEntry;
use crate::play::presenter::{
    BetterAnswerText, GameDescription, GamePresenter, RoundSummary, RoundTemplate,
};
use crate::play::replay_cursor::ReplayCursor;
use crate::play::route::{RouteHandler, RouteRequest, render_lazy_route};
use crate::play::session::SessionHandle;
use crate::play::settings::SettingsPurpose;

type SessionRenderer = fn(SessionHandle) -> AnyView;

lazy_chunk!(const COUNTDOWN_MENU in idle: RouteHandler = |_| CountdownMenu().into_any());
lazy_chunk!(const COUNTDOWN_ROUTE in countdown: RouteHandler = render_game_route);
lazy_chunk!(const COUNTDOWN_SCREEN in countdown: SessionRenderer = screen::render_game_screen);
lazy_chunk!(const COUNTDOWN_SETTINGS in countdown: fn(GameLink, SettingsPurpose) -> AnyView =
    settings::render_settings);
lazy_chunk!(const YOUNG_NUMBERS in young: SessionRenderer = young_screen::render_young_screen);
lazy_chunk!(const COACH_ROUTE in coach: RouteHandler = coach::render_coach_route);
lazy_chunk!(const BOARD_ROUTE in board: RouteHandler = board::render_board_route);
lazy_chunk!(const SOLVER_ROUTE in teach: RouteHandler = solver::render_solver_route);

pub struct CountdownPresenter;

impl GamePresenter for CountdownPresenter {
    type Settings = CountdownSettings;

    const HOME_ENTRY: HomeEntry = home::HOME_ENTRY;
    const PAGE_PATHS: &[&str] = &["countdown", "coach", "board", "solver"];
    const ABOUT_TEXT: Message = message!(about_countdown);
    const ROUND_TEMPLATES: &[RoundTemplate] = round_editing::ROUND_TEMPLATES;

    fn render_route(request: RouteRequest) -> AnyView {
        let chunk = match request.address.path.as_str() {
            "countdown" => COUNTDOWN_MENU,
            "coach" => COACH_ROUTE,
            "board" => BOARD_ROUTE,
            "solver" => SOLVER_ROUTE,
            _ => COUNTDOWN_ROUTE,
        };
        render_lazy_route(chunk, request)
    }

    fn get_daily_name(path: &str) -> &'static str {
        home::get_game_name(path)
    }

    fn render_session(session: SessionHandle) -> AnyView {
        let is_young = session.with_game::<Countdown, _>(|game| {
            game.state.link.is_young() && game.needs_no_reading()
        });
        let chunk = if is_young { YOUNG_NUMBERS } else { COUNTDOWN_SCREEN };
        view! { <Lazy chunk is_screen=true let:render>{render(session)}</Lazy> }.into_any()
    }

    async fn preload_chunks(link: &GameLink) {
        _ = COUNTDOWN_SCREEN.load().await;
        if link.is_young() {
            _ = YOUNG_NUMBERS.load().await;
        } else if link.path() != "numbers" {
            _ = fetch_text(WORDS_FILE).await;
        }
    }

    fn describe_link(link: &GameLink) -> GameDescription {
        wording::describe_link(link)
    }

    fn render_settings(link: GameLink, purpose: SettingsPurpose) -> AnyView {
        view! { <Lazy chunk=COUNTDOWN_SETTINGS let:render>{render(link.clone(), purpose)}</Lazy> }
            .into_any()
    }

    fn format_link_problem(error: &LinkError, names: &SettingNames) -> Option<String> {
        link_problems::format_link_problem(error, names)
    }

    fn format_given_puzzle(link: &GameLink) -> Option<String> {
        round_editing::format_given_puzzle(link)
    }

    fn format_round_warning(link: &GameLink) -> Option<String> {
        round_editing::format_round_warning(link)
    }

    fn render_replay_board(cursor: ReplayCursor) -> AnyView {
        view! { <ReplayStage cursor /> }.into_any()
    }

    fn format_game_step(step: &ReplayStep, _: &Session) -> String {
        step.event.downcast_ref().map(replay::format_event).unwrap_or_default()
    }

    fn shows_step_seat(_: &ReplayStep, session: &Session) -> bool {
        session.game::<Countdown>().is_some_and(|it| it.position().opponent() != Opponent::None)
    }

    fn format_step_feedback(step: &ReplayStep, session: &Session) -> Option<String> {
        replay::format_feedback(step, session)
    }

    fn format_remark(
        replay: &Replay,
        step_count: usize,
        dictionary: Option<&Dictionary>,
    ) -> Option<String> {
        let UnreachableGoal(goal) = replay.get_remark::<Countdown>(step_count, dictionary)?;
        Some(t!(replay_out_of_reach, goal = goal.to_string()))
    }

    fn describe_better_answer(
        replay: &Replay,
        dictionary: Option<&Dictionary>,
    ) -> Option<BetterAnswerText> {
        replay.find_better_answer::<Countdown>(dictionary).map(replay::format_better_answer)
    }

    fn summarize_round(session: &Session) -> RoundSummary {
        session
            .game::<Countdown>()
            .map(|it| replay::summarize_round(it.round()))
            .unwrap_or_default()
    }
}

fn render_game_route(request: RouteRequest) -> AnyView {
    match request.parse_game_link::<CountdownSettings>() {
        Some(link) => {
            render_free_play::<Countdown>(&link, &request, CountdownPresenter::render_session)
        }
        None => (request.render_invalid_link)(),
    }
}
