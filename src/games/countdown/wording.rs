//! The names and instructions of each kind of round, and the text of an answer.

use on_target_engine::Colour;
use on_target_engine::countdown::{Answer, Format, Kind, LettersDeal, Programme, Round};
use on_target_engine::numbers::{AnswerForm, Deal, Method, Operations};
use on_target_formats::games::countdown::CountdownSettings;
use on_target_formats::link::GameLink;

use super::techniques::get_technique_name;
use crate::i18n::{join_sentences, join_with_dots, omit_in_english};
use crate::play::presenter::GameDescription;

pub fn get_kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Letters => t!(countdown_letters),
        Kind::Numbers => t!(countdown_numbers),
        Kind::Conundrum => t!(countdown_conundrum),
    }
}

/// Formats the objective of a round of `kind`.
pub fn format_objective(kind: Kind) -> String {
    match kind {
        Kind::Letters => join_sentences(&[t!(countdown_letters_aim), get_english_note()]),
        Kind::Numbers => t!(countdown_numbers_aim).into(),
        Kind::Conundrum => join_sentences(&[t!(countdown_conundrum_aim), get_english_note()]),
    }
}

/// Returns the note that the words are in English. It is empty if the interface is in English.
pub fn get_english_note() -> &'static str {
    omit_in_english(t!(language_english_words))
}

pub fn describe_link(link: &GameLink) -> GameDescription {
    let Some(CountdownSettings { programme, .. }) = link.settings() else {
        return GameDescription { name: t!(countdown).into(), summary: String::new() };
    };
    let summary = match programme {
        Programme::Match(_) => t!(countdown_rounds, rounds = programme.rounds().len()),
        Programme::Numbers(deal) => summarize_deal(deal),
        &Programme::Letters(LettersDeal::Vowels(vowels)) => t!(countdown_vowels, vowels),
        Programme::Letters(LettersDeal::Given(_)) | Programme::Conundrum(Some(_)) => {
            t!(countdown_set_letters).into()
        }
        Programme::Letters(LettersDeal::Picked) | Programme::Conundrum(None) => String::new(),
    };
    let name = match programme {
        Programme::Match(_) => t!(countdown_match),
        _ => get_kind_name(programme.rounds()[0]),
    };
    GameDescription { name: name.into(), summary }
}

pub fn list_instructions(programme: &Programme) -> Vec<String> {
    let lines: &[&str] = match programme {
        Programme::Numbers(deal) => {
            let scoring = if deal.junior.is_some() {
                t!(countdown_how_junior_score)
            } else {
                t!(countdown_how_numbers_score)
            };
            &match deal.answer {
                AnswerForm::Any => [t!(countdown_numbers_aim), t!(countdown_how_numbers), scoring],
                AnswerForm::Expression => [t!(expression_aim), t!(brackets_how_order), scoring],
                AnswerForm::Brackets => {
                    [t!(brackets_aim), t!(brackets_how_order), t!(brackets_how_score)]
                }
            }
        }
        Programme::Letters(_) => &[
            &format_objective(Kind::Letters),
            t!(countdown_how_letters),
            t!(countdown_how_letters_score),
        ],
        Programme::Conundrum(_) => {
            &[&format_objective(Kind::Conundrum), t!(countdown_how_conundrum)]
        }
        Programme::Match(Format::Numbers) => &[
            &format_objective(Kind::Numbers),
            t!(countdown_how_numbers_match),
            t!(countdown_how_numbers_score),
        ],
        Programme::Match(_) => &[
            &join_sentences(&[t!(countdown_how_pick), get_english_note()]),
            t!(countdown_how_match_score),
            t!(countdown_how_declare),
            t!(countdown_how_last_round),
        ],
    };
    lines.iter().map(|&line| line.into()).collect()
}

pub fn get_play_again_label(programme: &Programme) -> &'static str {
    match programme {
        Programme::Numbers(_) => t!(countdown_new_numbers),
        Programme::Letters(_) => t!(countdown_new_letters),
        Programme::Conundrum(_) => t!(countdown_new_conundrum),
        Programme::Match(_) => t!(countdown_new_match),
    }
}

/// Formats the answer of the player with `colour`, in a few words.
pub fn format_answer(round: &Round, colour: Colour) -> String {
    match round.answer(colour) {
        Some(Answer::Method(method)) => format_method(method),
        Some(Answer::Word(word) | Answer::Appeal(word)) => word.text().to_ascii_uppercase(),
        Some(Answer::Wrong) if round.kind() == Kind::Conundrum => t!(countdown_wrong_guess).into(),
        Some(Answer::Wrong) => t!(countdown_not_allowed).into(),
        Some(Answer::Pass | Answer::Revealed) | None => t!(countdown_no_answer).into(),
    }
}

/// Formats `method` with its value, unless it is a single tile.
pub fn format_method(method: &Method) -> String {
    if method.tile_count() == 1 {
        method.to_string()
    } else {
        format!("{method} = {}", method.value())
    }
}

/// Formats `letters` as "G, R, A", so that a screen reader spells them instead of reading a word.
pub fn spell_letters(letters: &str) -> String {
    let letters = letters.chars().map(|letter| letter.to_ascii_uppercase().to_string());
    letters.collect::<Vec<_>>().join(", ")
}

fn summarize_deal(deal: &Deal) -> String {
    let is_additive = deal.operations == Operations::AddSubtract;
    join_with_dots(&[
        if deal.tiles.is_some() { t!(countdown_set_tiles) } else { "" },
        &deal.junior.map(|highest| t!(countdown_junior_up_to, highest)).unwrap_or_default(),
        &deal.large.map(|large| t!(countdown_large, large)).unwrap_or_default(),
        deal.technique.map_or("", get_technique_name),
        match deal.answer {
            AnswerForm::Any => "",
            AnswerForm::Expression => t!(expression),
            AnswerForm::Brackets => t!(brackets),
        },
        &deal.needs.map(|needs| t!(countdown_needs, needs)).unwrap_or_default(),
        if is_additive { t!(countdown_chip_add_subtract) } else { "" },
        if deal.show_rules { t!(countdown_chip_show_rules) } else { "" },
    ])
}
