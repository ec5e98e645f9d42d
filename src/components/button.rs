use leptos::prelude::*;
use leptos::text_prop::TextProp;

use super::icon::{Glyph, Icon};
use super::press::PressBehavior;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Appearance {
    #[default]
    Regular,
    /// The screen's one clear next action.
    Primary,
    Gold,
    Danger,
    /// An icon in a header or a toolbar, with its label as a tooltip.
    Tool,
    /// One of a row of mutually exclusive choices.
    Option,
    /// Only the `class` prop styles it.
    Custom,
}

impl Appearance {
    fn format_class(self, extra_class: &str) -> String {
        let class = match self {
            Self::Regular => "btn",
            Self::Primary => "btn primary",
            Self::Gold => "btn gold",
            Self::Danger => "btn danger",
            Self::Tool => "btn tool",
            Self::Option => "option",
            Self::Custom => "",
        };
        format!("{class} {extra_class}").trim().to_owned()
    }
}

#[component]
pub fn Button(
    /// The visible text or, if there are `children`, the accessible name.
    #[prop(into)]
    label: TextProp,
    #[prop(into)] on_click: Callback<()>,
    #[prop(optional)] appearance: Appearance,
    /// Classes to add to those of `appearance`.
    #[prop(optional)]
    class: &'static str,
    /// An icon before the label.
    #[prop(optional, into)]
    icon: Option<Glyph>,
    /// While this is true, the button does nothing but keeps its position and its focus.
    #[prop(optional, into)]
    is_disabled: Option<Signal<bool>>,
    /// Makes it a toggle button with this state.
    #[prop(optional, into)]
    is_pressed: Option<Signal<bool>>,
    /// Whether it receives focus when the focused control is removed. By default, a primary button
    /// does.
    #[prop(optional)]
    is_focus_fallback: Option<bool>,
    #[prop(optional)] press_behavior: PressBehavior,
    #[prop(optional, into)] test_id: Option<String>,
    /// Content to show instead of the label.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let is_focus_fallback = is_focus_fallback.unwrap_or(appearance == Appearance::Primary);
    let get_label = move || label.get().to_string();
    let accessible_name = children.is_some().then(|| get_label.clone());
    let tooltip = accessible_name.clone().filter(|_| appearance == Appearance::Tool);
    let content = match children {
        Some(children) => children(),
        None => view! { <span prop:textContent=get_label /> }.into_any(),
    };
    let handle_click = move |_| {
        if !is_disabled.is_some_and(|is_disabled| is_disabled.get_untracked()) {
            untrack(|| on_click.run(()));
        }
    };

    view! {
        <button
            type="button"
            class=appearance.format_class(class)
            title=tooltip
            aria-label=accessible_name
            aria-disabled=is_disabled.map(|signal| move || signal.get().then_some("true"))
            aria-pressed=is_pressed.map(|signal| move || format_aria_boolean(signal.get()))
            data-testid=test_id
            data-next=is_focus_fallback.then_some("")
            data-press=press_behavior.to_attribute()
            on:click=handle_click
        >
            {icon.map(|glyph| view! { <Icon glyph /> })}
            {content}
        </button>
    }
    .into_any()
}

/// Renders a button that shows only `glyph`, and whose accessible name and tooltip are `label`.
#[component]
pub fn ToolButton(
    glyph: Glyph,
    #[prop(into)] label: TextProp,
    #[prop(into)] on_click: Callback<()>,
    #[prop(optional, into)] is_disabled: Option<Signal<bool>>,
    #[prop(optional)] press_behavior: PressBehavior,
    #[prop(optional, into)] test_id: Option<String>,
) -> impl IntoView {
    view! {
        <Button
            appearance=Appearance::Tool
            label
            on_click
            nostrip:is_disabled=is_disabled
            press_behavior
            nostrip:test_id=test_id
        >
            <Icon glyph />
        </Button>
    }
}

/// Renders one of a row of mutually exclusive choices.
#[component]
pub fn OptionButton(
    #[prop(into)] label: TextProp,
    #[prop(into)] is_selected: Signal<bool>,
    #[prop(into)] on_click: Callback<()>,
) -> impl IntoView {
    view! { <Button appearance=Appearance::Option label is_pressed=is_selected on_click /> }
}

/// Renders a link to `route` that looks like a button.
#[component]
pub fn LinkButton(
    /// The route without its leading `#/`.
    #[prop(into)]
    route: String,
    #[prop(into)] label: String,
    #[prop(optional)] appearance: Appearance,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <a class=appearance.format_class(class) href=format_href(&route)>
            <span prop:textContent=label />
        </a>
    }
    .into_any()
}

pub fn format_href(route: &str) -> String {
    format!("#/{route}")
}

/// Leptos renders a `bool` as the presence of an attribute, but ARIA states need the word.
pub fn format_aria_boolean(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}
