use leptos::prelude::*;
use on_target_session::{Input, UiInput};

use super::session::use_session;
use crate::components::button::Button;
use crate::components::icon::{Glyph, Icon};
use crate::components::press::PressBehavior;

/// In bytes. It is more than any valid number has.
const MAX_TEXT_LENGTH: usize = 14;

/// Renders a numeric keypad that edits the session's text.
#[component]
pub fn Keypad(
    /// Whether a minus key replaces the Enter key.
    #[prop(optional)]
    allows_negatives: bool,
) -> impl IntoView {
    let session = use_session();
    let edit_text = move |edit: &dyn Fn(&mut String)| {
        let mut text = session.text.get_untracked();
        edit(&mut text);
        session.send_input(UiInput::SetText(text));
    };
    let render_digit = move |digit: char| {
        let append =
            move || edit_text(&|text| text.extend((text.len() < MAX_TEXT_LENGTH).then_some(digit)));
        let label = digit.to_string();
        view! { <Button label class="key" press_behavior=PressBehavior::Rapid on_click=append /> }
    };
    let toggle_sign = move || {
        edit_text(&|text| {
            *text = text.strip_prefix(['−', '-']).map_or(format!("−{text}"), Into::into);
        });
    };
    let last_key = if allows_negatives {
        view! { <Button label=t!(guess_minus) class="key" on_click=toggle_sign><span>"−"</span></Button> }
            .into_any()
    } else {
        view! {
            <Button label=t!(guess_enter) class="key" on_click=move || session.send_input(Input::Submit)>
                <Icon glyph=Glyph::ENTER />
            </Button>
        }
        .into_any()
    };

    view! {
        <div class="keypad">
            {('1'..='9').map(render_digit).collect_view()}
            <Button
                label=t!(guess_delete)
                class="key"
                press_behavior=PressBehavior::Rapid
                on_click=move || edit_text(&|text| _ = text.pop())
            >
                <Icon glyph=Glyph::DELETE />
            </Button>
            {render_digit('0')}
            {last_key}
        </div>
    }
    .into_any()
}
