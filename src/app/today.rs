//! The daily puzzles on the home screen.

use leptos::prelude::*;
use on_target_formats::daily::{DailyOutcome, DailyResult};
use on_target_formats::games::list_dailies;
use on_target_formats::link::Daily;
use on_target_session::daily::get_daily_result;

use crate::components::button::{LinkButton, format_href};
use crate::components::copyable_text::CopyableText;
use crate::components::dialog::DialogButton;
use crate::components::icon::{Glyph, Icon};
use crate::games::{get_daily_name, list_home_entries};
use crate::platform::device::{BrowserDevice, use_device};
use crate::platform::events::set_interval;
use crate::platform::time::get_today;

/// An installed app can stay on this screen overnight.
const DATE_CHECK_INTERVAL_MS: u32 = 30_000;

#[component]
pub fn TodayBar() -> impl IntoView {
    let device = use_device();
    let date = RwSignal::new(get_today());
    set_interval(DATE_CHECK_INTERVAL_MS, move || {
        if date.get() != get_today() {
            date.set(get_today());
        }
    });
    let results_text = Memo::new(move |_| format_results(&date.read(), device));
    let shortcuts = list_home_entries().into_iter().filter_map(|entry| entry.render_shortcut);

    view! {
        <div class="today-bar">
            {shortcuts.map(|render| render()).collect_view()}
            <div class="panel today">
                <div class="row grow">
                    <h2>{t!(home_today)}</h2>
                    <span class="soft same">{t!(home_same)}</span>
                    <Show when=move || results_text.read().is_some()>
                        <DialogButton glyph=Glyph::COPY label=t!(home_copy_results) title=t!(home_results)>
                            <CopyableText
                                label=t!(home_result)
                                button_label=t!(home_copy_result)
                                class="daily-results"
                                test_id="today-result"
                                text=results_text.get_untracked().unwrap_or_default()
                            />
                        </DialogButton>
                    </Show>
                </div>
                <div class="row puzzles">
                    {list_dailies().map(|daily| view! { <DailyLink daily date /> }).collect_view()}
                </div>
            </div>
            <LinkButton route="about" label=t!(about) class="about" />
        </div>
    }
    .into_any()
}

#[component]
fn DailyLink(daily: &'static Daily, date: RwSignal<String>) -> impl IntoView {
    let (device, name) = (use_device(), get_daily_name(daily));
    let is_done = Memo::new(move |_| get_daily_result(daily.path, &date.read(), &device).is_some());

    view! {
        <a
            class="btn"
            class:done=is_done
            href=move || format_href(&daily.format_route(&date.read()))
            aria-label=move || is_done.get().then(|| t!(home_daily_done, game = name))
        >
            <Show when=move || is_done.get()><Icon glyph=Glyph::CHECK /></Show>
            <span>{name}</span>
        </a>
    }
    .into_any()
}

/// Returns the results on `date` as text to share, or `None` if there are none.
fn format_results(date: &str, device: BrowserDevice) -> Option<String> {
    let format_line = |daily: &Daily| {
        let result = get_daily_result(daily.path, date, &device)?;
        Some(format!("\n{}", format_result(get_daily_name(daily), result)))
    };
    let lines: String = list_dailies().filter_map(format_line).collect();
    (!lines.is_empty()).then(|| t!(home_results_title, date) + &lines)
}

fn format_result(game: &str, DailyResult { outcome, hint_count }: DailyResult) -> String {
    let result = match outcome {
        DailyOutcome::Won => t!(home_won).into(),
        DailyOutcome::Lost => t!(home_lost).into(),
        DailyOutcome::Solved { turn_count, par } => t!(home_guessed, guesses = turn_count, par),
        DailyOutcome::Points(points) => t!(home_points, points),
        DailyOutcome::Abandoned => t!(home_abandoned).into(),
        DailyOutcome::Revealed => t!(home_revealed).into(),
    };
    t!(home_result_line, game, result, hints = hint_count)
}
