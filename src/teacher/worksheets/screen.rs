use leptos::prelude::*;
use on_target_engine::worksheets::Difficulty;
use on_target_formats::route::{Route, Worksheet};
use on_target_session::Device;

use crate::components::button::{Appearance, Button};
use crate::components::control_flow::Keyed;
use crate::components::form::{ChoiceSetting, Form, FormOption};
use crate::components::print_button::PrintButton;
use crate::components::screen::Screen;
use crate::components::teacher_screen::TeacherBackLink;
use crate::components::word_list::WordListStatus;
use crate::games::{find_in_presenters, map_presenters};
use crate::i18n::join_with_dots;
use crate::platform::device::use_device;
use crate::platform::navigation::use_navigator;
use crate::platform::word_list::use_word_list;
use crate::play::teaching::presenter::TeachingPresenter;
use crate::play::teaching::worksheet::SheetPages;

/// Renders the controls and the pages of a worksheet, starting from the settings of `worksheet`.
#[component]
pub fn WorksheetScreen(worksheet: Worksheet) -> impl IntoView {
    let (device, navigator, word_list) = (use_device(), use_navigator(), use_word_list());
    let seed = worksheet.seed.or_else(|| Some(device.generate_seed()));
    let form = Form::new(Worksheet { seed, ..worksheet }.to_query());
    provide_context(form);
    let selection = Memo::new(move |_| {
        let mut query = form.query.get();
        map_presenters!(P => P::remove_hidden_sheet_settings(&mut query));
        Worksheet::parse(&query).ok()
    });
    Effect::new(move || {
        if let Some(worksheet) = selection.get() {
            navigator.rewrite_route(&Route::Worksheet(worksheet).to_string());
        }
    });
    let get_page_key = move || (selection.get(), word_list.get_dictionary().is_some());
    let render_pages = |(worksheet, _): (Option<Worksheet>, bool)| {
        worksheet.map(|worksheet| view! { <WorksheetPages worksheet /> })
    };
    let difficulty_options = [
        FormOption::new(t!(easy), "difficulty=easy"),
        FormOption::new(t!(medium), ""),
        FormOption::new(t!(hard), "difficulty=hard"),
    ];
    let change_seed = move || form.query.write().set("seed", &device.generate_seed());

    view! {
        <Screen
            class="page worksheets"
            title=t!(worksheet_title)
            leading=|| view! { <TeacherBackLink /> }
        >
            <div class="panel stack no-print">
                <ChoiceSetting label=t!(worksheet) options=list_sheet_options() />
                {Vec::from(map_presenters!(P => P::render_sheet_settings()))}
                <ChoiceSetting label=t!(worksheet_difficulty) options=difficulty_options />
                <div class="row wrap">
                    <PrintButton appearance=Appearance::Primary />
                    <Button label=t!(worksheet_new) on_click=change_seed />
                </div>
            </div>
            <Keyed value=get_page_key children=render_pages />
        </Screen>
    }
    .into_any()
}

/// Renders the pages of `worksheet`, or the status of the word list if it has to wait for that.
#[component]
fn WorksheetPages(worksheet: Worksheet) -> impl IntoView {
    let Worksheet { sheet, difficulty, seed } = worksheet;
    let seed = seed.unwrap_or_default();
    let content =
        find_in_presenters!(P => P::create_sheet(sheet, difficulty, &seed, use_word_list()));
    let Some(content) = content else {
        return view! { <WordListStatus /> }.into_any();
    };
    let difficulty = match difficulty {
        Difficulty::Easy => t!(worksheet_easy),
        Difficulty::Medium => t!(worksheet_medium),
        Difficulty::Hard => t!(worksheet_hard),
    };
    let footer = join_with_dots(&[t!(app_name), difficulty, &t!(worksheet_code, code = seed)]);

    view! { <SheetPages content footer /> }.into_any()
}

/// The options of the game that has the default sheet come first.
fn list_sheet_options() -> Vec<FormOption> {
    let mut options = map_presenters!(P => P::list_sheet_options());
    options.sort_by_key(|options| !options.iter().any(FormOption::is_default));
    options.concat()
}
