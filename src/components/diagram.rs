//! Components that show SVG markup. The markup must be made only of numbers and literals.

use leptos::text_prop::TextProp;
use leptos::{html, prelude::*};

use super::drawing::{Drawing, Point};
use crate::platform::events::observe_size;

/// The width that the style sheet gives `.ruler`, 100 rem, in the units of a drawing.
const RULER_WIDTH: i32 = 1600;

/// Renders a drawing that fills the available space, and redraws it when that space changes.
#[component]
pub fn Diagram(
    class: &'static str,
    /// The accessible name.
    #[prop(into)]
    description: TextProp,
    /// Takes the available size, in sixteenths of a `rem`. The signals that it reads are tracked.
    #[prop(into)]
    draw: Callback<Point, Drawing>,
) -> impl IntoView {
    let canvas = NodeRef::<html::Div>::new();
    let size = RwSignal::new((0, 0));
    Effect::new(move || {
        let Some(canvas) = canvas.get() else { return };
        observe_size(&canvas.clone(), move || {
            let ruler = canvas.previous_element_sibling().map_or(0, |it| it.client_width()).max(1);
            let to_units = |pixels| pixels * RULER_WIDTH / ruler;
            size.set((to_units(canvas.client_width()), to_units(canvas.client_height())));
        });
    });
    Effect::new(move |previous: Option<Drawing>| {
        let (previous, (width, height)) = (previous.unwrap_or_default(), size.get());
        let Some(canvas) = canvas.get().filter(|_| width > 0 && height > 0) else {
            return previous;
        };
        let drawing = draw.run((width, height));
        drawing.patch_container(&previous, &canvas);
        drawing
    });
    // With an explicit size, its text is not laid out again whenever its container is measured.
    let format_style = move || format!("--width:{};--height:{}", size.get().0, size.get().1);

    view! {
        <div class=format!("fitted {class}") role="img" aria-label=move || description.get()>
            <div class="ruler" />
            <div class="canvas" translate="no" style=format_style node_ref=canvas />
        </div>
    }
    .into_any()
}

/// Renders `svg` as an image whose accessible name is `description`.
#[component]
pub fn Picture(
    #[prop(into)] class: String,
    #[prop(into)] description: String,
    #[prop(into)] svg: String,
) -> impl IntoView {
    view! { <div class=class role="img" aria-label=description inner_html=svg /> }.into_any()
}

/// Renders `svg` hidden from screen readers.
#[component]
pub fn Decoration(#[prop(into)] class: String, #[prop(into)] svg: String) -> impl IntoView {
    view! { <div class=class aria-hidden="true" inner_html=svg /> }.into_any()
}
