//! Steps through a finished race, to find where it was won and lost.

use std::sync::Arc;

use leptos::{html, prelude::*};
use on_target_engine::Colour;
use on_target_engine::race::{Game, Review, Slip};
use on_target_formats::save::{Action, Panel};
use on_target_session::Input;

use super::context::{RaceContext, use_race};
use super::hint_text::list_hinted_stones;
use super::sum::RunningSum;
use super::text::{Paragraph, Span};
use super::track::{Scene, Track};
use crate::components::announcer::{Announcer, use_announcer};
use crate::components::button::{Appearance, Button, ToolButton};
use crate::components::icon::{Glyph, Icon};
use crate::components::layout::ScrollArea;
use crate::components::press::PressBehavior;
use crate::i18n::{format_number, join_sentences};
use crate::platform::events::set_timeout;
use crate::platform::focus::handle_arrow_keys;

/// A finished race, and the position of it that is on screen.
#[derive(Clone, Copy)]
struct ReviewCursor {
    race: RaceContext,
    announcer: Announcer,
    /// A copy, because playing on changes the race before this panel is unmounted.
    final_position: StoredValue<Arc<Game>>,
    review: StoredValue<Review>,
    move_count: RwSignal<usize>,
    max_move_count: usize,
}

impl ReviewCursor {
    fn get_position(self) -> Arc<Game> {
        Arc::new(self.final_position.read_value().rewound(self.move_count.get()))
    }

    fn is_at_end(self) -> bool {
        self.move_count.get() >= self.max_move_count
    }

    /// Returns the move count before the last move that gave away a win.
    fn get_turning_point(self) -> Option<usize> {
        self.review.read_value().turning_point().map(|slip| slip.after_moves)
    }

    /// Returns the mistake that was made from the current position, if there was one.
    fn find_slip(self) -> Option<Slip> {
        let move_count = self.move_count.get();
        self.review.read_value().slips.iter().copied().find(|slip| slip.after_moves == move_count)
    }

    /// Shows and announces the position after `move_count` moves.
    fn go_to_move(self, move_count: usize) {
        self.move_count.set(move_count.min(self.max_move_count));
        let (status, analysis) = self.describe_position();
        self.announcer.announce(&join_sentences(&[&status, &analysis.unwrap_or_default()]));
    }

    /// Returns who can force a win from the current position, and any analysis of it.
    fn describe_position(self) -> (String, Option<String>) {
        let (position, move_count) = (self.get_position(), self.move_count.get());
        let favourite = self.review.read_value().favourites[move_count];
        let [name, other] = [favourite, favourite.other()].map(|it| self.race.get_player_name(it));
        let over = position.outcome().is_some();
        let status = t!(race_favourite, name, total = position.total(), over);
        let analysis = match self.find_slip() {
            Some(Slip { played, better, .. }) => {
                let (from, card, to) = (better.from, better.card, better.to);
                let last = Some(move_count) == self.get_turning_point();
                Some(join_sentences(&[
                    &t!(race_better_card, name, other, from, card, to),
                    &t!(race_gave_away, card = played.card, last),
                ]))
            }
            None if move_count == 0 && self.get_turning_point().is_none() => {
                let did_starter_decide = position.winning_starter(favourite.other()).is_some();
                Some(join_sentences(&[
                    &t!(race_never_slipped, name, other),
                    if did_starter_decide { t!(race_starter_decided) } else { "" },
                ]))
            }
            None => None,
        };
        (status, analysis)
    }
}

/// Renders the review of the finished race. It opens at the turning point, if there is one.
#[component]
pub fn ReviewPanel() -> impl IntoView {
    let race = use_race();
    let final_position = race.get_position();
    let cursor = ReviewCursor {
        race,
        announcer: use_announcer(),
        review: StoredValue::new(final_position.review()),
        move_count: RwSignal::new(0),
        max_move_count: final_position.cards().len(),
        final_position: StoredValue::new(final_position),
    };
    cursor.go_to_move(cursor.get_turning_point().unwrap_or(0));
    let scene = Signal::derive(move || {
        let alternative_hop = cursor.find_slip().map(|slip| slip.better);
        let mut stones = list_hinted_stones(race);
        let has_stones = race.settings().rules.total_decides();
        stones.extend(alternative_hop.filter(|_| has_stones).map(|hop| hop.to));
        Scene { position: cursor.get_position(), shows_total: true, stones, alternative_hop }
    });
    let [blue, red] = [Colour::Blue, Colour::Red].map(|colour| race.get_player_name(colour));

    view! {
        <div class="panel table">
            <RunningSum position=Signal::derive(move || cursor.get_position()) />
            <Track scene />
        </div>
        <div class="near">
            <Paragraph class="soft centred key" text=t!(race_review_key, blue, red) />
            <div class="row">
                <ToolButton
                    glyph=Glyph::BACK
                    label=t!(race_move_before)
                    press_behavior=PressBehavior::Rapid
                    is_disabled=Signal::derive(move || cursor.move_count.get() == 0)
                    on_click=move || cursor.go_to_move(cursor.move_count.get().saturating_sub(1))
                />
                <Timeline cursor />
                <Button
                    label=t!(race_move_after)
                    appearance=Appearance::Tool
                    press_behavior=PressBehavior::Rapid
                    is_focus_fallback=true
                    is_disabled=Signal::derive(move || cursor.is_at_end())
                    on_click=move || cursor.go_to_move(cursor.move_count.get() + 1)
                >
                    <Icon glyph=Glyph::FORWARD />
                </Button>
            </div>
        </div>
        <AnalysisPanel cursor />
    }
    .into_any()
}

/// Renders a button for each position, in the colour of the player who can force a win from it.
#[component]
fn Timeline(cursor: ReviewCursor) -> impl IntoView {
    let element = NodeRef::<html::Div>::new();
    // The timeout waits for layout. `scrollIntoView` would scroll the page as well.
    Effect::new(move || {
        let (index, count) = (cursor.move_count.get() as i32, cursor.max_move_count as i32 + 1);
        set_timeout(0, move || {
            let Some(element) = element.get() else { return };
            let centre = element.scroll_width() * (2 * index + 1) / (2 * count);
            element.set_scroll_left(centre - element.client_width() / 2);
        });
    });
    let render_button = |move_count: usize| {
        let favourite = cursor.review.read_value().favourites[move_count];
        let total = cursor.final_position.read_value().rewound(move_count).total();
        view! {
            <Button
                label=t!(race_moment, total, name = cursor.race.get_player_name(favourite))
                appearance=Appearance::Custom
                class=if favourite == Colour::Blue { "moment blue" } else { "moment red" }
                is_pressed=Signal::derive(move || cursor.move_count.get() == move_count)
                on_click=move || cursor.go_to_move(move_count)
            >
                <Span text=format_number(total) />
            </Button>
        }
    };

    view! {
        <div
            class="timeline"
            role="group"
            aria-label=t!(race_timeline)
            node_ref=element
            on:keydown=handle_arrow_keys
        >
            {(0..=cursor.max_move_count).map(render_button).collect_view()}
        </div>
    }
    .into_any()
}

/// Renders the text for the position at `cursor`, and the review's actions.
#[component]
fn AnalysisPanel(cursor: ReviewCursor) -> impl IntoView {
    let race = cursor.race;
    let render_text = move || {
        let (status, analysis) = cursor.describe_position();
        view! {
            <Span class="bold" test_id="review" text=status />
            {analysis.map(|text| view! { <Paragraph class="work" text /> })}
        }
    };
    let turning_point_button = cursor.get_turning_point().map(|move_count| {
        let on_click = move || cursor.go_to_move(move_count);
        view! { <Button label=t!(race_turning_point) appearance=Appearance::Gold on_click /> }
    });
    let play_on_button = (!race.is_marked()).then(|| {
        let create_input = move || Input::Action(Action::RewindTo(cursor.move_count.get()));
        view! {
            <Button
                label=t!(race_play_on)
                appearance=Appearance::Primary
                is_focus_fallback=false
                is_disabled=Signal::derive(move || cursor.is_at_end())
                on_click=move || race.session().send_input(create_input())
            />
        }
    });

    view! {
        <div class="side panel">
            <ScrollArea label=t!(review)>
                <h2>{t!(review)}</h2>
                <div class="told">{render_text}</div>
            </ScrollArea>
            <div class="actions">
                {turning_point_button}
                <Button label=t!(done) on_click=move || race.show_panel(Panel::Game) />
                {play_on_button}
            </div>
        </div>
    }
    .into_any()
}
