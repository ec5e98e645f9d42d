//! The lessons that are mainly about races.

use crate::lesson::{Lesson, LessonName, LessonTopic, Stage};

pub(crate) const SMALL_STEPS: Lesson = Lesson {
    name: LessonName::SmallSteps,
    topic: LessonTopic::Adding,
    ages: 5..=7,
    plan: [
        Stage::together(10, "race?challenge=first-steps&red=human&ask=total&look=young"),
        Stage::pairs(10),
        Stage::together(5, "guess?from=1&to=10&look=young"),
        Stage::activity(15),
        Stage::together(10, "race?challenge=first-steps&red=perfect&look=young"),
    ],
    has_stars: true,
    rounds: &[
        "race?challenge=first-steps&red=easy&ask=total&look=young",
        "guess?from=1&to=10&look=young",
        "numbers?junior=20&needs=2&operations=add-subtract&seed=small-1&look=young",
        "guess?from=1&to=20&look=young",
        "race?challenge=first-steps&look=young",
    ],
};

pub(crate) const NUMBER_BONDS: Lesson = Lesson {
    name: LessonName::NumberBonds,
    topic: LessonTopic::Adding,
    ages: 5..=7,
    plan: [
        Stage::together(10, "race?cards=1-3&target=10&red=human&ask=left&look=young"),
        Stage::pairs(10),
        Stage::together(5, "race?cards=1-5&target=20&red=human&ask=left&look=young"),
        Stage::activity(15),
        Stage::together(10, "race?challenge=red-wins&red=perfect&first=red&look=young"),
    ],
    has_stars: true,
    rounds: &[
        "race?cards=1-3&target=10&red=easy&ask=left&look=young",
        "numbers?tiles=3,5,7,8&target=10&look=young",
        "race?challenge=1&red=easy&ask=left&look=young",
        "numbers?tiles=4,7,13,15&target=20&look=young",
        "race?challenge=red-wins&first=red&look=young",
    ],
};

pub(crate) const STEPPING_STONES: Lesson = Lesson {
    name: LessonName::SteppingStones,
    topic: LessonTopic::Reasoning,
    ages: 9..=14,
    plan: [
        Stage::together(5, "race?challenge=1&red=perfect"),
        Stage::pairs(10),
        Stage::together(10, "race?challenge=1&red=human"),
        Stage::activity(15),
        Stage::together(10, "race?challenge=red-wins&red=perfect"),
    ],
    has_stars: false,
    rounds: &[
        "race?challenge=first-steps",
        "race?challenge=1",
        "race?challenge=1&red=perfect",
        "race?challenge=2&red=perfect",
        "race?challenge=3&red=perfect",
        "race?challenge=red-wins&red=perfect",
        "race?cards=1-6&target=40&red=perfect&hints=off",
    ],
};

pub(crate) const GOT_IT: Lesson = Lesson {
    name: LessonName::GotIt,
    topic: LessonTopic::Reasoning,
    ages: 11..=16,
    plan: [
        Stage::together(5, "race?challenge=got-it&red=perfect"),
        Stage::pairs(10),
        Stage::together(10, "race?challenge=got-it&task=prove"),
        Stage::activity(15),
        Stage::together(10, "race?task=rule"),
    ],
    has_stars: false,
    rounds: &[
        "race?challenge=got-it&red=perfect",
        "race?challenge=3&task=prove",
        "race?challenge=red-wins&task=prove",
        "race?task=rule",
        "race?task=first",
    ],
};
