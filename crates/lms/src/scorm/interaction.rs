//! A round's answer as a SCORM interaction.

use on_target_formats::package::cmi::Interaction;

use crate::answer::Answer;
use crate::response::Response;

/// The elements of `cmi.interactions.{index}` and their values, in write order.
pub fn list_interaction_elements(answer: &Answer, index: usize) -> [(String, String); 5] {
    let route = answer.link.to_string();
    let path = route.split('?').next().unwrap_or_default();
    let response = match &answer.response {
        Some(Response::Sequence(moves)) => {
            moves.iter().map(i64::to_string).collect::<Vec<_>>().join(",")
        }
        Some(Response::Number(number)) => number.to_string(),
        Some(Response::Text(text)) => text.clone(),
        None => String::new(),
    };
    let interaction = Interaction {
        id: &format!("round-{}-{path}", answer.round_index + 1),
        is_move_sequence: matches!(answer.response, Some(Response::Sequence(_))),
        response: &response,
        percent: answer.mark.percent(),
        milliseconds: answer.think_ms,
    };
    interaction.to_elements(index)
}
