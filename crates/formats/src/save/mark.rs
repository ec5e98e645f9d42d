//! A mark as a short token, such as `100w1`: what was earned, why, and the hints taken.

use on_target_engine::marks::{Mark, Reason};

const REASONS: [(char, Reason); 15] = [
    ('w', Reason::Won),
    ('u', Reason::Unwinnable),
    ('l', Reason::Lost),
    ('p', Reason::WithinPar),
    ('o', Reason::OverPar),
    ('h', Reason::Hosted),
    ('n', Reason::Nearest),
    ('f', Reason::NotNearest),
    ('b', Reason::LongestWord),
    ('s', Reason::ShorterWord),
    ('c', Reason::Solved),
    ('x', Reason::NoAnswer),
    ('r', Reason::Revealed),
    ('v', Reason::Proved),
    ('i', Reason::Openings),
];

pub(crate) fn parse_mark(text: &str) -> Option<Mark> {
    let (letter, reason) = REASONS.into_iter().find(|pair| text.contains(pair.0))?;
    let (earned, hints) = text.split_once(letter)?;
    let earned = earned.parse().ok().filter(|&earned| earned <= 100)?;
    Some(Mark { earned, hints: hints.parse().ok()?, reason })
}

pub(crate) fn format_mark(mark: &Mark) -> String {
    let letter = REASONS.iter().find(|pair| pair.1 == mark.reason).map_or('x', |pair| pair.0);
    format!("{}{letter}{}", mark.earned, mark.hints)
}
