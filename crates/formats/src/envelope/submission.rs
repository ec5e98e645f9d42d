use on_target_engine::marks::Mark;

use super::encoding::Envelope;
use super::log_line::{decode_log_line, encode_log_line};
use crate::DecodeError;
use crate::activity::{Activity, Attempt, MAX_ROUNDS};
use crate::link::{MAX_LINK_LENGTH, Query, derive_next_seed};
use crate::save::{format_mark, parse_mark};

/// One student's attempt, as it is sent to the teacher.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Submission {
    pub name: String,
    /// The day it was last played, as in `2026-03-09`. It is empty if that is unknown.
    pub date: String,
    pub title: String,
    /// The rounds' links, separated by spaces. They are parsed once per class, not per student.
    pub links: String,
    /// The attempt's initial seed, which identifies it.
    pub attempt_seed: String,
    /// The rounds that have been started.
    pub rounds: Vec<SubmittedRound>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SubmittedRound {
    /// `seed` applies if the round's link has none.
    Played { seed: String, log: String },
    /// The log was not stored, so the mark cannot be verified.
    MarkOnly(Mark),
}

impl Submission {
    pub(super) const KIND: &str = "H";

    pub fn from_attempt(attempt: &Attempt, activity: &Activity) -> Self {
        let mut derived_seed = attempt.initial_seed().to_owned();
        let mut rounds = Vec::new();
        for (index, link) in activity.rounds.iter().enumerate() {
            derived_seed = derive_next_seed(&derived_seed);
            let game = attempt.get_round_game(index).filter(|game| !game.log.is_empty());
            rounds.push(match (game, attempt.marks().get(index)) {
                (Some(game), _) => SubmittedRound::Played {
                    seed: if link.seed.is_some() { &derived_seed } else { &game.seed }.clone(),
                    log: game.log.clone(),
                },
                (None, Some(&mark)) => SubmittedRound::MarkOnly(mark),
                (None, None) => break,
            });
        }
        Self {
            name: attempt.submitted_by.clone(),
            date: attempt.date.clone(),
            title: activity.title.trim().into(),
            links: Self::format_links(activity),
            attempt_seed: attempt.initial_seed().into(),
            rounds,
        }
    }

    pub fn format_links(activity: &Activity) -> String {
        activity.rounds.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    /// A setting that this release would ignore could change the marks, so it is an error.
    pub fn parse_activity(&self) -> Result<Activity, DecodeError> {
        let mut query = Query::default();
        query.push("title", &self.title);
        self.links.split(' ').for_each(|link| query.push("round", link));
        let is_lossless = |activity: &Activity| Self::format_links(activity) == self.links;
        Activity::parse(&query).ok().filter(is_lossless).ok_or(DecodeError::UnsupportedVersion)
    }

    /// Whether `later` is this same attempt, unchanged or continued.
    pub fn is_prefix_of(&self, later: &Self) -> bool {
        use SubmittedRound::Played;
        let is_prefix = |pair: (&SubmittedRound, &SubmittedRound)| match pair {
            (Played { seed, log }, Played { seed: later_seed, log: later_log }) => {
                let rest = later_log.strip_prefix(log.as_str());
                seed == later_seed
                    && rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(','))
            }
            (round, later_round) => round == later_round,
        };
        self.attempt_seed == later.attempt_seed
            && self.rounds.len() <= later.rounds.len()
            && self.rounds.iter().zip(&later.rounds).all(is_prefix)
    }

    /// To fit the size limit, replaces the longest logs with the `marks` that they earned.
    pub fn encode_within_limit(mut self, marks: &[Mark]) -> Option<Envelope> {
        let get_log_length = |round: &SubmittedRound| match round {
            SubmittedRound::Played { log, .. } => log.len(),
            SubmittedRound::MarkOnly(_) => 0,
        };
        loop {
            if let Some(envelope) = self.encode() {
                return Some(envelope);
            }
            let logs = self.rounds.iter_mut().zip(marks).filter(|pair| get_log_length(pair.0) > 0);
            let (longest, &mark) = logs.max_by_key(|pair| get_log_length(pair.0))?;
            *longest = SubmittedRound::MarkOnly(mark);
        }
    }

    /// `None` if it is too large.
    pub fn encode(&self) -> Option<Envelope> {
        let mut lines = [Self::KIND, &self.date, &self.title, &self.links, &self.attempt_seed]
            .map(|line| line.replace('\n', " "))
            .to_vec();
        let mut derived_seed = self.attempt_seed.clone();
        for round in &self.rounds {
            derived_seed = derive_next_seed(&derived_seed);
            lines.push(match round {
                SubmittedRound::Played { seed, log } if *seed == derived_seed => {
                    encode_log_line(log)
                }
                SubmittedRound::Played { seed, log } => format!("={seed},{}", encode_log_line(log)),
                SubmittedRound::MarkOnly(mark) => format!("!{}", format_mark(mark)),
            });
        }
        Envelope::new(&self.name, &lines.join("\n"))
    }

    pub(super) fn parse(name: String, lines: &str) -> Result<Self, DecodeError> {
        let lines: Vec<&str> = lines.split('\n').take(MAX_ROUNDS + 5).collect();
        let [date, title, links, attempt_seed, ref round_lines @ ..] = lines[..] else {
            return Err(DecodeError::Corrupt);
        };
        let is_valid = !name.is_empty()
            && (date.is_empty() || is_date(date))
            && (1..=MAX_LINK_LENGTH).contains(&links.len())
            && round_lines.len() <= links.split(' ').count();
        let mut derived_seed = attempt_seed.to_owned();
        let parse_round = |line: &&str| {
            derived_seed = derive_next_seed(&derived_seed);
            let (seed, log) = match line.split_at_checked(1) {
                Some(("!", mark)) => return parse_mark(mark).map(SubmittedRound::MarkOnly),
                Some(("=", rest)) => rest.split_once(',')?,
                _ => (&*derived_seed, *line),
            };
            Some(SubmittedRound::Played { seed: seed.into(), log: decode_log_line(log) })
        };
        let rounds = round_lines.iter().map(parse_round).collect::<Option<_>>();
        let rounds = rounds.filter(|_| is_valid).ok_or(DecodeError::Corrupt)?;
        let [date, title, links, attempt_seed] =
            [date, title, links, attempt_seed].map(String::from);
        Ok(Self { name, date, title, links, attempt_seed, rounds })
    }
}

fn is_date(text: &str) -> bool {
    text.replace(|c: char| c.is_ascii_digit(), "0") == "0000-00-00"
}
