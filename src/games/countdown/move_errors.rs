//! Explains to a child why a move was rejected. No message repeats a word that was typed.

use on_target_engine::countdown::{Kind, Refusal, Round};
use on_target_engine::letters;
use on_target_engine::numbers::{
    AnswerForm, BracketSlip, Key, MAX_BRACKET_DEPTH, MAX_METHOD_LENGTH, MethodRefusal, MoveRefusal,
    Order, StepFault, StepRefusal,
};

use crate::i18n::join_sentences;

pub fn format_move_error(error: Refusal, round: &Round) -> String {
    let (kind, form) =
        (round.kind(), round.working().map(|working| working.puzzle().answer_form()));
    match error {
        Refusal::Method(MethodRefusal::Blank) if form == Some(AnswerForm::Expression) => {
            t!(expression_blank).into()
        }
        Refusal::Method(MethodRefusal::Blank) if form == Some(AnswerForm::Brackets) => {
            t!(brackets_blank).into()
        }
        Refusal::NeedsWords | Refusal::NotNow => t!(countdown_still_loading).into(),
        Refusal::Deal(_) => t!(refusal_deal).into(),
        Refusal::Pick(_) | Refusal::Vowels(_) => t!(refusal_pick).into(),
        Refusal::NoConundrum => t!(refusal_no_conundrum).into(),
        Refusal::Step(MoveRefusal::Step(cause)) => format_step_error(cause),
        Refusal::Step(_) => t!(refusal_not_free).into(),
        Refusal::Method(cause) => format_method_error(cause),
        Refusal::Word(cause) => format_word_error(cause),
        Refusal::Declaration { lowest, highest } => {
            t!(refusal_declaration, lowest, highest = highest.to_string())
        }
        Refusal::NotAsDeclared { declared, given } if kind == Kind::Numbers => {
            t!(refusal_other_number, declared = declared.to_string(), given = given.to_string())
        }
        Refusal::NotAsDeclared { declared, given } => t!(refusal_other_length, declared, given),
    }
}

/// Formats why the order of operations gives a method a value other than the intended one.
pub fn format_bracket_error(error: BracketSlip) -> String {
    let BracketSlip { left, operation, right, because, makes } = error;
    let sum = format!("{left}\u{a0}{}\u{a0}{right}", operation.sign());
    let cause = match because {
        Order::Brackets => t!(brackets_because_brackets, sum),
        Order::Before(other) => {
            t!(
                brackets_because_before,
                sum,
                sign = operation.sign().to_string(),
                other = other.sign().to_string()
            )
        }
        Order::LeftToRight => t!(brackets_because_left_to_right, sum),
    };
    let result = makes
        .map_or(t!(brackets_breaks).into(), |value| t!(brackets_makes, makes = value.to_string()));
    join_sentences(&[&cause, &result])
}

/// Returns why `key` cannot come next in an expression.
pub fn get_key_error(key: Key) -> &'static str {
    match key {
        Key::Tile(_) | Key::Open => t!(expression_sign_first),
        Key::Sign(_) => t!(countdown_number_first),
        Key::Close | Key::Delete => t!(expression_nothing_to_close),
    }
}

/// A method's numbers are shown as they are typed, with no grouping.
fn format_method_error(error: MethodRefusal) -> String {
    match error {
        MethodRefusal::Blank => t!(refusal_blank_method).into(),
        MethodRefusal::TooLong => t!(refusal_long_method, most = MAX_METHOD_LENGTH),
        MethodRefusal::TooDeep => t!(refusal_deep_brackets, most = MAX_BRACKET_DEPTH),
        MethodRefusal::Character(character) => {
            t!(refusal_character, character = character.to_string())
        }
        MethodRefusal::Decimal => t!(refusal_decimal).into(),
        MethodRefusal::HugeNumber => t!(refusal_huge_number).into(),
        MethodRefusal::Brackets => t!(refusal_brackets).into(),
        MethodRefusal::MissingNumber(operation) => {
            t!(refusal_missing_number, sign = operation.sign().to_string())
        }
        MethodRefusal::MissingSign { before } => {
            t!(refusal_missing_sign, number = before.to_string())
        }
        MethodRefusal::UnclearDivision => t!(refusal_unclear_division).into(),
        MethodRefusal::NotATile(number) => t!(refusal_not_a_tile, number = number.to_string()),
        MethodRefusal::UsedTooOften { number, copies } => {
            format_overuse(number.to_string(), copies as usize)
        }
        MethodRefusal::UnusedLine(number) => t!(refusal_unused_line, number = number.to_string()),
        MethodRefusal::Step(cause) => format_step_error(cause),
        MethodRefusal::NotOneExpression => t!(expression_not_one).into(),
        MethodRefusal::NotTheRow => t!(brackets_not_the_row).into(),
        MethodRefusal::WrongResult { stated, actual } => {
            t!(refusal_wrong_result, actual = actual.to_string(), stated = stated.to_string())
        }
    }
}

fn format_word_error(error: letters::Refusal) -> String {
    use letters::Refusal::*;
    match error {
        Blocked => t!(refusal_blocked).into(),
        Blank => t!(refusal_blank_word).into(),
        NotALetter(_) => t!(refusal_not_a_letter).into(),
        NotOneWord => t!(refusal_not_one_word).into(),
        TooShort { fewest } => t!(refusal_short_word, fewest),
        TooLong { most } => t!(refusal_long_word, most),
        NotThere(letter) => {
            t!(refusal_no_such_letter, letter = letter.to_ascii_uppercase().to_string())
        }
        UsedTooOften { letter, tiles, .. } => {
            format_overuse(letter.to_ascii_uppercase().into(), tiles)
        }
        NotInList => t!(refusal_not_in_list).into(),
        American(british) => t!(refusal_american, ours = british.text().to_ascii_uppercase()),
    }
}

fn format_step_error(StepRefusal { left, operation, right, fault }: StepRefusal) -> String {
    let sum = format!("{left} {} {right}", operation.sign());
    match fault {
        StepFault::Negative => t!(refusal_negative, sum),
        StepFault::Zero => t!(refusal_zero, sum),
        StepFault::NotWhole => t!(refusal_not_whole, sum),
        StepFault::NotAllowed => t!(refusal_not_allowed, sum),
    }
}

fn format_overuse(tile: String, available_count: usize) -> String {
    t!(refusal_too_often, tile, times = available_count)
}
