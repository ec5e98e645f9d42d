use leptos::prelude::*;

/// The SVG path of a line icon on a 24 × 24 grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Glyph(&'static str);

impl Glyph {
    pub const BACK: Self = Self("M15 5l-7 7 7 7");
    pub const FORWARD: Self = Self("M9 5l7 7-7 7");
    pub const START: Self = Self("M18 5l-7 7 7 7M6 5v14");
    pub const END: Self = Self("M6 5l7 7-7 7M18 5v14");
    pub const UP: Self = Self("M12 20V5M5 11l7-7 7 7");
    pub const DOWN: Self = Self("M12 4v15M5 13l7 7 7-7");
    pub const UNDO: Self = Self("M8 5L3 10l5 5M3 10h12a5 5 0 010 10h-4");
    pub const SETTINGS: Self = Self("M4 8h16M4 16h16M9 5v6M15 13v6");
    pub const FULL_SCREEN: Self = Self("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");
    pub const SHARE: Self = Self("M12 15V3M8 7l4-4 4 4M5 12v8h14v-8");
    pub const HELP: Self = Self(
        "M12 2a10 10 0 100 20 10 10 0 000-20M9.2 9.3a2.9 2.9 0 114.3 2.6c-1 .6-1.5 1-1.5 2M12 17.2v.1",
    );
    pub const GLOBE: Self =
        Self("M12 3a9 9 0 100 18 9 9 0 000-18c-5.3 5-5.3 13 0 18 5.3-5 5.3-13 0-18M3 12h18");
    pub const MORE: Self = Self("M5 11.5v1M12 11.5v1M19 11.5v1");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6L6 18");
    pub const CHECK: Self = Self("M4 13l5 5L20 7");
    pub const STAR: Self =
        Self("M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z");
    pub const DELETE: Self = Self("M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6");
    pub const ENTER: Self = Self("M20 5v9H5M9 9l-5 5 5 5");
    pub const SHUFFLE: Self = Self("M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3");
    pub const COPY: Self = Self("M9 9h11v11H9zM5 15H4V4h11v1");
    pub const CAMERA: Self = Self("M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 100 6 3 3 0 000-6");
    pub const PLAY: Self = Self("M7 4l13 8-13 8z");
    pub const SPEAKER: Self = Self("M3 9v6h4l5 4V5L7 9zM15.5 9a4 4 0 010 6M18.5 6a8 8 0 010 12");
    pub const BULB: Self = Self("M9 17v-1.5a6.5 6.5 0 116 0V17zM10 21h4");
    pub const REPEAT: Self = Self("M20 12a8 8 0 11-2.6-5.9M18.5 2v5h-5");
    pub const ARROW_RIGHT: Self = Self("M4 12h15M13 5l7 7-7 7");
    pub const EYE: Self =
        Self("M2 12s4-7 10-7 10 7 10 7-4 7-10 7-10-7-10-7M12 9a3 3 0 100 6 3 3 0 000-6");
}

/// Renders a decorative icon.
#[component]
pub fn Icon(glyph: Glyph) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=glyph.0 />
        </svg>
    }
    .into_any()
}
