use leptos::{ev, prelude::*, task::spawn_local};
use on_target_formats::package::{EmbeddedConfig, parse_start_route};
use web_sys::Element;

use super::contexts::provide_app_contexts;
use super::router::Router;
use crate::activity::{ActivityScreen, ActivitySource};
use crate::components::announcer::LiveRegion;
use crate::components::control_flow::Keyed;
use crate::components::language::use_language_selector;
use crate::components::lazy::Lazy;
use crate::i18n::catalog::use_catalog;
use crate::platform::chunks::{ChunkError, lazy_chunk};
use crate::platform::events::{listen, set_timeout};
use crate::platform::frame::{report_height_to_parent, track_scrollability};
use crate::platform::loader::{get_embedded_config, remove_loading_screen, show_download_error};
use crate::platform::location::{get_route, replace_route};
use crate::platform::navigation::use_navigator;

/// How long after the first screen the idle chunk is preloaded.
const PRELOAD_DELAY_MS: u32 = 1000;

lazy_chunk!(const IDLE_MARKER in idle: fn() = || ());
lazy_chunk!(const EMBEDDED_CONFIG in activity: fn(&str) -> Option<EmbeddedConfig> = EmbeddedConfig::parse);
lazy_chunk!(const EXPORT in activity: fn(EmbeddedConfig) -> AnyView = |config| {
    let source = ActivitySource::Export(config.delivery);
    view! { <ActivityScreen activity=config.activity source /> }.into_any()
});

/// Renders the app once its first messages have loaded.
#[component]
pub fn App(
    /// The element that the app is mounted in.
    root: Element,
) -> impl IntoView {
    let start_route = get_embedded_config().and_then(|content| parse_start_route(&content));
    if let Some(route) = start_route.filter(|_| get_route().is_empty()) {
        replace_route(&route);
    }
    provide_app_contexts(&root);
    track_scrollability(&root);
    report_height_to_parent(root);

    let (catalog, language_selector) = (use_catalog(), use_language_selector());
    let arrival = untrack(|| use_navigator().get_visit().arrival);
    let (is_ready, export) = (RwSignal::new(false), StoredValue::new(None));
    spawn_local(async move {
        let Ok(config) = load_embedded_config().await else { return show_download_error() };
        let exported_language = config.as_ref().and_then(|config| config.language);
        export.set_value(config);
        let language = language_selector.resolve_language(exported_language, arrival);
        match catalog.set_language(language).await {
            Ok(()) => is_ready.set(true),
            Err(_) => show_download_error(),
        }
    });

    view! {
        <Keyed value=move || is_ready.get() let:is_ready>
            {is_ready.then(|| view! { <Content export=export.get_value() /> })}
        </Keyed>
    }
}

#[component]
fn Content(export: Option<EmbeddedConfig>) -> impl IntoView {
    Effect::new(remove_loading_screen);
    set_timeout(PRELOAD_DELAY_MS, preload_idle_chunk);
    listen(&window(), ev::online, |_| preload_idle_chunk());
    // An export holds one activity, and no route leads out of it.
    let screen = match export {
        Some(config) => {
            view! { <Lazy chunk=EXPORT is_screen=true let:render>{render(config.clone())}</Lazy> }
                .into_any()
        }
        None => view! { <Router /> }.into_any(),
    };

    view! { {screen} <LiveRegion /> }
}

async fn load_embedded_config() -> Result<Option<EmbeddedConfig>, ChunkError> {
    let Some(content) = get_embedded_config() else { return Ok(None) };
    Ok(EMBEDDED_CONFIG.load().await?(&content))
}

fn preload_idle_chunk() {
    spawn_local(async { _ = IDLE_MARKER.load().await });
}
