use leptos::attr::custom::custom_attribute;
use leptos::prelude::*;

use crate::i18n::join_sentences;
use crate::platform::sound::Sound;

const CONFETTI_COUNT: usize = 7;

/// How a round ended.
#[derive(Clone, PartialEq, Eq)]
pub struct Outcome {
    /// The name and value of the attribute that states the result, such as `data-winner`.
    pub result_attribute: (&'static str, String),
    pub headline: String,
    pub detail: String,
    pub is_success: bool,
}

impl Outcome {
    pub fn format_narration(&self) -> String {
        join_sentences(&[&self.headline, &self.detail])
    }

    pub fn get_sound(&self) -> Sound {
        if self.is_success { Sound::Win } else { Sound::Loss }
    }
}

#[component]
pub fn OutcomeBanner(
    outcome: Outcome,
    /// A result that does not end a round needs another test id.
    #[prop(default = "outcome")]
    test_id: &'static str,
) -> impl IntoView {
    let Outcome { result_attribute: (name, value), headline, detail, is_success } = outcome;
    let confetti = is_success.then(|| {
        let pieces = (0..CONFETTI_COUNT).map(|_| view! { <span class="piece" /> }).collect_view();
        view! { <div class="confetti">{pieces}</div> }
    });

    view! {
        <div
            {..custom_attribute(name, value)}
            class=if is_success { "outcome won" } else { "outcome" }
            data-testid=test_id
        >
            <h2 prop:textContent=headline />
            <p prop:textContent=detail />
            {confetti}
        </div>
    }
    .into_any()
}
