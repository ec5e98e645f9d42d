use super::error::LinkError;
use super::parameter::Keywords;
use super::query::Query;

/// Preferences that a link overrides while it is open. `None` leaves the device's own in effect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DisplayOverrides {
    pub speaks: Option<bool>,
    pub has_large_text: Option<bool>,
    pub is_face_to_face: Option<bool>,
    pub has_creature: Option<bool>,
}

const ON_OFF: &Keywords<bool> = &[("on", true), ("off", false)];
const TEXT: &Keywords<bool> = &[("large", true), ("normal", false)];

impl DisplayOverrides {
    pub fn parse(query: &Query) -> Result<Self, LinkError> {
        Ok(Self {
            speaks: query.parse_optional_keyword("speak", ON_OFF)?,
            has_large_text: query.parse_optional_keyword("text", TEXT)?,
            is_face_to_face: query.parse_optional_keyword("facing", ON_OFF)?,
            has_creature: query.parse_optional_keyword("creature", ON_OFF)?,
        })
    }

    pub fn append_to(self, query: &mut Query) {
        query.push_optional_keyword("speak", ON_OFF, self.speaks);
        query.push_optional_keyword("text", TEXT, self.has_large_text);
        query.push_optional_keyword("facing", ON_OFF, self.is_face_to_face);
        query.push_optional_keyword("creature", ON_OFF, self.has_creature);
    }

    /// Takes each unset field from `fallback`.
    pub fn or(self, fallback: Self) -> Self {
        Self {
            speaks: self.speaks.or(fallback.speaks),
            has_large_text: self.has_large_text.or(fallback.has_large_text),
            is_face_to_face: self.is_face_to_face.or(fallback.is_face_to_face),
            has_creature: self.has_creature.or(fallback.has_creature),
        }
    }
}
