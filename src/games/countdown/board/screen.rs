use leptos::prelude::*;
use on_target_classroom::games::countdown::board::{Board, BoardAction};
use on_target_engine::countdown::Kind;
use on_target_formats::games::countdown::BoardLink;

use super::controls::Controls;
use super::podium::Podium;
use super::settings::SettingsButton;
use super::stage::Stage;
use super::state::{BoardHandle, use_board};
use super::teams::TeamList;
use crate::components::button::{OptionButton, ToolButton};
use crate::components::control_flow::Keyed;
use crate::components::icon::Glyph;
use crate::components::language::RemountOnLanguageChange;
use crate::components::screen::{BackLink, Screen};
use crate::components::teacher_screen::{get_previous_teacher_route, leave_screen_on_full_erasure};
use crate::games::countdown::search_cache::provide_search_cache;
use crate::games::countdown::wording::get_kind_name;
use crate::platform::device::use_device;
use crate::platform::word_list::use_word_list;
use crate::play::route::RouteRequest;

pub fn render_board_route(request: RouteRequest) -> AnyView {
    let Ok(link) = BoardLink::parse(&request.address.query) else {
        return (request.render_invalid_link)();
    };
    leave_screen_on_full_erasure();
    let (device, word_list) = (use_device(), use_word_list());
    let Some(board) = Board::open(&link, request.arrival, &device) else { return ().into_any() };
    let board = BoardHandle::new(board);
    provide_context(board);
    provide_search_cache();
    device.on_external_change(move || board.synchronize());
    Effect::new(move || {
        if !board.is_numbers_round() {
            word_list.load_words();
        }
    });
    Effect::new(move || {
        if word_list.get_dictionary().is_some() {
            untrack(|| board.synchronize());
        }
    });

    view! { <RemountOnLanguageChange><BoardScreen /></RemountOnLanguageChange> }.into_any()
}

#[component]
fn BoardScreen() -> impl IntoView {
    let board = use_board();
    let is_playing = move || !board.get_tournament().shows_podium;
    let may_redeal = move || {
        let tournament = board.get_tournament();
        is_playing() && tournament.settings.rounds.is_some() && !tournament.is_scored()
    };
    let format_title = move || match board.get_tournament().settings.title.as_str() {
        "" => t!(board).to_owned(),
        title => title.to_owned(),
    };
    let format_progress = move || {
        let tournament = board.get_tournament();
        let number = tournament.round_number;
        match tournament.settings.rounds {
            Some(rounds) => t!(round_of, number, rounds = rounds.max(number)),
            None => t!(board_round, number),
        }
    };
    let (label, route) = match get_previous_teacher_route() {
        Some(route) => (t!(worksheet_back), route),
        None => (t!(countdown_back), "countdown".into()),
    };

    view! {
        <Screen
            class="game countdown class-board"
            title=format_title
            leading=move || view! { <BackLink label route /> }
            subtitle=move || view! {
                <span class="chip progress" prop:textContent=format_progress />
                <Show when=is_playing><KindOptions /></Show>
            }
            tools=move || view! {
                <ToolButton
                    glyph=Glyph::UNDO
                    label=t!(undo)
                    test_id="undo"
                    is_disabled=move || !board.may_undo()
                    on_click=move || _ = board.send_action(BoardAction::Undo)
                />
                <SettingsButton />
            }
            overflow_tools=move || view! {
                <Show when=may_redeal>
                    <ToolButton
                        glyph=Glyph::SHUFFLE
                        label=t!(board_another)
                        on_click=move || board.send_dealing_action(BoardAction::Deal)
                    />
                </Show>
            }
            offers_full_screen=true
        >
            <Keyed value=is_playing let:is_playing>
                {if is_playing {
                    view! { <KindOptions /> <Stage /> <Controls /> <TeamList /> }.into_any()
                } else {
                    view! { <Podium /> }.into_any()
                }}
            </Keyed>
        </Screen>
    }
}

/// Renders the choice of round. It is mounted in the header and below it, and the style sheet shows
/// the one that fits.
#[component]
fn KindOptions() -> impl IntoView {
    let board = use_board();
    let render_option = move |kind| {
        view! {
            <OptionButton
                label=get_kind_name(kind)
                is_selected=move || board.get_kind() == kind
                on_click=move || board.send_dealing_action(BoardAction::SetKind(kind))
            />
        }
    };

    view! {
        <div class="options kinds" role="group" aria-label=t!(teach_round)>
            {[Kind::Numbers, Kind::Letters, Kind::Conundrum].map(render_option)}
        </div>
    }
    .into_any()
}
