//! The board's settings. They are applied when the dialog closes, unless they are invalid.

use leptos::prelude::*;
use on_target_classroom::games::countdown::board::BoardAction;
use on_target_engine::countdown::{Kind, SHOW_SECONDS};
use on_target_formats::games::countdown::{BoardLink, MAX_TEAMS};
use on_target_formats::link::Query;
use on_target_formats::name::{NameError, normalize_name};

use super::state::use_board;
use crate::components::button::{Appearance, Button, ToolButton};
use crate::components::control_flow::Keyed;
use crate::components::dialog::use_dialog;
use crate::components::form::{ChoiceSetting, Form, FormOption, TextSetting};
use crate::components::icon::Glyph;
use crate::components::layout::{Alert, ErrorMessage, LazyDetails, OptionGroup};
use crate::components::preferences::ComfortSettings;
use crate::components::text_field::TextField;
use crate::games::countdown::link_problems::format_link_problem;
use crate::games::countdown::settings::{
    DealSettings, OperationsAndPuzzleSettings, SpellingSetting, scramble_conundrum,
};
use crate::i18n::names::format_name_error;
use crate::play::settings::format_clock_duration;

/// The settings as they are being edited.
#[derive(Clone, Copy)]
struct Draft {
    form: Form,
    team_names: RwSignal<[String; MAX_TEAMS]>,
    team_count: RwSignal<usize>,
}

impl Draft {
    /// Returns the action that applies the draft, or the message that explains why it is invalid.
    fn create_action(self) -> Result<BoardAction, String> {
        let mut settings = BoardLink::parse(&self.form.query.read())
            .map_err(|error| self.form.format_error(&error, format_link_problem))?;
        let mut names = self.team_names.get();
        for name in &mut names {
            *name = match normalize_name(name) {
                Err(NameError::Empty) => String::new(),
                result => result.map_err(format_name_error)?,
            };
        }
        settings.teams = Some(names[..self.team_count.get()].to_vec());
        Ok(BoardAction::Configure(settings, names.into()))
    }
}

/// Renders the button that opens the settings dialog.
#[component]
pub fn SettingsButton() -> impl IntoView {
    let (board, dialog) = (use_board(), use_dialog());
    let draft = Draft {
        form: Form::new(Query::default()),
        team_names: RwSignal::default(),
        team_count: RwSignal::new(0),
    };
    // An invalid draft is retained until the dialog is next opened.
    let is_pending = StoredValue::new(false);
    Effect::new(move || {
        if !dialog.is_open() && is_pending.get_value() {
            untrack(|| match draft.create_action() {
                Ok(action) => {
                    is_pending.set_value(false);
                    board.send_dealing_action(action);
                }
                Err(message) => board.error_message.set(t!(board_not_changed, why = message)),
            });
        }
    });
    let open_settings = move || {
        let tournament = board.get_tournament();
        if !is_pending.get_value() {
            draft.form.query.set(tournament.settings.to_query());
            draft.team_names.set(tournament.team_names.clone());
            draft.team_count.set(tournament.team_count);
        }
        draft.form.query.write().set("kind", tournament.settings.path());
        is_pending.set_value(true);
        dialog.open_dialog(t!(settings), move || view! { <BoardSettings draft /> });
    };

    view! { <ToolButton glyph=Glyph::SETTINGS label=t!(settings) on_click=open_settings /> }
}

#[component]
fn BoardSettings(draft: Draft) -> impl IntoView {
    let (board, dialog) = (use_board(), use_dialog());
    provide_context(draft.form);
    let kind = board.get_kind();
    let scramble_error = RwSignal::new(String::new());
    let close_if_valid = move || {
        if kind == Kind::Conundrum
            && let Err(message) = scramble_conundrum(draft.form)
        {
            scramble_error.set(message);
        } else if draft.create_action().is_ok() {
            dialog.close_dialog();
        }
    };
    let restart_tournament = move || {
        close_if_valid();
        if !dialog.is_open() {
            board.send_dealing_action(BoardAction::Restart);
        }
    };
    let draft_error = Memo::new(move |_| draft.create_action().err());
    let render_error = move || match draft_error.get() {
        Some(text) => view! { <Alert text /> }.into_any(),
        None => view! { <ErrorMessage message=scramble_error /> }.into_any(),
    };

    let round_options = [
        (t!(board_any_rounds), ""),
        ("3", "rounds=3"),
        ("5", "rounds=5"),
        ("8", "rounds=8"),
        ("10", "rounds=10"),
    ]
    .map(|(label, query)| FormOption::new(label, query));
    let scoring_options = [
        FormOption::new(t!(board_best_scores), ""),
        FormOption::new(t!(board_all_score), "scoring=all"),
    ];
    let clock_options =
        [(SHOW_SECONDS, ""), (60, "clock=60"), (120, "clock=120"), (300, "clock=300")]
            .map(|(seconds, query)| FormOption::new(format_clock_duration(seconds), query));

    view! {
        <div class="sheet-fields">
            <TextSetting label=t!(teach_title) name="title" placeholder=t!(board_title_example) />
            <TeamSettings draft />
            <ChoiceSetting label=t!(board_rounds) options=round_options />
            <ChoiceSetting label=t!(board_who_scores) options=scoring_options />
            <ChoiceSetting label=t!(settings_clock) options=clock_options />
            <WordSettings kind />
            <DealSettings unset_label=t!(countdown_any) />
            <OperationsAndPuzzleSettings />
            <LazyDetails summary=t!(settings_comfort)><ComfortSettings /></LazyDetails>
        </div>
        <div class="sheet-foot">
            {render_error}
            <Button label=t!(board_zero) on_click=restart_tournament />
            <Button
                label=t!(done)
                appearance=Appearance::Primary
                is_focus_fallback=false
                on_click=close_if_valid
            />
        </div>
    }
    .into_any()
}

/// Renders the custom letters and the spelling, if `kind` is a word round.
#[component]
fn WordSettings(kind: Kind) -> impl IntoView {
    let (label, placeholder, clears): (_, _, &[&str]) = match kind {
        Kind::Numbers => return None,
        Kind::Letters => (t!(countdown_own_letters), t!(countdown_letters_example), &["vowels"]),
        Kind::Conundrum => (t!(countdown_own_word), t!(countdown_scramble_example), &[]),
    };
    Some(view! { <TextSetting label name="letters" placeholder clears /> <SpellingSetting /> })
}

#[component]
fn TeamSettings(draft: Draft) -> impl IntoView {
    let Draft { team_names, team_count, .. } = draft;
    let render_option = move |count: usize| {
        view! {
            <Button
                label=t!(board_team_count, count)
                appearance=Appearance::Option
                is_pressed=move || team_count.get() == count
                on_click=move || team_count.set(count)
            >
                <span>{count.to_string()}</span>
            </Button>
        }
    };
    let render_name = move |index: usize| {
        view! {
            <TextField
                label=t!(board_team, number = index + 1)
                placeholder=t!(board_name_example)
                value=move || team_names.read()[index].clone()
                on_input=move |name| team_names.write()[index] = name
            />
        }
    };

    view! {
        <OptionGroup label=t!(board_teams)>
            {[0].into_iter().chain(2..=MAX_TEAMS).map(render_option).collect_view()}
        </OptionGroup>
        <Keyed value=move || team_count.get() let:count>
            <div class="team-names">{(0..count).map(render_name).collect_view()}</div>
        </Keyed>
    }
    .into_any()
}
