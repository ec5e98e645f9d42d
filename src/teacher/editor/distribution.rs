//! The ways to give the activity to students: a link, a QR card, a file, or an LMS package.

use std::sync::Arc;

use leptos::text_prop::TextProp;
use leptos::{prelude::*, task::spawn_local};
use on_target_formats::activity::Activity;
use on_target_formats::package::{Delivery, EmbeddedConfig, compute_sls_max_score};

use super::state::use_editor;
use crate::components::announcer::use_announcer;
use crate::components::button::{Appearance, Button};
use crate::components::dialog::use_dialog;
use crate::components::icon::Glyph;
use crate::components::layout::ErrorMessage;
use crate::components::offline::DownloadAdvice;
use crate::components::print_button::PrintButton;
use crate::components::qr_code::QrCode;
use crate::components::share::{CreateExport, FileOffer, ShareOptions, download_export};
use crate::components::share_language::{ShareLanguage, ShareLanguageSelect, use_share_language};
use crate::i18n::names::get_activity_title;
use crate::platform::location::get_public_url;

/// Renders every way to distribute the activity, and a button that previews it.
#[component]
pub fn DistributionPanel() -> impl IntoView {
    let (editor, announcer, share_language) = (use_editor(), use_announcer(), use_share_language());
    let error_message = RwSignal::new(String::new());
    let render_export_button = move |label: &'static str, test_id: &'static str, delivery| {
        let start_download = move || {
            let create_export = create_exporter(editor.activity.get(), delivery, share_language);
            spawn_local(download_export(create_export, announcer, error_message));
        };
        view! { <Button label icon=Glyph::DOWN test_id on_click=start_download /> }
    };
    let format_sls_marks =
        move || t!(teach_sls_marks, most = compute_sls_max_score(editor.count_rounds()));
    let link_method = has_public_url().then(|| {
        view! {
            <Method title=t!(teach_link) marks=t!(teach_no_marks) instructions=t!(teach_link_how)>
                <ShareButton label=t!(teach_get_link) />
            </Method>
        }
    });

    view! {
        <div class="panel stack">
            <div class="row wrap spread">
                <h2>{t!(teach_give)}</h2>
                <div class="row wrap">
                    {has_public_url().then(QrCardButton)}
                    <Button
                        label=t!(teach_try)
                        icon=Glyph::PLAY
                        on_click=move || editor.open_preview(editor.activity.get())
                    />
                </div>
            </div>
            <ShareLanguageSelect />
            <ErrorMessage message=error_message />
            <div class="ways">
                {link_method}
                <Method
                    title=t!(teach_file)
                    marks=t!(teach_no_marks)
                    instructions=t!(share_file_how)
                >
                    {render_export_button(t!(share_get_file), "export-html", Delivery::File)}
                </Method>
                <Method
                    title=t!(teach_scorm)
                    marks=t!(teach_scorm_marks)
                    instructions=t!(teach_scorm_how)
                >
                    {render_export_button(t!(teach_get_scorm), "export-scorm", Delivery::Scorm)}
                </Method>
                <Method title=t!(teach_sls) marks=format_sls_marks instructions=t!(teach_sls_how)>
                    {render_export_button(t!(teach_get_sls), "export-sls", Delivery::Sls)}
                </Method>
            </div>
            <DownloadAdvice />
            <p class="soft">{t!(teach_caution)}</p>
        </div>
    }
    .into_any()
}

/// Renders a button that opens the activity's link or, without a public URL, its file.
#[component]
pub fn ShareButton(label: &'static str) -> impl IntoView {
    let (editor, dialog, share_language) = (use_editor(), use_dialog(), use_share_language());
    let render_body = move || {
        let activity = editor.activity.get();
        let options = if has_public_url() {
            let route = activity.to_shared_route().to_string();
            view! { <ShareOptions title=get_activity_title(&activity) route /> }.into_any()
        } else {
            let create_export = create_exporter(activity, Delivery::File, share_language);
            view! { <FileOffer create_export /> }.into_any()
        };
        view! { <p class="note">{t!(teach_no_marks)}</p> {options} }
    };
    let open_dialog = move || dialog.open_dialog(t!(teach_share), render_body);

    view! { <Button label icon=Glyph::SHARE on_click=open_dialog /> }
}

/// Renders one way to distribute the activity.
#[component]
fn Method(
    title: &'static str,
    /// What happens to students' marks.
    #[prop(into)]
    marks: TextProp,
    instructions: &'static str,
    /// Its button.
    children: Children,
) -> impl IntoView {
    view! {
        <div class="work way">
            <p class="bold">{title}</p>
            <p prop:textContent=move || marks.get().to_string() />
            <p class="soft grow">{instructions}</p>
            {children()}
        </div>
    }
    .into_any()
}

/// Renders a button that opens a printable page with the activity's QR code.
#[component]
fn QrCardButton() -> impl IntoView {
    let (editor, dialog, share_language) = (use_editor(), use_dialog(), use_share_language());
    let render_card = move || {
        let activity = editor.activity.get();
        let route = share_language.add_to_route(&activity.to_shared_route().to_string());
        view! {
            <div class="row no-print"><PrintButton appearance=Appearance::Primary /></div>
            <div class="sheet qr-card">
                <h2 translate="no">{get_activity_title(&activity)}</h2>
                <QrCode text=get_public_url(&route).unwrap_or_default() />
                <p>{t!(teach_scan)}</p>
                <p class="soft">{t!(app_name)}</p>
            </div>
        }
    };
    let open_dialog = move || dialog.open_dialog(t!(teach_card), render_card);

    view! { <Button label=t!(teach_card) test_id="print-card" on_click=open_dialog /> }
}

/// It is false in a local file, which has no URL to share.
fn has_public_url() -> bool {
    get_public_url("").is_some()
}

fn create_exporter(
    activity: Activity,
    delivery: Delivery,
    share_language: ShareLanguage,
) -> CreateExport {
    Arc::new(move |single_file| {
        let language = untrack(|| share_language.get_language());
        EmbeddedConfig { activity: activity.clone(), delivery, language }
            .create_export(single_file, &get_activity_title(&activity))
    })
}
