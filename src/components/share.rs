//! The ways to share a route: a link, a QR code, an embed code, or a file.

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};
use on_target_formats::link::Query;
use on_target_formats::package::{Export, format_iframe};

use super::announcer::{Announcer, use_announcer};
use super::button::{Appearance, Button};
use super::control_flow::Keyed;
use super::copyable_text::CopyableText;
use super::icon::Glyph;
use super::layout::ErrorMessage;
use super::lazy::Lazy;
use super::offline::DownloadAdvice;
use super::qr_code::QrCode;
use super::share_language::{ShareLanguageSelect, use_share_language};
use crate::platform::chunks::lazy_chunk;
use crate::platform::files::save_file;
use crate::platform::loader::fetch_single_file;
use crate::platform::location::get_public_url;

/// Takes the text of the single file, and returns an export of it.
pub type CreateExport = Arc<dyn Fn(&str) -> Option<Export> + Send + Sync>;

lazy_chunk!(const ROUTE_FILE in teach: fn(String, String) -> AnyView =
    |title, route| view! { <RouteFileOffer title route /> }.into_any());

/// Renders the ways to share `route`. If the page has no public URL, it offers a file.
#[component]
pub fn ShareOptions(#[prop(into)] title: String, #[prop(into)] route: String) -> impl IntoView {
    if get_public_url(&route).is_none() {
        return view! { <Lazy chunk=ROUTE_FILE let:render>{render(title.clone(), route.clone())}</Lazy> }
            .into_any();
    }
    let share_language = use_share_language();
    let get_url = move || get_public_url(&share_language.add_to_route(&route)).unwrap_or_default();

    view! {
        <Keyed value=get_url let:url><LinkOptions title=title.clone() url /></Keyed>
        <ShareLanguageSelect />
    }
    .into_any()
}

/// Offers a copy of the app as one file, which can be shared from a page with no public URL.
#[component]
pub fn FileOffer(create_export: CreateExport) -> impl IntoView {
    let (announcer, error_message) = (use_announcer(), RwSignal::new(String::new()));
    let start_download =
        move || spawn_local(download_export(create_export.clone(), announcer, error_message));

    view! {
        <p>{t!(share_file_how)}</p>
        <div class="row">
            <Button
                label=t!(share_get_file)
                appearance=Appearance::Primary
                icon=Glyph::DOWN
                test_id="share-file"
                on_click=start_download
            />
        </div>
        <DownloadAdvice />
        <ErrorMessage message=error_message />
        <ShareLanguageSelect />
    }
    .into_any()
}

/// Downloads the export, and announces it or sets `error_message`.
pub async fn download_export(
    create_export: CreateExport,
    announcer: Announcer,
    error_message: RwSignal<String>,
) {
    let file_name = fetch_single_file().await.ok().and_then(|page| {
        let export = create_export(&page)?;
        let file_name = export.file_name.clone();
        save_file(&file_name, &export.into_bytes()?).ok().map(|()| file_name)
    });
    if let Some(file) = &file_name {
        announcer.announce(&t!(share_downloading, file = file.as_str()));
    }
    error_message.try_set(if file_name.is_some() { "" } else { t!(share_no_file) }.into());
}

#[component]
fn RouteFileOffer(title: String, route: String) -> impl IntoView {
    let share_language = use_share_language();
    let create_export: CreateExport = Arc::new(move |single_file| {
        Export::for_route(single_file, &share_language.add_to_route(&route), &title)
    });

    view! { <FileOffer create_export /> }
}

#[component]
fn LinkOptions(title: String, url: String) -> impl IntoView {
    let embed_code = format_iframe(&t!(share_frame_title, title), &url);
    let render_service_link = |label: &'static str, service_url: &str, parameter: &str| {
        let mut query = Query::default();
        query.push(parameter, &url);
        view! {
            <a class="btn" href=query.format_route(service_url) target="_blank" rel="noopener noreferrer">
                {label}
            </a>
        }
    };
    let service_links = vec![
        render_service_link(t!(share_classroom), "https://classroom.google.com/share", "url"),
        render_service_link(t!(share_teams), "https://teams.microsoft.com/share", "href"),
    ];

    view! {
        <div class="share">
            <QrCode text=url.clone() />
            <div class="stack">
                <CopyableText
                    label=t!(share_link)
                    button_label=t!(share_copy_link)
                    test_id="share-link"
                    text=url.clone()
                />
                <div class="row wrap">{service_links}</div>
                <CopyableText
                    label=t!(share_frame)
                    button_label=t!(share_copy_frame)
                    test_id="share-frame"
                    text=embed_code
                />
            </div>
        </div>
    }
    .into_any()
}
