use super::markup::escape_markup;
use super::scorm::format_manifest;
use super::zip::create_zip;
use crate::activity::Activity;
use crate::link::{Language, Query};

/// The build leaves this in the single file, once, for an export to fill in.
const EMPTY_TAG: &str = r#"<meta name="on-target-baked" content="">"#;

/// In bytes. Most disks allow 255 for a whole name.
const MAX_STEM_BYTES: usize = 200;

/// Where an exported activity sends its marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// One HTML file, which sends them nowhere.
    File,
    Scorm,
    Sls,
}

/// An activity as it is embedded in an export.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EmbeddedConfig {
    pub activity: Activity,
    pub delivery: Delivery,
    /// Without one, each device uses its own.
    pub language: Option<Language>,
}

/// A file to download.
pub struct Export {
    pub file_name: String,
    files: Vec<(&'static str, String)>,
    is_archive: bool,
}

const DELIVERIES: [(&str, Delivery); 3] =
    [("file", Delivery::File), ("scorm", Delivery::Scorm), ("sls", Delivery::Sls)];

impl EmbeddedConfig {
    pub fn parse(content: &str) -> Option<Self> {
        let query = Query::parse(content);
        let (_, delivery) =
            DELIVERIES.into_iter().find(|pair| query.get("delivery") == Some(pair.0))?;
        let activity =
            Activity::parse(&query).ok().filter(|activity| !activity.rounds.is_empty())?;
        Some(Self { activity, delivery, language: Language::parse(&query).ok().flatten() })
    }

    /// The file to download, given the text of the single file. `None` if that is something else.
    /// An LMS lists the package under `name`.
    pub fn create_export(&self, single_file: &str, name: &str) -> Option<Export> {
        let mut query = self.activity.to_query();
        query.push("delivery", DELIVERIES.iter().find(|pair| pair.1 == self.delivery)?.0);
        query.push("lang", self.language.map_or("", |language| language.code));
        let page = ("index.html", embed_settings(single_file, &query)?);
        let (suffix, files) = match self.delivery {
            Delivery::File => (".html", vec![page]),
            Delivery::Sls => ("-sls.zip", vec![page]),
            Delivery::Scorm => (
                "-scorm.zip",
                vec![("imsmanifest.xml", format_manifest(&self.activity, name)), page],
            ),
        };
        let file_name = format_file_stem(&self.activity.title) + suffix;
        Some(Export { file_name, files, is_archive: self.delivery != Delivery::File })
    }
}

/// The route that a page made by [`Export::for_route`] opens at, given its tag's `content`.
pub fn parse_start_route(content: &str) -> Option<String> {
    Query::parse(content).get("route").map(str::to_owned)
}

fn embed_settings(single_file: &str, settings: &Query) -> Option<String> {
    let (before, after) = single_file.split_once(EMPTY_TAG)?;
    let content = escape_markup(&settings.to_string());
    Some(format!(r#"{before}<meta name="on-target-baked" content="{content}">{after}"#))
}

impl Export {
    /// The whole app as one page that opens at `route`. `None` if `single_file` is not the app.
    pub fn for_route(single_file: &str, route: &str, title: &str) -> Option<Self> {
        let mut settings = Query::default();
        settings.push("route", route);
        let files = vec![("index.html", embed_settings(single_file, &settings)?)];
        Some(Self { file_name: format_file_stem(title) + ".html", files, is_archive: false })
    }

    /// `None` if the archive could not be written, or does not inflate to its files.
    pub fn into_bytes(mut self) -> Option<Vec<u8>> {
        if self.is_archive {
            create_zip(&self.files)
        } else {
            Some(self.files.pop()?.1.into_bytes())
        }
    }
}

/// The title's words in any script, without the characters that upload forms and disks reject.
fn format_file_stem(title: &str) -> String {
    // Marks that change the direction of text could disguise a file's extension.
    let is_separator = |c: char| {
        c.is_ascii() && !c.is_ascii_alphanumeric()
            || c.is_whitespace()
            || c.is_control()
            || matches!(c, '\u{2000}'..='\u{206f}')
    };
    let words = title.split(is_separator).filter(|word| !word.is_empty());
    let name = words.take(8).collect::<Vec<_>>().join("-").to_lowercase();
    let name = name[..name.floor_char_boundary(MAX_STEM_BYTES)].trim_end_matches('-');
    format!("on-target-{}", if name.is_empty() { "activity" } else { name })
}
