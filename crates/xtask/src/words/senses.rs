//! Which of WordNet's senses are fit for children.

use on_target_engine::letters::is_blocked;

use super::lists::ADULT_TOPICS;
use super::wordnet::Sense;

/// Whether WordNet marks a sense as offensive, or its gloss touches an adult topic.
pub fn is_adult(sense: &Sense) -> bool {
    let gloss = sense.gloss.to_lowercase().replace(|c: char| !c.is_ascii_alphabetic(), "_");
    let gloss = format!("_{gloss}");
    sense.is_offensive || ADULT_TOPICS.iter().any(|topic| gloss.contains(topic))
}

/// Whether a sense may be shown: it is not adult, its gloss has no blocked word, and it is not one
/// that several blocked words share. One proves little, since even a rooster has one.
pub fn is_safe(sense: &Sense) -> bool {
    !is_adult(sense)
        && !sense.gloss.split(|c: char| !c.is_ascii_alphabetic()).any(is_blocked)
        && sense.synonyms.iter().filter(|synonym| is_blocked(synonym)).count() < 2
}
