//! The home screen's settings dialog.

use leptos::prelude::*;
use on_target_session::ErasureScope;
use on_target_session::erasure::{TeacherRecords, count_teacher_records, erase_records};

use crate::components::announcer::use_announcer;
use crate::components::button::{Appearance, Button};
use crate::components::control_flow::Keyed;
use crate::components::offline::OfflineOptions;
use crate::components::preferences::ComfortSettings;
use crate::components::storage_options::BackupControls;
use crate::i18n::join_sentences;
use crate::platform::device::{BrowserDevice, use_device};
use crate::platform::storage::is_storage_available;

#[derive(Clone, Copy, PartialEq)]
enum ErasureStep {
    Offered,
    Confirming(ErasureScope),
    Done(ErasureScope),
}

#[component]
pub fn DeviceSettings() -> impl IntoView {
    view! {
        <ComfortSettings />
        <h2>{t!(offline)}</h2>
        <OfflineOptions />
        <h2>{t!(settings_sharing)}</h2>
        <Show
            when=is_storage_available
            fallback=|| view! { <p class="note">{t!(settings_cannot_save)}</p> }
        >
            <ErasureControls />
            <h2>{t!(backup)}</h2>
            <BackupControls />
        </Show>
    }
}

#[component]
fn ErasureControls() -> impl IntoView {
    let (device, announcer) = (use_device(), use_announcer());
    let step = RwSignal::new(ErasureStep::Offered);
    let render_offer = move |scope| {
        let request_confirmation = move || step.set(ErasureStep::Confirming(scope));
        view! { <Button label=get_label(scope) is_focus_fallback=true on_click=request_confirmation /> }
    };
    let erase = move |scope| {
        erase_records(scope, &device);
        announcer.announce(get_confirmation(scope));
        step.set(ErasureStep::Done(scope));
    };
    let render_step = move |current_step| match current_step {
        ErasureStep::Offered => view! {
            <div class="row wrap">
                {render_offer(ErasureScope::Progress)} {render_offer(ErasureScope::Everything)}
            </div>
        }
        .into_any(),
        ErasureStep::Confirming(scope) => view! {
            <p>{format_warning(scope, device)}</p>
            <div class="row wrap">
                <Button
                    label=t!(settings_keep)
                    is_focus_fallback=true
                    on_click=move || step.set(ErasureStep::Offered)
                />
                <Button
                    label=get_label(scope)
                    appearance=Appearance::Danger
                    on_click=move || erase(scope)
                />
            </div>
        }
        .into_any(),
        ErasureStep::Done(scope) => view! {
            <p class="good">{get_confirmation(scope)}</p>
            {(scope == ErasureScope::Progress)
                .then(|| view! { <div class="row">{render_offer(ErasureScope::Everything)}</div> })}
        }
        .into_any(),
    };

    view! { <Keyed value=move || step.get() children=render_step /> }
}

fn get_label(scope: ErasureScope) -> &'static str {
    match scope {
        ErasureScope::Progress => t!(settings_erase),
        ErasureScope::Everything => t!(settings_erase_everything),
    }
}

fn get_confirmation(scope: ErasureScope) -> &'static str {
    match scope {
        ErasureScope::Progress => t!(settings_progress_erased),
        ErasureScope::Everything => t!(settings_erased),
    }
}

fn format_warning(scope: ErasureScope, device: BrowserDevice) -> String {
    let TeacherRecords { class_count, draft_count } = count_teacher_records(&device);
    let teacher_warning = match scope {
        ErasureScope::Progress => t!(settings_teacher_data_stays).into(),
        ErasureScope::Everything => {
            t!(settings_teacher_data_goes, classes = class_count, drafts = draft_count)
        }
    };
    join_sentences(&[t!(settings_erase_warning), &teacher_warning])
}
