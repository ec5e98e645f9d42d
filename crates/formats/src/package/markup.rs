/// The HTML of an iframe that suits an LMS.
pub fn format_iframe(title: &str, link: &str) -> String {
    format!(
        r#"<iframe src="{}" title="{}" width="100%" height="450" allow="fullscreen; clipboard-write" style="border:0"></iframe>"#,
        escape_markup(link),
        escape_markup(title)
    )
}

/// Makes `text` safe in an HTML or XML element or quoted attribute.
pub(super) fn escape_markup(text: &str) -> String {
    // XML cannot represent these characters at all.
    let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
