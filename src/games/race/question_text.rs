//! Text for the sum question that a player answers on their turn.

use on_target_engine::race::{Ask, Direction, Game, Help, Question, SumSlip, Way};

use crate::i18n::join_sentences;

/// Formats `question` as a sentence. Unless `shows_total`, it omits the current total.
pub fn format_question(question: Question, shows_total: bool) -> String {
    let (Question { from, to, .. }, up) = (question, question.direction() == Direction::Up);
    match (question.ask, shows_total) {
        (Ask::Total, true) => t!(ask_total, from, card = question.step(), up),
        (Ask::Total, false) => t!(ask_hidden_total, card = question.step(), up),
        (Ask::Left, true) => t!(ask_left, from, to, up),
        (Ask::Left, false) => t!(ask_hidden_left, to, up),
    }
}

/// Formats an equation such as "8 + 3 = 12", with `answer` as the term that `question` asks for.
pub fn format_equation(question: Question, answer: &str) -> String {
    let operator = if question.direction() == Direction::Up { "+" } else { "−" };
    let Question { from, to, ask } = question;
    match ask {
        Ask::Total => format!("{from} {operator} {} = {answer}", question.step()),
        Ask::Left => format!("{from} {operator} {answer} = {to}"),
    }
}

/// Formats the diagnosis and the method that follow a wrong answer in `position`, if there is one.
pub fn format_help(position: &Game) -> Option<String> {
    let (question, Help { slip, way }) = (position.question()?, position.help()?);
    let (Question { from, to, ask }, step) = (question, question.step());
    let up = question.direction() == Direction::Up;
    let next = *question.stops(way).get(1)?;
    let (first, rest) = ((next - from).abs(), (to - next).abs());
    let diagnosis = match slip {
        _ if way == Way::Told => String::new(),
        SumSlip::CountedTheStart => t!(ask_counted_the_start, from),
        SumSlip::OutByOne => t!(ask_out_by_one).into(),
        SumSlip::WrongWay if ask == Ask::Left => t!(ask_find_the_gap).into(),
        SumSlip::WrongWay => t!(ask_wrong_way, up),
        SumSlip::SwappedDigits => t!(ask_swapped_digits).into(),
        SumSlip::OutByTen => t!(ask_out_by_ten).into(),
        SumSlip::Copied | SumSlip::Other => t!(ask_not_yet).into(),
    };
    let method = match (way, ask) {
        (Way::Count, Ask::Total) => t!(ask_count_total, from, step, next, up),
        (Way::Count, Ask::Left) => t!(ask_count_left, from, to, up),
        (Way::ThroughTen(ten), Ask::Total) => t!(ask_ten_total, from, first, ten, rest, up),
        (Way::ThroughTen(ten), Ask::Left) => t!(ask_ten_left, from, first, ten, to, up),
        (Way::TensFirst(stop), Ask::Total) => t!(ask_tens_total, from, first, stop, rest, up),
        (Way::TensFirst(stop), Ask::Left) => t!(ask_tens_left, from, first, stop, to),
        (Way::Told, _) => t!(ask_told, answer = question.answer()),
    };
    Some(join_sentences(&[&diagnosis, &method]))
}
