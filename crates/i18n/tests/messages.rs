use std::collections::BTreeSet;
use std::path::Path;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use on_target_i18n::compile::{Message, compile_messages, join_messages};
use on_target_i18n::sources::{Download, read_sources};
use on_target_i18n::translation::compile_translation;
use on_target_i18n::{Argument, Grammar, MESSAGE_SEPARATOR, double_messages, format_message};

const ALL_DOWNLOADS: [Download; 3] = [Download::Loader, Download::First, Download::Rest];

struct English;

impl Grammar for English {
    fn format_number(&self, number: i64) -> String {
        number.to_string()
    }

    fn select_plural(&self, number: i64) -> String {
        if number == 1 { "one" } else { "other" }.into()
    }
}

/// Project Fluent's own resolver is the oracle, on every message with every combination of these values and
/// of the keys that the message selects on.
#[test]
fn every_message_matches_fluent_resolver() {
    let english =
        compile_messages(&read_sources(Path::new("../../locales/en"), &ALL_DOWNLOADS).unwrap())
            .unwrap();
    for directory in std::fs::read_dir("../../locales").unwrap() {
        let source = read_sources(&directory.unwrap().path(), &ALL_DOWNLOADS).unwrap();
        assert_matches_fluent(&source, &compile_translation(&source, &english).unwrap());
    }
}

/// Both sides choose plurals as English does, since the app leaves that to the browser.
fn assert_matches_fluent(source: &str, messages: &[Message]) {
    let mut bundle = FluentBundle::new(vec!["en".parse().unwrap()]);
    bundle.set_use_isolating(false);
    bundle.add_resource(FluentResource::try_new(source.into()).unwrap()).unwrap();
    assert!(messages.len() > 500);
    for message in messages {
        let keys = message
            .compiled
            .split('\u{1f}')
            .flat_map(|alternative| alternative.rsplit('\u{1d}').skip(1));
        let mut values = vec![Argument::Number(1), Argument::Number(2), Argument::Text("<Zoë>")];
        for key in keys.map(|condition| &condition[1..]).filter(|key| *key != "one") {
            values.push(key.parse().map_or(Argument::Text(key), Argument::Number));
        }
        let pattern = bundle.get_message(&message.id).unwrap().value().unwrap();
        for combination in 0..values.len().pow(message.arguments.len() as u32).min(3000) {
            let get_value =
                |index: usize| values[combination / values.len().pow(index as u32) % values.len()];
            let arguments: Vec<Argument> = (0..message.arguments.len()).map(get_value).collect();
            let mut fluent_arguments = FluentArgs::new();
            for (name, &value) in message.arguments.iter().zip(&arguments) {
                match value {
                    Argument::Number(number) => fluent_arguments.set(name.as_str(), number),
                    Argument::Text(text) => fluent_arguments.set(name.as_str(), text),
                }
            }
            let mut errors = Vec::new();
            let expected = bundle.format_pattern(pattern, Some(&fluent_arguments), &mut errors);
            assert_eq!(errors, []);
            assert_eq!(
                format_message(&message.compiled, &arguments, &English),
                expected,
                "{} with {arguments:?}",
                message.id
            );
        }
    }
}

#[test]
fn unsupported_source_is_rejected_with_its_id() {
    for (source, expected) in [
        ("a = x\na = y\n", "a is defined twice"),
        ("a = { $n\n", "Expected"),
        ("a = { b }\n", "a: only text"),
        ("a = { NUMBER($n) }\n", "a: only text"),
        ("a = x\n  .title = y\n", "a: attributes"),
        ("-a = x\n", "-a: terms"),
    ] {
        let error = compile_messages(source).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn an_argument_is_never_read_as_part_of_the_message() {
    let message = &compile_messages("a = { $x } and { $y }\n").unwrap()[0].compiled;
    let control_characters = Argument::Text("\u{1c}1 { $y }\u{1f}");
    assert_eq!(
        format_message(message, &[control_characters, Argument::Number(2)], &English),
        "\u{1c}1 { $y }\u{1f} and 2"
    );
}

#[test]
fn doubling_keeps_the_choices_and_arguments() {
    let source = "a = Hint\nb = { $n ->\n [one] A go\n *[other] { $n } goes\n}\n";
    let doubled = double_messages(&join_messages(&compile_messages(source).unwrap()));
    let format = |message| format_message(message, &[Argument::Number(7)], &English);
    assert_eq!(
        doubled.split(MESSAGE_SEPARATOR).map(format).collect::<Vec<_>>(),
        ["«Hint¦ Hint»", "«7 goes¦ 0 goes»"]
    );
}

#[test]
fn a_translation_may_reorder_but_not_change_the_mathematics() {
    let english = "a = { $x } of 1,000: 5 + 4 = 9\nb = { $up ->\n [yes] Up\n *[no] Down\n}\n";
    let (originals, changed) =
        (compile_messages(english).unwrap(), |old, new| english.replace(old, new));
    let reordered = "b = { $up ->\n [yes] 上\n *[no] 下\n}\na = 5 + 4 = 9, 1 000 { $x }\n";
    assert_eq!(compile_translation(reordered, &originals).unwrap()[0].id, "a");
    for (source, expected) in [
        (changed("a =", "c ="), "a is missing\nc is not in the English"),
        (changed("$x", "$y"), "a: the English has no $y"),
        (changed("{ $x }", "x"), "a: $x is never shown"),
        (changed("1,000", "100"), "a: 1000 is left out"),
        (changed("of", "of 75 and"), "a: 75 is not in the English"),
        (changed("5 + 4", "5 − 4"), "a: “5 + 4 = 9” is changed"),
        (changed("[yes]", "[oui]"), "b: only one of the two has [oui]"),
    ] {
        let error = compile_translation(&source, &originals).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn every_language_assigns_each_message_to_the_same_download() {
    let list_ids = |directory: &Path, download| {
        let messages = compile_messages(&read_sources(directory, &[download]).unwrap()).unwrap();
        messages.into_iter().map(|message| message.id).collect::<BTreeSet<_>>()
    };
    for download in ALL_DOWNLOADS {
        let expected = list_ids(Path::new("../../locales/en"), download);
        assert!(!expected.is_empty(), "{download:?}");
        for entry in std::fs::read_dir("../../locales").unwrap() {
            let directory = entry.unwrap().path();
            assert_eq!(list_ids(&directory, download), expected, "{directory:?} {download:?}");
        }
    }
}
