use leptos::prelude::*;
use on_target_formats::games::GamePage;
use on_target_formats::games::countdown::{parse_puzzle, parse_rack};
use on_target_formats::link::{LinkError, Query};
use on_target_formats::route::Route;

use super::target_map::DeferredTargetMap;
use crate::components::button::{Button, LinkButton};
use crate::components::control_flow::Keyed;
use crate::components::form::{Form, TextSetting, use_form};
use crate::components::layout::Alert;
use crate::components::screen::{BackLink, Screen};
use crate::components::teacher_screen::get_previous_teacher_route;
use crate::games::countdown::link_problems::format_link_problem;
use crate::games::countdown::search_cache::provide_search_cache;
use crate::games::countdown::solutions::{ModelAnswer, SolutionsByTechnique};
use crate::games::countdown::word_solutions::TypedRackSolutions;
use crate::platform::navigation::use_navigator;
use crate::platform::word_list::use_word_list;
use crate::play::route::RouteRequest;

const EXAMPLE_SETTINGS: [(&str, &str); 2] = [("tiles", "25,50,75,100,3,6"), ("target", "952")];

pub fn render_solver_route(request: RouteRequest) -> AnyView {
    match Route::from_address(&request.address) {
        Ok(Route::GamePage(GamePage::Solver(query))) => view! { <SolverScreen query /> }.into_any(),
        _ => (request.render_invalid_link)(),
    }
}

#[component]
fn SolverScreen(query: Query) -> impl IntoView {
    let (form, navigator, word_list) = (Form::new(query), use_navigator(), use_word_list());
    provide_context(form);
    provide_search_cache();
    let is_masked = move || word_list.must_mask_word(&form.get_value("letters"));
    Effect::new(move || {
        let mut query = form.query.get();
        if is_masked() {
            query.remove("letters");
        }
        navigator.rewrite_route(&Route::GamePage(GamePage::Solver(query)).to_string());
    });
    let (label, route) = match get_previous_teacher_route() {
        Some(route) => (t!(worksheet_back), route),
        None => (t!(countdown_back), "countdown".into()),
    };

    view! {
        <Screen
            class="page solver"
            title=t!(solver)
            leading=move || view! { <BackLink label route /> }
        >
            <div class="columns">
                <div class="panel stack">
                    <h2>{t!(countdown_numbers)}</h2>
                    <TextSetting
                        label=t!(countdown_tiles)
                        name="tiles"
                        placeholder=t!(solver_tiles_example)
                    />
                    <TextSetting
                        label=t!(target)
                        name="target"
                        placeholder=t!(solver_target_example)
                    />
                    <Section names=&["tiles", "target"] render=render_methods />
                </div>
                <div class="panel stack" class:masked=is_masked>
                    <h2>{t!(countdown_letters)}</h2>
                    <TextSetting
                        label=t!(countdown_letters)
                        name="letters"
                        placeholder=t!(countdown_letters_example)
                    />
                    <Section names=&["letters"] render=render_words />
                </div>
            </div>
            <Section names=&["tiles"] render=render_target_map />
        </Screen>
    }
}

/// Calls `render` with the settings in `names`, and again only when one of those changes.
#[component]
fn Section(names: &'static [&'static str], render: fn(Query) -> AnyView) -> impl IntoView {
    let form = use_form();
    let format_query = move || {
        let mut query = Query::default();
        names.iter().for_each(|name| query.push(name, &form.get_value(name)));
        query.to_string()
    };

    view! { <Keyed value=format_query children=move |text: String| render(Query::parse(&text)) /> }
}

fn render_methods(query: Query) -> AnyView {
    let form = use_form();
    let fill_example = move || {
        let mut query = form.query.write();
        EXAMPLE_SETTINGS.iter().for_each(|(name, value)| query.set(name, value));
    };
    match parse_puzzle(&query) {
        Ok(Some(puzzle)) => view! {
            <ModelAnswer puzzle=puzzle.clone() />
            <LinkButton route=query.format_route("numbers") label=t!(solver_play) />
            <SolutionsByTechnique puzzle />
        }
        .into_any(),
        Ok(None) => view! { <Button label=t!(solver_example) on_click=fill_example /> }.into_any(),
        Err(error) => render_error(&error),
    }
}

fn render_words(query: Query) -> AnyView {
    match parse_rack(&query) {
        Ok(Some(rack)) => {
            use_word_list().load_words();
            view! { <TypedRackSolutions rack /> }.into_any()
        }
        Ok(None) => view! { <p class="soft">{t!(solver_type_letters)}</p> }.into_any(),
        Err(error) => render_error(&error),
    }
}

fn render_target_map(query: Query) -> AnyView {
    view! { <DeferredTargetMap query /> }.into_any()
}

fn render_error(error: &LinkError) -> AnyView {
    view! { <Alert text=use_form().format_error(error, format_link_problem) /> }.into_any()
}
