use leptos::prelude::*;

use crate::components::offline::OfflineOptions;
use crate::components::screen::{BackLink, Screen};
use crate::games::list_about_texts;

#[component]
pub fn About() -> impl IntoView {
    view! {
        <Screen class="page" title=t!(about) leading=|| view! { <BackLink /> }>
            <TextSection
                title=t!(about_private)
                paragraphs=[t!(about_privacy), t!(about_hand_in), t!(about_results)]
            />
            <TextSection title=t!(about_games) paragraphs=list_about_texts() />
            <TextSection
                title=t!(about_credits)
                paragraphs=[t!(about_words), t!(about_blocked), t!(about_type)]
            />
            <TextSection
                title=t!(language)
                paragraphs=[t!(language_model_made), t!(language_correct)]
            />
            <div class="panel stack"><h2>{t!(offline)}</h2> <OfflineOptions /></div>
        </Screen>
    }
}

#[component]
fn TextSection(title: &'static str, #[prop(into)] paragraphs: Vec<&'static str>) -> impl IntoView {
    view! {
        <div class="panel stack">
            <h2>{title}</h2>
            {paragraphs.into_iter().map(|text| view! { <p>{text}</p> }).collect_view()}
        </div>
    }
}
