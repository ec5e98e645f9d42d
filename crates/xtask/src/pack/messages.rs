//! The loader's messages, which its script and its page name as `say().loader_title`.

use std::fs;

use anyhow::{Result, ensure};
use on_target_i18n::compile::Message;
use on_target_i18n::{Argument, Grammar, format_message};

use super::catalogs::Catalog;
use super::files_under;

const MARK: &str = "say().";

/// A line of the page that has this is repeated for each language but English.
const EACH: &str = "<!--pack:each language-->";

/// Each name and its text, with an argument written as `{percent}`.
type Texts = Vec<(String, String)>;

pub struct Messages {
    languages: Vec<(String, Texts)>,
    script: String,
}

impl Messages {
    /// Refuses a missing key, an unused key, and an argument that is never filled in.
    pub fn of_loader(catalogs: &[Catalog]) -> Result<Self> {
        let mut script = String::new();
        for path in files_under("loader")? {
            script += &fs::read_to_string(format!("loader/{path}"))?;
        }
        check(&catalogs[0].loader, &(fs::read_to_string("index.html")? + &script))?;
        let languages = catalogs.iter().map(|it| (it.code.clone(), texts(&it.loader))).collect();
        Ok(Self { languages, script })
    }

    /// What has esbuild put the script's messages in place.
    pub fn definition(&self) -> String {
        let is_used = |name| self.script.split(MARK).any(|rest| split_name(rest).0 == name);
        let of_language = |(code, texts): &(String, Texts)| {
            let texts = texts.iter().filter(|(name, _)| is_used(name.clone()));
            (code.clone(), texts.cloned().collect())
        };
        let all: serde_json::Map<_, _> = self.languages.iter().map(of_language).collect();
        format!("--define:MESSAGES={}", serde_json::Value::from(all))
    }

    /// With no script to choose a language, the page is in English and offers the others.
    pub fn in_page(&self, page: &str) -> String {
        let line = |line: &str| match line.strip_prefix(EACH) {
            None => filled(line, &self.languages[0].1),
            Some(line) => (self.languages[1..].iter())
                .map(|(code, texts)| filled(&line.replace("CODE", code), texts))
                .collect(),
        };
        page.split_inclusive('\n').map(line).collect()
    }
}

fn filled(line: &str, texts: &Texts) -> String {
    let mut parts = line.split(MARK);
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |line, part| {
        let (name, rest) = split_name(part);
        let text = texts.iter().find(|(own, _)| own == name).map_or("", |(_, text)| text);
        line + &text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;") + rest
    })
}

fn texts(messages: &[Message]) -> Texts {
    let text = |message: &Message| {
        let places = places(message);
        let arguments: Vec<_> = places.iter().map(|place| Argument::Text(place)).collect();
        (message.id.replace('-', "_"), format_message(&message.compiled, &arguments, &Plain))
    };
    messages.iter().map(text).collect()
}

fn places(message: &Message) -> Vec<String> {
    message.arguments.iter().map(|name| format!("{{{name}}}")).collect()
}

fn check(messages: &[Message], sources: &str) -> Result<()> {
    let uses: Vec<(&str, &str)> = sources.split(MARK).skip(1).map(split_name).collect();
    let is_of = |message: &Message, name: &str| message.id.replace('-', "_") == name;
    for message in messages {
        let places = places(message);
        ensure!(uses.iter().any(|(used, _)| is_of(message, used)), "nothing uses {}", message.id);
        for (_, rest) in uses.iter().filter(|(used, _)| is_of(message, used)) {
            let line = rest.lines().next().unwrap_or_default();
            let filled = line.matches(".replace(\"{").count();
            let is_right =
                filled == places.len() && places.iter().all(|place| line.contains(place));
            ensure!(is_right, "{} takes the arguments {places:?}", message.id);
        }
    }
    for (used, _) in uses {
        ensure!(messages.iter().any(|message| is_of(message, used)), "loader.ftl has no {used}");
    }
    Ok(())
}

/// Splits `text` after its leading identifier.
fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| c != '_' && !c.is_ascii_alphanumeric()).unwrap_or(text.len()))
}

/// The loader's arguments are all text.
struct Plain;

impl Grammar for Plain {
    fn format_number(&self, number: i64) -> String {
        number.to_string()
    }

    fn select_plural(&self, _: i64) -> String {
        "other".into()
    }
}

#[cfg(test)]
mod tests {
    use on_target_i18n::compile::compile_messages;

    use super::{check, filled, texts};

    #[test]
    fn the_script_and_the_catalog_must_agree() {
        let messages = compile_messages("a = <A>\nb-c = { $n }%\n").unwrap();
        let why = |script| check(&messages, script).unwrap_err().to_string();
        check(&messages, "say().a\nsay().b_c.replace(\"{n}\", 1)").unwrap();
        assert_eq!(filled("<p>say().a say().b_c</p>", &texts(&messages)), "<p>&lt;A> {n}%</p>");
        assert_eq!(why("say().a"), "nothing uses b-c");
        assert!(why("say().a\nsay().b_c.replace(\"{m}\", 1)").starts_with("b-c takes"));
        assert!(why("say().a\nsay().b_c.replace(\"{n}\", 1)\nsay().d").ends_with("has no d"));
    }
}
