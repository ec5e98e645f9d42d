//! The frog that hops along the stones.

use leptos::prelude::*;

use super::diagram::Decoration;

/// SVG elements on a 100 × 80 grid, resting on its bottom edge. The style sheet opens the mouth.
pub const MASCOT_SVG: &str = concat!(
    r##"<g fill="#2b9464"><ellipse cx="17" cy="63" rx="16" ry="13"/><ellipse cx="83" cy="63" rx="16" ry="13"/>"##,
    r##"<ellipse cx="14" cy="75" rx="14" ry="5"/><ellipse cx="86" cy="75" rx="14" ry="5"/></g>"##,
    r##"<g fill="#44b67e"><ellipse cx="50" cy="48" rx="36" ry="30"/><circle cx="31" cy="17" r="16"/><circle cx="69" cy="17" r="16"/></g>"##,
    r##"<ellipse cx="50" cy="66" rx="20" ry="11" fill="#dcf5e7"/>"##,
    r##"<g fill="#fff"><circle cx="31" cy="17" r="11"/><circle cx="69" cy="17" r="11"/></g>"##,
    r##"<g fill="#1d2433"><circle cx="33" cy="18" r="5.5"/><circle cx="71" cy="18" r="5.5"/></g>"##,
    r##"<g fill="#fff"><circle cx="35" cy="16" r="1.8"/><circle cx="73" cy="16" r="1.8"/></g>"##,
    r##"<g fill="#ffb3a7"><ellipse cx="24" cy="43" rx="5" ry="3.5"/><ellipse cx="76" cy="43" rx="5" ry="3.5"/></g>"##,
    r##"<path class="smile" d="M35 39q15 14 30 0"/>"##,
    r##"<g fill="#2b9464"><ellipse cx="37" cy="77" rx="8" ry="3"/><ellipse cx="63" cy="77" rx="8" ry="3"/></g>"##,
);

/// Renders the mascot, whether or not the preferences enable it in games.
#[component]
pub fn Mascot(#[prop(optional)] class: &'static str) -> impl IntoView {
    let svg = format!(r#"<svg viewBox="0 0 100 80">{MASCOT_SVG}</svg>"#);
    view! { <Decoration class=format!("frog {class}") svg /> }
}
