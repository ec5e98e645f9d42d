use leptos::prelude::*;
use on_target_session::Game;
use on_target_session::games::race::{PlanInput, PlanUi};

use crate::components::button::{Appearance, Button};
use crate::components::layout::OptionGroup;
use crate::games::race::context::use_race;
use crate::games::race::text::Paragraph;
use crate::i18n::format_number;
use crate::platform::focus::handle_arrow_keys;
use crate::play::session::SessionHandle;

/// A grid with more totals than this uses the compact layout.
const MAX_REGULAR_TOTAL_COUNT: u8 = 30;

/// Returns a memo of the plan that is being edited in `session`, whose game has the type `G`.
pub fn create_plan_memo<G: Game<Ui = PlanUi>>(session: SessionHandle) -> Memo<PlanUi> {
    session
        .create_selector(|it| it.game::<G>().map(|game| game.game_ui.clone()).unwrap_or_default())
}

/// Renders the totals that `plan` may mark, and the choice of who starts.
#[component]
pub fn PlanEditor(plan: Memo<PlanUi>) -> impl IntoView {
    let race = use_race();
    let render_option = move |label: &'static str, test_id: &'static str, goes_second: bool| {
        view! {
            <Button
                label
                appearance=Appearance::Option
                test_id
                is_pressed=Signal::derive(move || plan.read().goes_second == goes_second)
                on_click=move || race.session().send_input(PlanInput::SetGoesSecond(goes_second))
            />
        }
    };

    view! {
        <div class="panel table">
            <Paragraph class="bold centred task" text=t!(race_tap_stones) />
            <TotalGrid plan />
        </div>
        <div class="near starter">
            <OptionGroup label=t!(race_you_go)>
                {render_option(t!(race_first), "go-first", false)}
                {render_option(t!(race_second), "go-second", true)}
            </OptionGroup>
        </div>
    }
    .into_any()
}

/// Renders a toggle for each total. A target that wins is always marked.
#[component]
fn TotalGrid(plan: Memo<PlanUi>) -> impl IntoView {
    let race = use_race();
    let rules = race.settings().rules;
    let render_total = |distance| {
        let (total, is_target) = (rules.total_after(distance), distance == rules.length());
        view! {
            <Button
                label=format_number(total)
                appearance=Appearance::Custom
                class="mark"
                test_id=format!("stone-{total}")
                is_pressed=Signal::derive(move || is_target || plan.read().stones.contains(&total))
                is_disabled=Signal::stored(is_target)
                on_click=move || race.session().send_input(PlanInput::ToggleStone(total))
            />
        }
    };
    let count = rules.safe_length();
    let is_crowded = count > MAX_REGULAR_TOTAL_COUNT;

    view! {
        <div
            class=if is_crowded { "marks crowded" } else { "marks" }
            style=format!("--fives:{};--tens:{}", count.div_ceil(5), count.div_ceil(10))
            role="group"
            aria-label=t!(race_totals)
            on:keydown=handle_arrow_keys
        >
            <div>{(1..=count).map(render_total).collect_view()}</div>
        </div>
    }
    .into_any()
}
