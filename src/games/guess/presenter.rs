use leptos::prelude::*;
use on_target_engine::letters::Dictionary;
use on_target_formats::games::guess::GuessSettings;
use on_target_formats::link::GameLink;
use on_target_session::Session;
use on_target_session::games::guess::{Guess, Halving};
use on_target_session::replay::{Replay, ReplayStep};

use super::halving::HalvingScreen;
use super::screen::GuessScreen;
use super::trace::TraceScreen;
use super::young::YoungGuessScreen;
use super::{home, replay, settings, wording};
use crate::components::lazy::Lazy;
use crate::i18n::Message;
use crate::platform::chunks::{LazyChunk, lazy_chunk};
use crate::play::free_play::render_free_play;
use crate::play::home::HomeEntry;
use crate::play::presenter::{
    BetterAnswerText, GameDescription, GamePresenter, RoundSummary, RoundTemplate,
};
use crate::play::replay_cursor::ReplayCursor;
use crate::play::route::{RouteHandler, RouteRequest, render_lazy_route};
use crate::play::session::{SessionHandle, SessionProvider};
use crate::play::settings::SettingsPurpose;

type RenderScreen = fn() -> AnyView;

lazy_chunk!(const GUESS_ROUTE in guess: RouteHandler = render_link);
lazy_chunk!(const GUESS_SCREEN in guess: RenderScreen = || GuessScreen().into_any());
lazy_chunk!(const HALVING_SCREEN in guess: RenderScreen = || HalvingScreen().into_any());
lazy_chunk!(const TRACE_SCREEN in tasks: RenderScreen = || TraceScreen().into_any());
lazy_chunk!(const YOUNG_GUESS_SCREEN in young: RenderScreen = || YoungGuessScreen().into_any());

pub struct GuessPresenter;

impl GamePresenter for GuessPresenter {
    type Settings = GuessSettings;

    const HOME_ENTRY: HomeEntry = home::HOME_ENTRY;
    const ABOUT_TEXT: Message = message!(about_guess);
    const ROUND_TEMPLATES: &[RoundTemplate] =
        &[RoundTemplate { label: message!(teach_add_guess), route: "guess?from=1&to=100" }];

    fn render_route(request: RouteRequest) -> AnyView {
        render_lazy_route(GUESS_ROUTE, request)
    }

    fn get_daily_name(_path: &str) -> &'static str {
        t!(guess_short)
    }

    fn render_session(session: SessionHandle) -> AnyView {
        let chunk = select_screen_chunk(session.get_session().link());

        view! {
            <Lazy chunk is_screen=true let:render>
                <SessionProvider session>{render()}</SessionProvider>
            </Lazy>
        }
        .into_any()
    }

    async fn preload_chunks(link: &GameLink) {
        _ = select_screen_chunk(link).load().await;
    }

    fn describe_link(link: &GameLink) -> GameDescription {
        wording::describe_link(link)
    }

    fn render_settings(link: GameLink, purpose: SettingsPurpose) -> AnyView {
        settings::render_settings(link, purpose)
    }

    fn render_replay_board(cursor: ReplayCursor) -> AnyView {
        replay::render_board(cursor)
    }

    fn format_game_step(step: &ReplayStep, session: &Session) -> String {
        replay::format_step(step, session).unwrap_or_default()
    }

    fn format_step_feedback(step: &ReplayStep, session: &Session) -> Option<String> {
        replay::format_feedback(step, session)
    }

    fn format_remark(
        replay: &Replay,
        step_count: usize,
        dictionary: Option<&Dictionary>,
    ) -> Option<String> {
        replay.get_remark::<Guess>(step_count, dictionary).as_ref().map(wording::format_remark)
    }

    fn describe_better_answer(
        replay: &Replay,
        dictionary: Option<&Dictionary>,
    ) -> Option<BetterAnswerText> {
        let guesses = replay::format_guesses(replay.find_better_answer::<Guess>(dictionary)?);
        Some(BetterAnswerText { sentence: t!(replay_better_guesses, guesses), brief: None })
    }

    fn summarize_round(session: &Session) -> RoundSummary {
        replay::summarize_round(session)
    }
}

fn render_link(request: RouteRequest) -> AnyView {
    let Some(link) = request.parse_game_link::<GuessSettings>() else {
        return (request.render_invalid_link)();
    };
    if link.settings::<GuessSettings>().is_some_and(|settings| settings.computer_guesses) {
        render_free_play::<Halving>(&link, &request, GuessPresenter::render_session)
    } else {
        render_free_play::<Guess>(&link, &request, GuessPresenter::render_session)
    }
}

fn select_screen_chunk(link: &GameLink) -> LazyChunk<RenderScreen> {
    match link.settings::<GuessSettings>() {
        _ if link.is_young() => YOUNG_GUESS_SCREEN,
        Some(settings) if settings.is_traced => TRACE_SCREEN,
        Some(settings) if settings.computer_guesses => HALVING_SCREEN,
        _ => GUESS_SCREEN,
    }
}
