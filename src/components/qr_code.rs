use std::fmt::Write;

use leptos::prelude::*;
use qrcodegen::{QrCodeEcc, QrSegment};

use super::diagram::Picture;

/// The most modules along a side that a tablet's camera can read from a projector or a card.
const MAX_DISTANT_SIZE: i32 = 105;
/// The same for a laptop's camera at arm's length.
pub const MAX_CLOSE_SIZE: i32 = 117;

/// Renders a QR code of `text`, or `fallback` if it would have more than `max_size` modules along a
/// side.
#[component]
pub fn QrCode(
    #[prop(into)] text: String,
    #[prop(default = MAX_DISTANT_SIZE)] max_size: i32,
    /// The default is a note that the link is too long.
    #[prop(optional, into)]
    fallback: Option<ViewFnOnce>,
) -> impl IntoView {
    match (create_qr_svg(&text, max_size), fallback) {
        (Some(svg), _) => view! { <Picture class="qr" description=t!(share_qr) svg /> }.into_any(),
        (None, Some(fallback)) => fallback.run(),
        (None, None) => view! { <p class="note">{t!(share_too_long)}</p> }.into_any(),
    }
}

/// Returns `None` if the code would have more than `max_size` modules along a side.
pub fn create_qr_svg(text: &str, max_size: i32) -> Option<String> {
    // Trailing capitals and digits are encoded more densely than other text.
    let prefix = text.trim_end_matches(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit());
    let segments = [
        QrSegment::make_bytes(prefix.as_bytes()),
        QrSegment::make_alphanumeric(&text[prefix.len()..]),
    ];
    let code = qrcodegen::QrCode::encode_segments(&segments, QrCodeEcc::Low).ok()?;
    (code.size() <= max_size).then(|| format_svg(&code))
}

fn format_svg(code: &qrcodegen::QrCode) -> String {
    // Scanners need a margin of four modules, and dark on light in every theme.
    let (size, outer_size) = (code.size(), code.size() + 8);
    let mut svg = format!(
        r##"<svg viewBox="-4 -4 {outer_size} {outer_size}" shape-rendering="crispEdges"><path fill="#fff" d="M-4-4h{outer_size}v{outer_size}H-4z"/><path fill="#000" d=""##
    );
    // A horizontal run of dark modules is one rectangle, which halves the path.
    let starts_run = |&(x, y): &(i32, i32)| code.get_module(x, y) && !code.get_module(x - 1, y);
    for (x, y) in (0..size * size).map(|index| (index % size, index / size)).filter(starts_run) {
        let run_length = (x..size).take_while(|&x| code.get_module(x, y)).count();
        _ = write!(svg, "M{x} {y}h{run_length}v1H{x}z");
    }
    svg + r#""/></svg>"#
}
