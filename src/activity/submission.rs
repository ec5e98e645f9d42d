//! Submitting work: a name, then one piece of text to copy, share, save or show to a camera.

use leptos::{html, prelude::*, task::spawn_local};
use on_target_formats::envelope::Envelope;
use on_target_formats::link::MAX_LINK_LENGTH;

use super::attempt::use_attempt;
use crate::components::announcer::use_announcer;
use crate::components::button::{Appearance, Button};
use crate::components::control_flow::Keyed;
use crate::components::copyable_text::CopyableText;
use crate::components::diagram::Picture;
use crate::components::icon::Glyph;
use crate::components::layout::ErrorMessage;
use crate::components::qr_code::{MAX_CLOSE_SIZE, create_qr_svg};
use crate::components::shortcuts::is_enter_key;
use crate::components::text_field::bind_value;
use crate::i18n::names::format_name_error;
use crate::platform::clipboard::{can_share_text, share_text};
use crate::platform::events::set_timeout;
use crate::platform::files::save_file;
use crate::platform::focus::scroll_into_view;
use crate::platform::location::get_public_url;

/// Asks for the student's name, and then offers the ways to submit the attempt.
#[component]
pub fn SubmissionForm() -> impl IntoView {
    let (attempt, announcer) = (use_attempt(), use_announcer());
    let name = RwSignal::new(attempt.runner.read_untracked().attempt().submitted_by.clone());
    let is_name_saved = RwSignal::new(!name.read_untracked().is_empty());
    let error_message = RwSignal::new(String::new());
    let field = NodeRef::<html::Input>::new();
    bind_value(field, (move || name.get()).into());

    // On a short screen, the remaining step would be below the viewport.
    let name_accepted = Trigger::new();
    Effect::new(move |previous_run: Option<()>| {
        name_accepted.track();
        if previous_run.is_some() {
            set_timeout(0, || scroll_into_view(".hand-in .copyable"));
        }
    });
    let save_name = Callback::new(move |()| {
        attempt.update_runner(&|runner, device| {
            let result = runner.set_student_name(&name.get_untracked(), device);
            let error = result.as_ref().err().copied();
            is_name_saved.set(error.is_none());
            error_message.set(error.map(format_name_error).unwrap_or_default());
            result.ok().flatten()
        });
        if is_name_saved.get_untracked() {
            announcer.announce(t!(hand_in_ready));
            name_accepted.notify();
        }
    });
    // The button is patched in place, so it retains focus.
    let render_button = move || {
        let appearance =
            if is_name_saved.get() { Appearance::Regular } else { Appearance::Primary };
        view! {
            <Button
                label=t!(hand_in)
                appearance
                is_focus_fallback=true
                test_id="hand-in"
                on_click=save_name
            />
        }
    };
    let render_next_step = |is_name_saved| match is_name_saved {
        true => view! { <SubmissionOptions /> }.into_any(),
        false => view! { <p class="soft">{t!(hand_in_holds)}</p> }.into_any(),
    };

    // Autocomplete is off because a shared tablet must not offer one student's name to the next.
    view! {
        <div class="stack hand-in no-print">
            <div class="row">
                <label class="grow">
                    <span class="bold">{t!(hand_in_name)}</span>
                    <input
                        class="field"
                        type="text"
                        autocomplete="off"
                        autocapitalize="words"
                        spellcheck="false"
                        enterkeyhint="done"
                        data-testid="pupil-name"
                        node_ref=field
                        on:input=move |event| {
                            name.set(event_target_value(&event));
                            is_name_saved.set(false);
                        }
                        on:keydown=move |event| {
                            if is_enter_key(&event) {
                                save_name.run(());
                            }
                        }
                    />
                </label>
                {render_button}
            </div>
            <ErrorMessage message=error_message />
            <Keyed value=move || is_name_saved.get() children=render_next_step />
        </div>
    }
    .into_any()
}

/// Renders the named attempt as text, with its buttons and its QR code.
#[component]
fn SubmissionOptions() -> impl IntoView {
    let attempt = use_attempt();
    let runner = attempt.runner.read_untracked();
    let submission = runner.create_submission();
    let file_stem = t!(hand_in_file, title = attempt.get_title(), name = submission.name);
    let Some(envelope) = submission.encode_within_limit(runner.attempt().marks()) else {
        return view! { <p class="note">{t!(hand_in_too_large)}</p> }.into_any();
    };
    let text = format_envelope(&envelope);
    let qr_svg = create_qr_svg(&text, MAX_CLOSE_SIZE);
    let qr_note = if qr_svg.is_some() { t!(hand_in_scan) } else { t!(hand_in_no_code) };
    let (shared_text, file_text) = (text.clone(), format!("{text}\r\n"));
    let share = Callback::new(move |()| spawn_local(share_text(shared_text.clone())));
    let save =
        Callback::new(move |()| _ = save_file(&format!("{file_stem}.txt"), file_text.as_bytes()));
    let render_buttons = move |copy_button: AnyView| {
        let share_button = can_share_text()
            .then(|| view! { <Button label=t!(share) icon=Glyph::SHARE on_click=share /> });
        view! {
            {copy_button}
            {share_button}
            <Button label=t!(hand_in_save) icon=Glyph::DOWN test_id="hand-in-file" on_click=save />
        }
        .into_any()
    };

    view! {
        <div class="share">
            <div class="stack">
                <p class="note bold">{t!(hand_in_ready)}</p>
                <CopyableText
                    label=t!(hand_in_text)
                    button_label=t!(share_copy)
                    button_appearance=Appearance::Primary
                    text
                    test_id="hand-in-text"
                    render_buttons
                />
                <p class="soft">{qr_note}</p>
            </div>
            {qr_svg.map(|svg| view! { <Picture class="qr" description=t!(share_qr) svg /> })}
        </div>
    }
    .into_any()
}

/// Returns a URL, or only the route if the app has no public URL or the link would be too long.
fn format_envelope(envelope: &Envelope) -> String {
    let route = envelope.to_route().to_string();
    get_public_url(&route).filter(|_| route.len() < MAX_LINK_LENGTH).unwrap_or(format!("#/{route}"))
}
