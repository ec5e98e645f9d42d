//! Countdown's settings dialog, and the controls that the class board shares with it.

use leptos::prelude::*;
use on_target_engine::countdown::{Kind, Programme, SHOW_SECONDS};
use on_target_engine::letters::{Conundrum, ConundrumError, Spelling};
use on_target_formats::games::countdown::CountdownSettings;
use on_target_formats::link::GameLink;

use super::link_problems::format_link_problem;
use super::techniques::list_technique_options;
use crate::components::form::{ChoiceSetting, Form, FormOption, TextSetting, use_form};
use crate::components::preferences::PlayerNameFields;
use crate::platform::word_list::use_word_list;
use crate::play::settings::{
    LookSetting, PrepareForm, SettingsForm, SettingsPurpose, format_clock_duration,
};

pub fn render_settings(link: GameLink, purpose: SettingsPurpose) -> AnyView {
    let Some(settings) = link.settings::<CountdownSettings>() else { return ().into_any() };
    let programme = settings.programme.clone();
    let (is_match, has_words) = (programme.is_match(), programme.rounds() != [Kind::Numbers]);
    let prepare_form =
        matches!(programme, Programme::Conundrum(_)).then_some(scramble_conundrum as PrepareForm);

    view! {
        <SettingsForm
            link
            purpose
            format_link_problem
            nostrip:prepare_form=prepare_form
            clock=move || view! { <ClockSetting is_match /> }
        >
            <ProgrammeSettings programme />
            {has_words.then(SpellingSetting)}
            {(!purpose.is_round()).then(OpponentSetting)}
        </SettingsForm>
    }
    .into_any()
}

/// Renders the choices of tiles, of how many the target needs, and of technique.
#[component]
pub fn DealSettings(
    /// The label of the option that leaves the tiles unspecified.
    unset_label: &'static str,
) -> impl IntoView {
    let format_large = |large: u32| t!(countdown_large, large);
    let format_junior = |highest: u32| t!(countdown_junior_to, highest);
    let tile_options = create_options(&[
        (unset_label, ""),
        (&format_large(0), "large=0"),
        (&format_large(1), "large=1"),
        (&format_large(2), "large=2"),
        (&format_large(3), "large=3"),
        (&format_large(4), "large=4"),
        (&format_junior(20), "junior=20"),
        (&format_junior(50), "junior=50"),
        (&format_junior(100), "junior=100"),
    ]);
    let tile_count_options = create_options(&[
        (t!(countdown_any), ""),
        ("2", "needs=2"),
        ("3", "needs=3"),
        ("4", "needs=4"),
        ("5", "needs=5"),
        ("6", "needs=6"),
        (t!(countdown_show_rules), "deal=show"),
    ]);

    view! {
        <ChoiceSetting label=t!(countdown_tiles) options=tile_options clears=&["tiles", "target"] />
        <ChoiceSetting label=t!(countdown_fewest_tiles) options=tile_count_options />
        <ChoiceSetting label=t!(technique) options=list_technique_options() />
    }
}

/// Renders the choice of operations, and the fields for a custom numbers puzzle.
#[component]
pub fn OperationsAndPuzzleSettings() -> impl IntoView {
    let form = use_form();
    let is_custom = untrack(|| ["tiles", "target"].iter().any(|it| !form.get_value(it).is_empty()));
    let options =
        create_options(&[("+ − × ÷", ""), (t!(countdown_add_subtract), "operations=add-subtract")]);

    view! {
        <ChoiceSetting label=t!(countdown_signs) options />
        <details open=is_custom>
            <summary>{t!(countdown_own_puzzle)}</summary>
            <TextSetting
                label=t!(countdown_your_tiles)
                name="tiles"
                placeholder=t!(countdown_tiles_example)
                clears=&["large", "needs", "technique"]
            />
            <TextSetting label=t!(target) name="target" placeholder=t!(countdown_target_example) />
        </details>
    }
    .into_any()
}

/// Renders the choice of which spellings are accepted.
#[component]
pub fn SpellingSetting() -> impl IntoView {
    let options = create_options(&[
        (t!(countdown_spelling_british), ""),
        (t!(countdown_spelling_any), "spelling=any"),
    ]);
    view! { <ChoiceSetting label=t!(countdown_spelling) options /> }
}

/// Scrambles a conundrum that was typed into `form` as its answer, so that the link does not reveal
/// the answer. It reads the word list from context.
///
/// # Errors
///
/// Returns the message to show if the word list is not loaded, or if the letters spell no word or
/// would have an answer other than the typed one.
pub fn scramble_conundrum(form: Form) -> Result<(), String> {
    let typed = form.get_value("letters");
    if typed.is_empty() {
        return Ok(());
    }
    let word_list = use_word_list();
    let has_failed = word_list.has_failed();
    if has_failed {
        word_list.retry_download();
    }
    let unavailable = if has_failed { t!(words_failed) } else { t!(countdown_still_loading) };
    let dictionary = word_list.get_dictionary().ok_or(unavailable)?;
    let spelling =
        if form.get_value("spelling") == "any" { Spelling::Any } else { Spelling::British };
    match Conundrum::from_letters_spelt(dictionary, &typed, spelling) {
        Ok(conundrum) => {
            let scramble = conundrum.scramble().letters();
            form.query.update(|query| query.set("letters", scramble));
            let answer = Conundrum::from_letters_spelt(dictionary, scramble, spelling)
                .map_or(conundrum.answer(), |reparsed| reparsed.answer());
            if conundrum.check_spelt(dictionary, &typed, spelling).is_ok_and(|it| it != answer) {
                return Err(t!(countdown_also_spell, word = answer.text().to_ascii_uppercase()));
            }
            Ok(())
        }
        Err(ConundrumError::NoWord) => Err(t!(countdown_spell_nothing).into()),
        Err(_) => Ok(()),
    }
}

#[component]
fn ProgrammeSettings(programme: Programme) -> impl IntoView {
    match programme {
        Programme::Numbers(_) => {
            let options = create_options(&[
                (t!(countdown_answer_any), ""),
                (t!(expression), "answer=expression"),
                (t!(brackets), "answer=brackets"),
            ]);
            view! {
                <DealSettings unset_label=t!(countdown_player_picks) />
                <ChoiceSetting label=t!(countdown_answer_setting) options />
                <LookSetting />
                <OperationsAndPuzzleSettings />
            }
            .into_any()
        }
        Programme::Letters(_) => {
            let options = create_options(&[
                (t!(countdown_player_picks), ""),
                ("3", "vowels=3"),
                ("4", "vowels=4"),
                ("5", "vowels=5"),
            ]);
            view! {
                <ChoiceSetting label=t!(countdown_vowels_setting) options clears=&["letters"] />
                <TextSetting
                    label=t!(countdown_own_letters)
                    name="letters"
                    placeholder=t!(countdown_letters_example)
                    clears=&["vowels"]
                />
            }
            .into_any()
        }
        Programme::Conundrum(_) => {
            use_word_list().load_words();
            let placeholder = t!(countdown_scramble_example);
            view! { <TextSetting label=t!(countdown_own_word) name="letters" placeholder /> }
                .into_any()
        }
        Programme::Match(_) => {
            let options = create_options(&[
                (t!(countdown_quick), ""),
                (&t!(countdown_rounds, rounds = 9), "format=9"),
                (t!(countdown_australian), "format=australia"),
                (&t!(countdown_rounds, rounds = 15), "format=15"),
                (t!(countdown_numbers_only), "format=numbers"),
            ]);
            view! { <ChoiceSetting label=t!(countdown_format) options /> }.into_any()
        }
    }
}

/// Renders the choice of clock. A match has one by default, and a single round does not.
#[component]
fn ClockSetting(is_match: bool) -> impl IntoView {
    let [off_query, standard_query] = if is_match { ["clock=off", ""] } else { ["", "clock=30"] };
    let options = create_options(&[
        (t!(settings_off), off_query),
        (&format_clock_duration(SHOW_SECONDS), standard_query),
        (&format_clock_duration(60), "clock=60"),
        (&format_clock_duration(120), "clock=120"),
    ]);
    view! { <ChoiceSetting label=t!(settings_clock) options /> }
}

#[component]
fn OpponentSetting() -> impl IntoView {
    let form = use_form();
    let options = create_options(&[
        (t!(countdown_nobody), ""),
        (t!(settings_friend), "opponent=human"),
        (t!(easy), "opponent=easy"),
        (t!(medium), "opponent=medium"),
        (t!(hard), "opponent=hard"),
    ]);

    view! {
        <ChoiceSetting label=t!(settings_play_against) options />
        <Show when=move || form.get_value("opponent") == "human"><PlayerNameFields /></Show>
    }
}

fn create_options(options: &[(&str, &'static str)]) -> Vec<FormOption> {
    options.iter().map(|&(label, query)| FormOption::new(label, query)).collect()
}
