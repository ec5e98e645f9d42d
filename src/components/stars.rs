use leptos::prelude::*;

use super::diagram::{Decoration, Picture};

const STAR_PATH: &str = "M12 2l3 6.5 7 .8-5.2 4.8 1.5 7L12 17.5l-6.3 3.6 1.5-7L2 9.3l7-.8z";

/// Renders `count` filled stars, then empty ones up to `max_count`.
#[component]
pub fn StarRating(count: u8, max_count: u8) -> impl IntoView {
    let svg = format_stars_svg((0..max_count).map(|index| index < count));
    view! { <Picture class="stars" description=t!(stars, stars = count, most = max_count) svg /> }
}

/// Renders a decorative star for each item of `is_earned`, filled if that item is true.
#[component]
pub fn StarIcons(#[prop(into)] is_earned: Vec<bool>) -> impl IntoView {
    view! { <Decoration class="stars" svg=format_stars_svg(is_earned) /> }
}

pub fn format_stars_svg(is_earned: impl IntoIterator<Item = bool>) -> String {
    let format_star = |is_earned| {
        let class = if is_earned { "star earned" } else { "star" };
        format!(r#"<svg class="{class}" viewBox="0 0 24 24"><path d="{STAR_PATH}"/></svg>"#)
    };
    is_earned.into_iter().map(format_star).collect()
}
