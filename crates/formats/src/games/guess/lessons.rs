//! The lessons that are mainly about the guessing game.

use crate::lesson::{Lesson, LessonName, LessonTopic, Stage};

pub(crate) const HALVING: Lesson = Lesson {
    name: LessonName::Halving,
    topic: LessonTopic::Reasoning,
    ages: 8..=13,
    plan: [
        Stage::together(5, "guess?from=1&to=100"),
        Stage::pairs(10),
        Stage::together(10, "guess?from=1&to=15&host=devious"),
        Stage::activity(15),
        Stage::together(10, "guess?from=1&to=1000&guesser=computer"),
    ],
    has_stars: false,
    rounds: &[
        "guess?from=1&to=15",
        "guess?from=1&to=15&host=devious",
        "guess?from=1&to=100&guesser=computer",
        "guess?from=1&to=100",
        "guess?from=1&to=100&host=devious",
        "guess?from=1&to=1000&host=devious&hints=off",
    ],
};

pub(crate) const BINARY_SEARCH: Lesson = Lesson {
    name: LessonName::BinarySearch,
    topic: LessonTopic::Computing,
    ages: 11..=16,
    plan: [
        Stage::together(5, "guess?from=1&to=1000&guesser=computer"),
        Stage::together(10, "guess?from=1&to=31&guesser=computer&trace=on"),
        Stage::pairs(10),
        Stage::activity(15),
        Stage::together(10, "guess?from=1&to=1000000&guesser=computer&trace=on"),
    ],
    has_stars: false,
    rounds: &[
        "guess?from=1&to=31&guesser=computer&trace=on",
        "guess?from=1&to=31&range=hide&host=devious",
        "guess?from=1&to=1000&guesser=computer&trace=on",
        "guess?from=1&to=1000&range=hide&host=devious&hints=off",
    ],
};
