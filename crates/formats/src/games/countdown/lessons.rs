//! The lessons that are mainly about Countdown.

use crate::lesson::{Lesson, LessonName, LessonTopic, Stage};

pub(crate) const WORD_BUILDING: Lesson = Lesson {
    name: LessonName::WordBuilding,
    topic: LessonTopic::Spelling,
    ages: 9..=16,
    plan: [
        Stage::together(5, "letters?letters=gnidaerto"),
        Stage::pairs(10),
        Stage::together(10, "letters?letters=gnipohers"),
        Stage::activity(15),
        Stage::together(10, "conundrum?letters=nesshappi"),
    ],
    has_stars: false,
    rounds: &[
        "letters?letters=gnitapnie",
        "letters?letters=derawetlo",
        "letters?letters=lufecarts",
        "letters?letters=kedalnuco",
        "conundrum?letters=lesscount",
    ],
};

pub(crate) const BRACKETS: Lesson = Lesson {
    name: LessonName::Brackets,
    topic: LessonTopic::Calculating,
    ages: 10..=13,
    plan: [
        Stage::together(10, "numbers?tiles=2,3,4&target=20&answer=brackets"),
        Stage::pairs(10),
        Stage::together(5, "numbers?tiles=50,5,7,1&target=384&answer=expression"),
        Stage::activity(15),
        Stage::together(10, "worksheet?sheet=brackets&difficulty=easy&seed=exit"),
    ],
    has_stars: false,
    rounds: &[
        "numbers?junior=20&answer=brackets&seed=row-1",
        "numbers?junior=50&answer=brackets&seed=row-2",
        "numbers?answer=brackets&seed=row-3",
        "numbers?needs=5&answer=brackets&seed=row-4",
        "numbers?needs=3&technique=split&answer=expression&seed=row-5",
    ],
};

pub(crate) const ADJUSTING: Lesson = Lesson {
    name: LessonName::Adjusting,
    topic: LessonTopic::Calculating,
    ages: 10..=16,
    plan: [
        Stage::together(10, "numbers?tiles=100,25,6,7,3,2&target=632"),
        Stage::pairs(5),
        Stage::together(10, "numbers?tiles=75,8,3,10,7,1&target=624"),
        Stage::activity(20),
        Stage::together(5, "coach?technique=multiplier&show=example"),
    ],
    has_stars: false,
    rounds: &[
        "numbers?large=1&needs=2&seed=close-1",
        "numbers?needs=3&technique=adjust&seed=close-2",
        "numbers?needs=4&technique=adjust&seed=close-3",
        "numbers?needs=4&technique=multiplier&seed=close-4",
        "numbers?needs=3&technique=split&seed=close-5",
    ],
};
