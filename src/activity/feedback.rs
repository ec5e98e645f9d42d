//! A line for each marked round, which SLS shows as the teacher's comment.

use on_target_lms::{Answer, Response};

use super::round_text::{format_number_response, format_sequence};
use crate::games::describe_link;
use crate::i18n::join_sentences;
use crate::review::marks::explain_mark;

pub fn format_feedback(answers: &[Answer]) -> String {
    answers.iter().map(format_answer).collect::<Vec<_>>().join("\n")
}

fn format_answer(answer: &Answer) -> String {
    let response = answer.response.as_ref().and_then(|response| match response {
        Response::Sequence(moves) => format_sequence(answer.link, moves),
        Response::Number(number) => format_number_response(answer.link, *number),
        Response::Text(text) => Some(t!(feedback_answer, answer = *text)),
    });
    let (game, percent) = (describe_link(answer.link).name, answer.mark.percent());
    let heading = t!(feedback_round, number = answer.round_index + 1, game, percent);
    join_sentences(&[&heading, &response.unwrap_or_default(), &explain_mark(answer.mark)])
}
