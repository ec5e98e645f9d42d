//! Reading the notes, and starting the games that they refer to.

use on_target_formats::games::LESSONS;
use on_target_formats::lesson::{Lesson, LessonName};
use on_target_formats::link::GameLink;
use on_target_formats::route::Route;
use on_target_session::Session;
use on_target_test_support::simulation::start_session;

/// How a curriculum link's key ends, and the curriculum's name in the docs.
pub const CURRICULA: [(&str, &str); 3] =
    [("-england", "England"), ("-singapore", "Singapore"), ("-common-core", "Common Core")];

/// "One" is left out, since it is mostly a pronoun.
const NUMBER_WORDS: &str = "zero=0 two=2 three=3 four=4 five=5 six=6 seven=7 eight=8 nine=9 ten=10 \
    eleven=11 twelve=12 thirteen=13 fourteen=14 fifteen=15 sixteen=16 seventeen=17 eighteen=18 \
    nineteen=19 twenty=20 thirty=30 forty=40 fifty=50 sixty=60 seventy=70 eighty=80 ninety=90 \
    hundred=100 thousand=1000 million=1000000 billion=1000000000";

/// They look like facts, and are none.
const NAMES: [&str; 4] = ["ten frame", "NRICH", "US Common Core", "[0]"];

pub struct Notes {
    lesson: &'static Lesson,
    unchecked: Vec<(&'static str, String)>,
}

impl Notes {
    pub fn load(name: LessonName) -> Self {
        let is_link = |key: &str| CURRICULA.iter().any(|(end, _)| key.ends_with(end));
        let mut unchecked = load_messages();
        unchecked.retain(|(key, text)| {
            key.starts_with(get_key_prefix(name))
                && !is_link(key)
                && !extract_facts(text).is_empty()
        });
        Self { lesson: LESSONS.iter().find(|lesson| lesson.name == name).unwrap(), unchecked }
    }

    /// A blank `part` is the title.
    #[track_caller]
    pub fn assert_facts(&mut self, part: &str, expected: &str) {
        let key = format!("{}-{part}", get_key_prefix(self.lesson.name));
        let index =
            self.unchecked.iter().position(|(other, _)| *other == key.trim_end_matches('-'));
        let (_, text) = self.unchecked.remove(index.expect(&key));
        assert_eq!(extract_facts(&text), extract_facts(expected), "{key} = {text}");
    }

    /// The game of the round with this number, from 1.
    pub fn start_round(&self, number: usize) -> Session {
        start_link(&self.lesson.create_activity("").rounds[number - 1])
    }

    /// The game on the projector in the stage with this number, from 1.
    pub fn start_stage(&self, number: usize) -> Session {
        let Some(Route::Game(link)) = self.lesson.plan[number - 1].parse_route() else {
            panic!("{number}")
        };
        start_link(&link)
    }
}

/// No test can forget to ask whether it has checked everything.
impl Drop for Notes {
    fn drop(&mut self) {
        assert!(
            std::thread::panicking() || self.unchecked.is_empty(),
            "unchecked: {:?}",
            self.unchecked
        );
    }
}

/// How a lesson's keys start.
pub fn get_key_prefix(name: LessonName) -> &'static str {
    // The game has the keys that start with "brackets".
    if name == LessonName::Brackets { "order" } else { name.id() }
}

pub fn load_messages() -> Vec<(&'static str, String)> {
    let mut all: Vec<(&str, String)> = Vec::new();
    for line in include_str!("../../../../locales/en/lessons.ftl").lines() {
        if line.starts_with(char::is_alphabetic) {
            let (key, text) = line.split_once('=').unwrap();
            all.push((key.trim(), text.trim().into()));
        } else if line.starts_with(' ') {
            all.last_mut().unwrap().1 += line;
        }
    }
    all
}

/// The numbers, signs and words in capitals, in order.
pub fn extract_facts(text: &str) -> Vec<String> {
    let mut text =
        NAMES.iter().fold(text.replace(",000", "000"), |text, name| text.replace(name, ""));
    for sign in "+−×÷=()".chars() {
        text = text.replace(sign, &format!(" {sign} "));
    }
    let is_sign = |letter| "+−×÷=()".contains(letter);
    let fact = |word: &str| {
        let spelt = format!("{}=", word.to_lowercase());
        let value = NUMBER_WORDS.split(' ').find_map(|pair| pair.strip_prefix(&spelt));
        let is_capitals = word.len() > 1 && word.chars().all(char::is_uppercase);
        let is_fact =
            is_capitals || word.contains(|letter: char| letter.is_numeric() || is_sign(letter));
        value.or(is_fact.then_some(word)).map(String::from)
    };
    text.split(|letter: char| !letter.is_alphanumeric() && !is_sign(letter))
        .filter_map(fact)
        .collect()
}

fn start_link(link: &GameLink) -> Session {
    start_session(link, link.seed.as_deref().unwrap_or("any"))
}
