use leptos::prelude::*;

/// Renders the numeral and the number word of a card.
#[component]
pub fn CardFace(value: u8) -> impl IntoView {
    view! {
        <span class="numeral" prop:textContent=value.to_string() />
        <span class="word" prop:textContent=format!(" {}", format_number_word(value)) />
    }
    .into_any()
}

pub fn format_number_word(value: u8) -> String {
    t!(card_word, card = value)
}
