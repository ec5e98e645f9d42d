use on_target_engine::Hints;

use crate::link::Query;

/// All the state of a game that its link does not hold.
///
/// The log is authoritative. `moves`, `hints` and `clock_ms` summarize it for code that reads no
/// logs, and replace it in a record that has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedGame {
    pub seed: String,
    /// Each [`Entry`](super::Entry), separated by commas.
    pub log: String,
    /// Thinking time since the log's last entry.
    pub think_ms: u32,
    pub ui: SavedUi,
    /// The tokens of the moves in effect, separated by commas.
    pub moves: String,
    pub hints: Hints,
    /// The time used on the clock.
    pub clock_ms: u32,
}

/// The UI state that survives a reload.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedUi {
    /// The unsent content of the text box.
    pub text: String,
    pub panel: Panel,
    /// The hint is hidden, though its stage is retained.
    pub is_hint_closed: bool,
    /// Positions that the player has selected. The game defines their meaning.
    pub selection: Vec<i16>,
    /// A binary choice that belongs to `selection`. The game defines its meaning.
    pub is_option_set: bool,
}

/// What the screen shows. Each game decides which panels it has, and when.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Panel {
    #[default]
    Game,
    Review,
    Plan,
    Verdict,
    FinalScores,
}

/// A review is not stored, so that the game reopens at its result.
const PANELS: [(&str, Panel); 3] =
    [("plan", Panel::Plan), ("verdict", Panel::Verdict), ("scores", Panel::FinalScores)];

impl SavedGame {
    /// The fields that hold [`SavedUi`].
    pub const UI_FIELDS: [&str; 5] = ["typed", "stones", "second", "showing", "closed"];

    pub fn new(seed: &str) -> Self {
        Self { seed: seed.to_owned(), ..Self::default() }
    }

    pub fn parse(fields: &Query) -> Option<Self> {
        let get_text = |name| fields.get(name).unwrap_or_default();
        let get_number = |name| fields.get(name).map_or(Some(0), |text| text.parse::<u32>().ok());
        let get_byte = |name| u8::try_from(get_number(name)?).ok();
        let panel = PANELS.into_iter().find(|pair| pair.0 == get_text("showing"));
        let selection = get_text("stones").split(',').filter_map(|item| item.parse().ok());
        Some(Self {
            seed: fields.get("seed")?.to_owned(),
            log: get_text("log").to_owned(),
            think_ms: get_number("since")?,
            ui: SavedUi {
                text: get_text("typed").to_owned(),
                panel: panel.map_or(Panel::Game, |pair| pair.1),
                is_hint_closed: get_number("closed")? > 0,
                selection: selection.collect(),
                is_option_set: get_number("second")? > 0,
            },
            moves: get_text("moves").to_owned(),
            hints: Hints { taken: get_byte("hints")?, stage: get_byte("stage")? },
            clock_ms: get_number("clock")?,
        })
    }

    pub fn to_fields(&self) -> Query {
        let Self { hints, clock_ms, think_ms, ref ui, .. } = *self;
        let selection: Vec<String> = ui.selection.iter().map(i16::to_string).collect();
        let panel = PANELS.into_iter().find(|pair| pair.1 == ui.panel);
        let mut fields = Query::default();
        fields.push("seed", &self.seed);
        fields.push("moves", &self.moves);
        let numbers = [
            ("hints", hints.taken.into()),
            ("stage", hints.stage.into()),
            ("clock", clock_ms),
            ("since", think_ms),
            ("second", ui.is_option_set.into()),
            ("closed", ui.is_hint_closed.into()),
        ];
        for (name, number) in numbers.into_iter().filter(|pair| pair.1 != 0) {
            fields.push(name, &number.to_string());
        }
        fields.push("log", &self.log);
        fields.push("typed", &ui.text);
        fields.push("stones", &selection.join(","));
        fields.push("showing", panel.map_or("", |pair| pair.0));
        fields
    }
}
