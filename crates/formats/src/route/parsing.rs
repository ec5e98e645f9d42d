use std::fmt;

use super::worksheet::Worksheet;
use crate::activity::Activity;
use crate::games::{GAME_PATHS, GamePage};
use crate::lesson::LessonName;
use crate::link::{Address, GameLink, LinkError, MAX_LINK_LENGTH, Problem, Query};
use crate::save::MAX_LOG_ENTRIES;

/// A screen and its settings. It is displayed without the leading `#/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    About,
    Game(GameLink),
    GamePage(GamePage),
    Activity(Activity),
    /// The editor or, for an empty activity, the teacher's desk.
    Teach(Activity),
    /// The editor, with the ids of its draft and of the lesson whose notes it shows. Either may be
    /// empty, and an unknown lesson is treated as none.
    Editor {
        draft: String,
        lesson: String,
        activity: Activity,
    },
    /// A teacher's trial run, with the draft that it returns to.
    Preview {
        draft: String,
        activity: Activity,
    },
    /// The argument of [`Activity::unpack`], which is downloaded separately.
    Packed {
        packed: String,
        opens_editor: bool,
    },
    /// A prepared lesson's notes, or the list of lessons.
    Lesson(Option<LessonName>),
    Worksheet(Worksheet),
    /// With the class to show.
    Results(Option<String>),
    /// The unparsed envelope of a submission or a shared game, and the step to continue from.
    Replay {
        envelope: String,
        from_step: Option<usize>,
    },
}

impl Route {
    pub fn parse(text: &str) -> Result<Self, LinkError> {
        Self::from_address(&Address::parse(text)?)
    }

    /// The nearest valid route to an invalid one: the same without its invalid settings.
    pub fn parse_lossy(text: &str) -> Self {
        // Of a link that is too long, only the settings that fit completely are used.
        let end = text
            .char_indices()
            .nth(MAX_LINK_LENGTH)
            .map_or(text.len(), |(limit, _)| text[..limit].rfind(['?', '&']).unwrap_or(0));
        let mut address = Address::split(&text[..end]);
        loop {
            match Self::from_address(&address) {
                Ok(route) => return route,
                Err(LinkError { setting: "round", .. }) => {
                    return Self::Teach(Activity::parse_lossy(&address.query));
                }
                Err(error) if address.query.get(error.setting).is_some() => {
                    address.query.remove(error.setting)
                }
                Err(_) => {
                    address.query = Query::default();
                    return Self::from_address(&address).unwrap_or(Self::Home);
                }
            }
        }
    }

    pub fn from_address(Address { path, query }: &Address) -> Result<Self, LinkError> {
        Ok(match path.as_str() {
            "" => Self::Home,
            "about" => Self::About,
            "results" => Self::Results(query.parse_short_text("class")?),
            "replay" => Self::Replay {
                envelope: query.get("work").unwrap_or_default().into(),
                from_step: (query.parse_number("from", 0, MAX_LOG_ENTRIES as i64)?)
                    .map(|step| step as usize),
            },
            "lesson" => Self::Lesson(query.parse_optional_keyword("id", LessonName::KEYWORDS)?),
            "worksheet" => Self::Worksheet(Worksheet::parse(query)?),
            "teach" | "activity" if let Some(packed) = query.parse_text("packed")? => {
                Self::Packed { packed: packed.to_ascii_uppercase(), opens_editor: path == "teach" }
            }
            "teach" => {
                match (query.parse_short_text("draft")?, query.parse_short_text("lesson")?) {
                    (None, None) => Self::Teach(Activity::parse(query)?),
                    (draft, lesson) => Self::Editor {
                        draft: draft.unwrap_or_default(),
                        lesson: lesson.unwrap_or_default(),
                        activity: Activity::parse(query)?,
                    },
                }
            }
            "activity" => Self::Activity(parse_playable_activity(query)?),
            "preview" => Self::Preview {
                draft: query.parse_short_text("draft")?.unwrap_or_default(),
                activity: parse_playable_activity(query)?,
            },
            _ if let Some(page) = GamePage::parse(path, query)? => Self::GamePage(page),
            _ => Self::Game(GameLink::parse(path, query)?.ok_or_else(create_unknown_path_error)?),
        })
    }
}

impl fmt::Display for Route {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (path, query) = match self {
            Self::Home => ("", Query::default()),
            Self::About => ("about", Query::default()),
            Self::Game(link) => (link.path(), link.to_query()),
            Self::GamePage(page) => page.to_path_and_query(),
            Self::Results(class) => {
                ("results", create_query("class", class.as_deref().unwrap_or_default()))
            }
            Self::Replay { envelope, from_step } => {
                let mut query = create_query("work", envelope);
                query.push_number("from", from_step.map(|step| step as i64));
                ("replay", query)
            }
            Self::Activity(activity) => ("activity", activity.to_query()),
            Self::Teach(activity) => ("teach", activity.to_query()),
            Self::Editor { draft, lesson, activity } => {
                let mut query = create_query("lesson", lesson);
                query.extend(activity.to_query());
                query.push("draft", draft);
                ("teach", query)
            }
            Self::Preview { draft, activity } => {
                let mut query = create_query("draft", draft);
                query.extend(activity.to_query());
                ("preview", query)
            }
            Self::Packed { packed, opens_editor } => {
                (if *opens_editor { "teach" } else { "activity" }, create_query("packed", packed))
            }
            Self::Lesson(name) => ("lesson", create_query("id", name.map_or("", LessonName::id))),
            Self::Worksheet(sheet) => ("worksheet", sheet.to_query()),
        };
        formatter.write_str(&query.format_route(path))
    }
}

fn parse_playable_activity(query: &Query) -> Result<Activity, LinkError> {
    let activity = Some(Activity::parse(query)?).filter(|activity| !activity.rounds.is_empty());
    activity.ok_or(LinkError::new("round", Problem::NoRounds))
}

fn create_unknown_path_error() -> LinkError {
    let paths = [&GAME_PATHS.concat(), GamePage::SUGGESTED_PATHS, &["activity", "teach"]].concat();
    LinkError::new("page", Problem::NotAmong(paths))
}

fn create_query(name: &str, value: &str) -> Query {
    let mut query = Query::default();
    query.push(name, value);
    query
}
