use leptos::prelude::*;
use on_target_engine::marks::HINT_COST;
use on_target_session::{HintOffer, Input, UiInput};

use super::session::use_session;
use crate::components::button::ToolButton;
use crate::components::icon::Glyph;
use crate::platform::word_list::use_word_list;

/// Renders the button that opens the next stage of a hint, with its cost if it has one. With no
/// stage left it is disabled, so that no other control takes its position or its focus.
#[component]
pub fn HintButton(
    /// The label while a stage is available.
    #[prop(into)]
    label: Signal<&'static str>,
) -> impl IntoView {
    let (session, word_list) = (use_session(), use_word_list());
    // A hint starts from the typed text, so typing can make a new one available.
    let offer = Memo::new(move |_| {
        session.get_session_with_text().get_hint_offer(word_list.get_dictionary())
    });
    let is_available = move || offer.get() != HintOffer::Unavailable;
    let shows_cost = session.get_sequence().is_some_and(|sequence| sequence.shows_hint_costs);
    let format_label = move || match offer.get() {
        HintOffer::Unavailable => t!(hint).into(),
        HintOffer::Priced if shows_cost => t!(hint_priced, label = label.get(), cost = HINT_COST),
        HintOffer::Free | HintOffer::Priced => label.get().into(),
    };
    let render_button = || {
        view! {
            <button
                type="button"
                class="btn gold hint-button"
                aria-disabled=move || (!is_available()).then_some("true")
                data-testid=move || is_available().then_some("hint-button")
                on:click=move |_| _ = is_available().then(|| session.send_input(Input::Hint))
            >
                <span prop:textContent=format_label />
            </button>
        }
    };

    session.get_session().link().hints.then(render_button).into_any()
}

/// Renders the panel of an open hint. Closing it does not refund the hint.
#[component]
pub fn HintPanel(
    #[prop(into)] stage: Signal<u8>,
    #[prop(into)] stage_count: Signal<u8>,
    children: Children,
) -> impl IntoView {
    let session = use_session();
    let format_stage = move || t!(hint_stage, stage = stage.get(), stages = stage_count.get());

    view! {
        <section class="hint" aria-label=t!(hint) data-testid="hint">
            <div class="hint-top">
                <h2>{t!(hint)}</h2>
                <span class="soft" prop:textContent=format_stage />
                <ToolButton
                    glyph=Glyph::CLOSE
                    label=t!(hint_close)
                    on_click=move || session.send_input(UiInput::CloseHint)
                />
            </div>
            {children()}
        </section>
    }
    .into_any()
}
