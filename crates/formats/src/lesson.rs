//! The structure of a prepared lesson. Each game defines its own, and their texts are in
//! `lessons.ftl`. The methods that parse a lesson's links are in [`crate::route`].

use std::ops::RangeInclusive;

use crate::link::Keywords;

pub struct Lesson {
    pub name: LessonName,
    pub topic: LessonTopic,
    pub ages: RangeInclusive<u8>,
    pub plan: [Stage; 5],
    /// For students who cannot read a percentage yet.
    pub(crate) has_stars: bool,
    pub(crate) rounds: &'static [&'static str],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonName {
    SmallSteps,
    NumberBonds,
    Halving,
    SteppingStones,
    WordBuilding,
    Brackets,
    Adjusting,
    GotIt,
    BinarySearch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonTopic {
    Adding,
    Calculating,
    Reasoning,
    Computing,
    Spelling,
}

/// One part of a lesson's plan.
pub struct Stage {
    pub minutes: u8,
    pub kind: StageKind,
    /// The route for the projector.
    pub(crate) route: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StageKind {
    Together,
    Pairs,
    /// Students play the lesson's rounds.
    Activity,
}

/// The age filters that a teacher chooses from.
pub const AGE_BANDS: [RangeInclusive<u8>; 4] = [5..=7, 8..=10, 11..=13, 14..=16];

impl Lesson {
    /// Its name in links, which never changes.
    pub fn id(&self) -> &'static str {
        self.name.id()
    }

    pub fn get_total_minutes(&self) -> u8 {
        self.plan.iter().map(|stage| stage.minutes).sum()
    }

    pub fn overlaps_ages(&self, ages: &RangeInclusive<u8>) -> bool {
        self.ages.start() <= ages.end() && ages.start() <= self.ages.end()
    }
}

impl LessonName {
    pub(crate) const KEYWORDS: &Keywords<Self> = &[
        ("small-steps", Self::SmallSteps),
        ("number-bonds", Self::NumberBonds),
        ("halving", Self::Halving),
        ("stepping-stones", Self::SteppingStones),
        ("word-building", Self::WordBuilding),
        ("brackets", Self::Brackets),
        ("adjusting", Self::Adjusting),
        ("got-it", Self::GotIt),
        ("binary-search", Self::BinarySearch),
    ];

    pub fn id(self) -> &'static str {
        Self::KEYWORDS.iter().find(|(_, name)| *name == self).map_or("", |(id, _)| id)
    }
}

impl LessonTopic {
    pub const ALL: [Self; 5] =
        [Self::Adding, Self::Calculating, Self::Reasoning, Self::Computing, Self::Spelling];
}

impl Stage {
    pub(crate) const fn together(minutes: u8, route: &'static str) -> Self {
        Self { minutes, kind: StageKind::Together, route: Some(route) }
    }

    pub(crate) const fn pairs(minutes: u8) -> Self {
        Self { minutes, kind: StageKind::Pairs, route: None }
    }

    pub(crate) const fn activity(minutes: u8) -> Self {
        Self { minutes, kind: StageKind::Activity, route: None }
    }
}
