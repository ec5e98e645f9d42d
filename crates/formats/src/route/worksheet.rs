use on_target_engine::worksheets::Difficulty;

use crate::games::Sheet;
use crate::link::{Keywords, LinkError, Query};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worksheet {
    pub sheet: Sheet,
    pub difficulty: Difficulty,
    pub seed: Option<String>,
}

const DIFFICULTY: &Keywords<Difficulty> =
    &[("medium", Difficulty::Medium), ("easy", Difficulty::Easy), ("hard", Difficulty::Hard)];

impl Worksheet {
    pub fn parse(query: &Query) -> Result<Self, LinkError> {
        let sheet = query.parse_keyword("sheet", Sheet::KEYWORDS)?;
        Ok(Self {
            difficulty: query.parse_keyword("difficulty", DIFFICULTY)?,
            sheet: sheet.apply_options(query)?,
            seed: query.parse_short_text("seed")?,
        })
    }

    pub fn to_query(&self) -> Query {
        let mut query = Query::default();
        query.push_keyword("sheet", Sheet::KEYWORDS, self.sheet);
        self.sheet.append_options(&mut query);
        query.push_keyword("difficulty", DIFFICULTY, self.difficulty);
        query.push("seed", self.seed.as_deref().unwrap_or_default());
        query
    }
}
