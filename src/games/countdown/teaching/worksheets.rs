//! Countdown's worksheets: numbers, brackets, letters and conundrums.

use leptos::prelude::*;
use on_target_engine::countdown::Kind;
use on_target_engine::letters::worksheets::{deal_conundrums, deal_racks};
use on_target_engine::letters::{Conundrum, Dictionary, Rack};
use on_target_engine::numbers::Puzzle;
use on_target_engine::numbers::worksheets::{
    deal_bracket_puzzles, deal_junior_puzzles, deal_puzzles, deal_technique_puzzles,
};
use on_target_engine::worksheets::Difficulty;
use on_target_formats::games::countdown::CountdownSheet;
use on_target_formats::link::Query;

use crate::components::form::{ChoiceSetting, FormOption, use_form};
use crate::games::countdown::techniques::{
    get_technique_description, get_technique_name, list_technique_options,
};
use crate::games::countdown::wording::{format_objective, get_english_note};
use crate::i18n::join_sentences;
use crate::platform::word_list::WordList;
use crate::play::teaching::worksheet::{Exercise, SheetContent};

/// How many of a rack's best words the answer page lists.
const MAX_LISTED_WORDS: usize = 3;

pub fn list_sheet_options() -> Vec<FormOption> {
    vec![
        FormOption::new(t!(countdown_numbers), ""),
        FormOption::new(t!(countdown_junior), "sheet=junior"),
        FormOption::new(t!(brackets), "sheet=brackets"),
        FormOption::new(t!(countdown_letters), "sheet=letters"),
        FormOption::new(t!(worksheet_conundrums), "sheet=conundrums"),
    ]
}

/// Renders the choice of technique while the numbers sheet, which is the default, is selected.
#[component]
pub fn TechniqueSetting() -> impl IntoView {
    let form = use_form();

    view! {
        <Show when=move || form.get_value("sheet").is_empty()>
            <ChoiceSetting label=t!(technique) options=list_technique_options() />
        </Show>
    }
}

/// The form retains the technique while another sheet is selected, but that sheet's link must not.
pub fn remove_hidden_technique(query: &mut Query) {
    if query.get("sheet").is_some() {
        query.remove("technique");
    }
}

/// If `sheet` needs `word_list` and that has not loaded, starts the download and returns `None`.
pub fn create_content(
    sheet: CountdownSheet,
    difficulty: Difficulty,
    seed: &str,
    word_list: WordList,
) -> Option<SheetContent> {
    let load_dictionary = || {
        word_list.load_words();
        word_list.get_dictionary_untracked()
    };
    let to_exercises = |puzzles: Vec<Puzzle>| puzzles.iter().map(create_numbers_exercise).collect();
    Some(match sheet {
        CountdownSheet::Numbers => SheetContent::new(
            t!(countdown_numbers),
            t!(worksheet_numbers_task),
            to_exercises(deal_puzzles(difficulty, seed)),
        ),
        CountdownSheet::Technique(technique) => SheetContent::new(
            get_technique_name(technique),
            join_sentences(&[
                t!(worksheet_numbers_task),
                get_technique_description(technique),
                &t!(worksheet_example, method = format_solution(&technique.example())),
            ]),
            to_exercises(deal_technique_puzzles(technique, difficulty, seed)),
        ),
        CountdownSheet::Brackets => SheetContent::new(
            t!(brackets),
            join_sentences(&[t!(worksheet_brackets_task), t!(brackets_how_order)]),
            deal_bracket_puzzles(difficulty, seed).iter().map(create_brackets_exercise).collect(),
        ),
        CountdownSheet::Junior => SheetContent::new(
            t!(worksheet_junior),
            match difficulty {
                Difficulty::Easy => t!(worksheet_easy_junior_task),
                Difficulty::Medium | Difficulty::Hard => t!(worksheet_junior_task),
            },
            to_exercises(deal_junior_puzzles(difficulty, seed)),
        ),
        CountdownSheet::Letters => {
            let dictionary = load_dictionary()?;
            let racks = deal_racks(dictionary, difficulty, seed);
            SheetContent::new(
                t!(countdown_letters),
                join_sentences(&[t!(worksheet_letters_task), get_english_note()]),
                racks.iter().map(|rack| create_letters_exercise(rack, dictionary)).collect(),
            )
        }
        CountdownSheet::Conundrums => {
            let conundrums = deal_conundrums(load_dictionary()?, difficulty, seed);
            SheetContent::new(
                t!(worksheet_conundrums),
                format_objective(Kind::Conundrum),
                conundrums.iter().map(create_conundrum_exercise).collect(),
            )
        }
    })
}

/// Renders a tile for each of `texts`.
#[component]
fn TileRow(texts: Vec<String>) -> impl IntoView {
    let tiles = texts.into_iter().map(|text| view! { <span class="tile">{text}</span> });
    view! { <div class="row" translate="no">{tiles.collect_view()}</div> }.into_any()
}

fn create_numbers_exercise(puzzle: &Puzzle) -> Exercise {
    let texts = puzzle.tiles().iter().map(u64::to_string).collect();
    let question = view! {
        <div class="question">
            <span class="target">{puzzle.target().to_string()}</span>
            <TileRow texts />
        </div>
    };
    Exercise { question: question.into_any(), answer: format_solution(puzzle) }
}

fn create_brackets_exercise(puzzle: &Puzzle) -> Exercise {
    let equation = format!("{} = {}", puzzle.row_with(&[]), puzzle.target());
    let question = view! {
        <div class="question word" translate="no"><span class="unbracketed">{equation}</span></div>
    };
    let answer = format!("{} = {}", puzzle.model_answer(), puzzle.target());
    Exercise { question: question.into_any(), answer }
}

fn create_letters_exercise(rack: &Rack, dictionary: &Dictionary) -> Exercise {
    let best_words = dictionary.best_words(rack, MAX_LISTED_WORDS);
    let texts = best_words.iter().map(|word| {
        let text = word.text().to_ascii_uppercase();
        if word.is_common() { text } else { t!(worksheet_rare, word = text) }
    });
    let answer = texts.collect::<Vec<_>>().join(", ");
    Exercise { question: render_letters(rack.letters()), answer }
}

fn create_conundrum_exercise(conundrum: &Conundrum) -> Exercise {
    let answer = conundrum.answer().text().to_ascii_uppercase();
    Exercise { question: render_letters(conundrum.scramble().letters()), answer }
}

fn render_letters(letters: &str) -> AnyView {
    let texts = letters.chars().map(|letter| letter.to_ascii_uppercase().to_string()).collect();
    view! { <div class="question word"><TileRow texts /></div> }.into_any()
}

fn format_solution(puzzle: &Puzzle) -> String {
    format!("{} = {}", puzzle.target(), puzzle.model_answer())
}
