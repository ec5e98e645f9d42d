use leptos::prelude::*;
use on_target_engine::Colour;
use on_target_engine::race::HIGHEST_CARD;
use on_target_engine::typed::whole_number;

use crate::components::form::{
    ChoiceSetting, Form, FormOption, StepperSetting, TextSetting, use_form,
};
use crate::components::layout::LazyDetails;
use crate::games::race::wording::get_hand_label;
use crate::i18n::get_colour_name;

/// Renders a control for each rule. A round of an activity lacks those that choose the players.
#[component]
pub fn CustomRules(is_round: bool) -> impl IntoView {
    let form = use_form();
    let counts_down = Memo::new(move |_| form.get_value("direction") == "down");
    Effect::new(move |counted_down: Option<bool>| {
        let counts_down = counts_down.get();
        if counted_down == Some(!counts_down) {
            untrack(|| order_start_and_target(form, counts_down));
        }
        counts_down
    });
    let render_hand = |colour, odd_query, even_query| {
        let options = [(t!(race_all), ""), (t!(race_odd), odd_query), (t!(race_even), even_query)];
        render_choice(get_hand_label(colour), &options)
    };
    let total_visibilities = [(t!(settings_show), ""), (t!(settings_hide), "total=hide")];
    let starters = [
        (t!(race_choose), ""),
        (get_colour_name(Colour::Blue), "first=blue"),
        (get_colour_name(Colour::Red), "first=red"),
    ];

    view! {
        <TextSetting label=t!(race_start) name="start" placeholder="0" />
        <TextSetting label=t!(target) name="target" placeholder="20" />
        <StepperSetting
            label=t!(race_highest_card)
            name="cards"
            prefix="1-"
            max_value=HIGHEST_CARD
        />
        {render_hand(Colour::Blue, "blue-cards=odd", "blue-cards=even")}
        {render_hand(Colour::Red, "red-cards=odd", "red-cards=even")}
        {(!is_round).then(|| render_choice(t!(race_who_goes_first), &starters))}
        {render_choice(t!(race_total), &total_visibilities)}
        <LazyDetails summary=t!(race_more_rules)><AdvancedRules is_round /></LazyDetails>
    }
    .into_any()
}

/// Renders the controls of the rules that are seldom changed.
#[component]
fn AdvancedRules(is_round: bool) -> impl IntoView {
    let endings = [(t!(race_reaching_wins), ""), (t!(race_reaching_loses), "last=loses")];
    let repeats = [(t!(race_allowed), ""), (t!(race_not_allowed), "repeat=no")];
    let directions = [(t!(race_count_up), ""), (t!(race_count_down), "direction=down")];
    let blue_players = [
        (t!(race_person), ""),
        (t!(easy), "blue=easy"),
        (t!(medium), "blue=medium"),
        (t!(race_perfect), "blue=perfect"),
    ];

    view! {
        {render_choice(t!(race_reaching), &endings)}
        {render_choice(t!(race_repeat), &repeats)}
        {render_choice(t!(race_direction), &directions)}
        <TextSetting label=t!(race_copies) name="copies" placeholder=t!(race_no_limit) />
        <TextSetting label=t!(race_cards_in_play) name="cards" placeholder=t!(race_cards_example) />
        <TextSetting label=t!(race_blue_own_cards) name="blue-cards" placeholder=t!(race_all) />
        <TextSetting label=t!(race_red_own_cards) name="red-cards" placeholder=t!(race_all) />
        {(!is_round).then(|| render_choice(t!(race_blue_is), &blue_players))}
    }
    .into_any()
}

/// Each of `options` is a label and the query that it selects.
fn render_choice(label: &'static str, options: &[(&str, &'static str)]) -> AnyView {
    let options: Vec<_> =
        options.iter().map(|&(text, query)| FormOption::new(text, query)).collect();
    view! { <ChoiceSetting label options /> }.into_any()
}

/// Swaps the start and the target if they contradict `counts_down`, so that neither is retyped.
fn order_start_and_target(form: Form, counts_down: bool) {
    let [start, target] = ["start", "target"].map(|name| form.get_value(name));
    let values = whole_number(&start).ok().zip(whole_number(&target).ok());
    if values.is_some_and(|(start, target)| (start > target) != counts_down) {
        form.query.update(|query| {
            query.set("start", &target);
            query.set("target", &start);
        });
    }
}
