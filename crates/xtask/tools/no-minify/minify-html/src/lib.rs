//! The items of `minify-html` that Trunk names. They return their input unchanged.

#[derive(Default)]
pub struct Cfg {
    pub minify_css: bool,
    pub minify_js: bool,
    pub keep_closing_tags: bool,
}

impl Cfg {
    pub fn new() -> Self {
        Self::default()
    }
}

pub fn minify(html: &[u8], _: &Cfg) -> Vec<u8> {
    html.to_vec()
}
