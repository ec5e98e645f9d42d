use leptos::prelude::*;
use on_target_engine::{ByColour, Colour};
use on_target_session::Device;
use on_target_session::games::race::Tally;

use super::context::use_race;
use super::text::Span;
use crate::components::button::{Appearance, Button, ToolButton};
use crate::components::icon::Glyph;
use crate::i18n::get_colour_id;
use crate::platform::device::use_device;

type TallyAction = fn(Tally, &dyn Device);

/// Renders the wins of each of two human players. If their names have changed, it offers a reset.
#[component]
pub fn WinTally() -> impl IntoView {
    let (race, device) = (use_race(), use_device());
    let link = StoredValue::new(race.session().get_session().link().clone());
    let load_tally = move || Tally::load(&link.read_value(), &device);
    let create_handler = move |action: TallyAction| {
        Callback::new(move |()| _ = load_tally().map(|tally| action(tally, &device)))
    };
    // The view is patched in place, so the tool button keeps focus as its action changes.
    let render_tally = move || {
        let tally = load_tally()?;
        let render_score = |colour| {
            view! {
                <div class=get_colour_id(colour) translate="no">
                    <Span class="name" text=race.get_player_name(colour) />
                    <Span text=format!("\u{a0}{}", tally.wins[colour]) />
                </div>
            }
            .into_any()
        };
        let tool = if tally.may_undo_clear() {
            Some((Glyph::UNDO, t!(race_restore_tally), create_handler(Tally::undo_clear)))
        } else if tally.wins != ByColour::default() && !tally.has_other_players {
            Some((Glyph::CLOSE, t!(race_clear_tally), create_handler(Tally::clear)))
        } else {
            None
        };
        let reset_offer = tally.has_other_players.then(|| {
            view! {
                <div class="row fresh-tally">
                    <Button
                        label=t!(race_fresh_tally)
                        appearance=Appearance::Gold
                        on_click=create_handler(Tally::clear)
                    />
                    <Button
                        label=t!(race_keep_tally)
                        on_click=create_handler(Tally::assign_to_current_players)
                    />
                </div>
            }
        });
        Some(view! {
            <div class="tally" data-testid="tally">
                {render_score(Colour::Blue)}
                <Span text=" " />
                {render_score(Colour::Red)}
                {tool.map(|(glyph, label, on_click)| view! { <ToolButton glyph label on_click /> })}
            </div>
            {reset_offer}
        })
    };
    render_tally.into_any()
}
