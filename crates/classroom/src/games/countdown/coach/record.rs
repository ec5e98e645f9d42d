//! The record of a topic's set. `docs/stored-data.md` describes it.

use on_target_formats::games::countdown::{CoachTopic, CountdownSettings};
use on_target_formats::link::{Address, GameLink, Query};
use on_target_formats::save::SavedGame;
use on_target_session::games::countdown::Countdown;
use on_target_session::records::RecordSlot;
use on_target_session::{Device, Purpose, Session, SessionFactory};

use super::selection::PuzzleSelection;
use super::skill::SET_SIZE;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct SetState {
    pub selection: PuzzleSelection,
    /// For each finished puzzle, its hint count, or `None` if it is unsolved.
    pub results: Vec<Option<u8>>,
    /// Whether the student has advanced past the last puzzle.
    pub is_finished: bool,
}

pub(super) struct SetRecord {
    pub slot: RecordSlot,
    pub fields: Option<Query>,
    pub content: Option<(SetState, Session)>,
}

impl SetRecord {
    pub fn load(topic: CoachTopic, device: &dyn Device) -> Self {
        let (key, mut content) = (format!("coach/set-{}", topic.id()), None);
        let (slot, fields) = RecordSlot::open(device, &key, &mut |fields| {
            content = parse_set(fields, device);
            content.is_some()
        });
        Self { slot, fields, content }
    }
}

pub(super) fn encode_set(state: &SetState, session: &Session) -> Query {
    let SetState { selection, results, is_finished } = state;
    let format_result = |result: &Option<u8>| result.map_or("x".into(), |count| count.to_string());
    let mut fields = session.to_saved_game().to_fields();
    fields.push("puzzle", &session.link().to_string());
    fields.push("topic", selection.topic.id());
    fields.push("ease", &selection.ease.to_string());
    fields.push("after", &selection.retry_of.map(|time| time.to_string()).unwrap_or_default());
    fields.push("results", &results.iter().map(format_result).collect::<Vec<_>>().join(","));
    fields.push("finished", if *is_finished { "yes" } else { "" });
    fields
}

fn parse_set(fields: &Query, device: &dyn Device) -> Option<(SetState, Session)> {
    let Address { path, query } = Address::parse(fields.get("puzzle")?).ok()?;
    let link = GameLink::parse_as::<CountdownSettings>(&path, &query).ok()??;
    let session = SessionFactory::for_game::<Countdown>(&link)?
        .resume(Purpose::Coached, &SavedGame::parse(fields)?, device.get_input_context())
        .ok()?;
    let selection = PuzzleSelection {
        puzzle: session.game::<Countdown>()?.round().working()?.puzzle().clone(),
        topic: CoachTopic::find_by_id(fields.get("topic")?)?,
        ease: fields.get("ease")?.parse().ok()?,
        retry_of: fields.get("after").and_then(|time| time.parse().ok()),
    };
    let results = fields.get("results").into_iter().flat_map(|text| text.split(',').take(SET_SIZE));
    let results = results.map(|hint_count| hint_count.parse().ok()).collect();
    Some((SetState { selection, results, is_finished: fields.get("finished").is_some() }, session))
}
