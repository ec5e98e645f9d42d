//! The status of offline play, and the controls to install and update the app.

use leptos::{prelude::*, task::spawn_local};

use super::button::Button;
use super::layout::ErrorMessage;
use crate::platform::files::save_file;
use crate::platform::frame::is_framed;
use crate::platform::loader::{fetch_single_file, is_single_file};
use crate::platform::offline::{
    CacheState, InstallMethod, apply_update, show_install_prompt, use_offline_status,
};

/// Renders whether the games work offline, and the ways to install or download them.
#[component]
pub fn OfflineOptions() -> impl IntoView {
    let status = use_offline_status();
    let error_message = RwSignal::new(String::new());
    let is_cached = move || matches!(status.get().cache, CacheState::JustSaved | CacheState::Saved);
    let format_cache_state = move || match status.get().cache {
        CacheState::JustSaved | CacheState::Saved => t!(offline_ready),
        CacheState::Saving => t!(offline_saving),
        CacheState::Failed => t!(offline_failed),
        CacheState::Unavailable if is_single_file() => t!(offline_one_file),
        CacheState::Unavailable => t!(offline_impossible),
    };

    view! {
        <p class:good=is_cached prop:textContent=format_cache_state />
        <div class="offline-ways">
            <Show when=move || status.get().install_method == InstallMethod::Prompt>
                <Button label=t!(offline_install) on_click=show_install_prompt />
            </Show>
            <Show when=move || status.get().install_method == InstallMethod::Manual>
                <p>{t!(offline_install_by_hand)}</p>
            </Show>
            <Button
                label=t!(offline_download)
                on_click=move || spawn_local(download_single_file(error_message))
            />
        </div>
        <DownloadAdvice />
        <ErrorMessage message=error_message />
    }
    .into_any()
}

/// Renders a note in a frame, which may forbid downloads undetectably.
#[component]
pub fn DownloadAdvice() -> impl IntoView {
    is_framed().then(|| view! { <p class="soft">{t!(offline_frame_forbids)}</p> }).into_any()
}

/// Offers a new release. Use it only where no game is in progress, because accepting reloads.
#[component]
pub fn UpdateOffer() -> impl IntoView {
    let status = use_offline_status();

    view! {
        <Show when=move || status.get().is_update_ready>
            <div class="update-offer">
                <p>{t!(offline_new_version)}</p>
                <Button label=t!(offline_update) on_click=apply_update />
            </div>
        </Show>
    }
    .into_any()
}

/// Renders a floating note, which fades, once the app has been cached.
#[component]
pub fn OfflineReadyNotice() -> impl IntoView {
    let status = use_offline_status();

    view! {
        <Show when=move || status.get().cache == CacheState::JustSaved>
            <p class="offline-notice">{t!(offline_ready)}</p>
        </Show>
    }
    .into_any()
}

async fn download_single_file(error_message: RwSignal<String>) {
    let page = fetch_single_file().await;
    let is_saved = page.is_ok_and(|page| save_file("on-target.html", page.as_bytes()).is_ok());
    // The dialog may have closed during the download.
    error_message.try_set(if is_saved { "" } else { t!(offline_no_download) }.to_owned());
}
