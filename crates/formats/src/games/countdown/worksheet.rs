use on_target_engine::numbers::Technique;

use super::deal::parse_technique;
use crate::link::{LinkError, Problem, Query};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountdownSheet {
    Numbers,
    Junior,
    Letters,
    Conundrums,
    Technique(Technique),
    Brackets,
}

impl CountdownSheet {
    /// The sheet that the `technique` setting selects, which only a numbers `sheet` allows.
    pub(crate) fn parse_technique_sheet(
        sheet: Option<Self>,
        query: &Query,
    ) -> Result<Option<Self>, LinkError> {
        match parse_technique(query)? {
            Some(_) if sheet != Some(Self::Numbers) => {
                Err(LinkError::new("technique", Problem::Conflicts(&["sheet"])))
            }
            technique => Ok(technique.map(Self::Technique)),
        }
    }

    pub(crate) fn append_technique(self, query: &mut Query) {
        if let Self::Technique(technique) = self {
            query.push("technique", technique.id());
        }
    }
}
