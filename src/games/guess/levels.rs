//! Buttons that change to an easier or a harder range, without the settings dialog.

use leptos::prelude::*;
use on_target_engine::guess::{Level, Range};
use on_target_formats::games::guess::{GuessSettings, SecretRange};

use super::wording::format_range;
use crate::components::button::Button;
use crate::play::session::use_session;

/// The link that the home screen opens.
const DEFAULT_ROUTE: &str = "guess?level=0";

/// Offers smaller ranges to a young student who has opened the default, three-digit range.
#[component]
pub fn EasierRanges(settings: GuessSettings) -> impl IntoView {
    let session = use_session().get_session();
    let is_default = session.link().to_string() == DEFAULT_ROUTE && !session.is_marked();
    let render_button = move |range| {
        let label = format_range(range);
        view! { <RangeButton label settings range=SecretRange::Custom(range) /> }
    };
    let render_row = || {
        view! {
            <div class="row easier">
                <span class="soft">{t!(guess_easier)}</span>
                {list_junior_ranges().map(render_button).collect_view()}
            </div>
        }
    };

    is_default.then(render_row).into_any()
}

/// Offers the next larger range in free play, if `settings` has one of the standard ranges.
#[component]
pub fn NextLevelButton(settings: GuessSettings) -> impl IntoView {
    let is_marked = use_session().get_session().is_marked();
    let ranges =
        list_junior_ranges().map(SecretRange::Custom).chain(Level::ALL.map(SecretRange::Level));
    let next_range = ranges.skip_while(|&range| range != settings.range).nth(1);

    next_range
        .filter(|_| !is_marked)
        .map(|range| view! { <RangeButton label=t!(guess_next_level) settings range /> })
}

/// Renders a button that starts a new game with `range`, and otherwise the same `settings`.
#[component]
fn RangeButton(
    #[prop(into)] label: String,
    settings: GuessSettings,
    range: SecretRange,
) -> impl IntoView {
    let session = use_session();
    let change_range = move || {
        let link = session.get_session().link().with_settings(GuessSettings { range, ..settings });
        session.change_settings(link.with_seed(None));
    };

    view! { <Button label on_click=change_range /> }
}

fn list_junior_ranges() -> impl Iterator<Item = Range> {
    [10, 20, 100].into_iter().filter_map(|max| Range::new(1, max).ok())
}
