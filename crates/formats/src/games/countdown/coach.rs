use on_target_engine::numbers::Technique;

use crate::link::{Keywords, LinkError, Query};

/// What the coach can set puzzles on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachTopic {
    Junior,
    Technique(Technique),
}

/// One of the coach's pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachLink {
    Progress,
    /// A set of puzzles, after the worked example if the topic is new to the student.
    Practise(CoachTopic),
    Example(CoachTopic),
}

const SHOW: &Keywords<bool> = &[("puzzles", false), ("example", true)];

impl CoachTopic {
    /// Easiest first.
    pub fn list_all() -> impl Iterator<Item = Self> + Clone {
        [Self::Junior].into_iter().chain(Technique::ALL.map(Self::Technique))
    }

    /// Its name in links and records.
    pub fn id(self) -> &'static str {
        match self {
            Self::Junior => "junior",
            Self::Technique(technique) => technique.id(),
        }
    }

    pub fn find_by_id(id: &str) -> Option<Self> {
        Self::list_all().find(|topic| topic.id() == id)
    }
}

impl CoachLink {
    pub(crate) fn parse(query: &Query) -> Result<Self, LinkError> {
        let topics: Vec<_> = CoachTopic::list_all().map(|topic| (topic.id(), topic)).collect();
        Ok(match query.parse_optional_keyword("technique", &topics)? {
            Some(topic) if query.parse_keyword("show", SHOW)? => Self::Example(topic),
            Some(topic) => Self::Practise(topic),
            None => Self::Progress,
        })
    }

    pub(crate) fn to_query(self) -> Query {
        let mut query = Query::default();
        if let Self::Practise(topic) | Self::Example(topic) = self {
            query.push("technique", topic.id());
            query.push_keyword("show", SHOW, self == Self::Example(topic));
        }
        query
    }
}
