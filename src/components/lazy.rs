//! Components that wait for a lazy chunk.

use futures_util::future::{FutureExt, LocalBoxFuture, try_join3};
use leptos::{prelude::*, task::spawn_local};
use std::sync::Arc;

use super::button::{Appearance, Button};
use super::control_flow::Keyed;
use super::layout::Alert;
use super::screen::Screen;
use crate::i18n::catalog::{Catalog, use_catalog};
use crate::platform::chunks::{ChunkError, IDLE_CHUNK_NAME, LazyChunk};
use crate::platform::loader::load_chunk_styles;

/// Starts a download, whose result renders the content.
type Download = Arc<dyn Fn() -> LocalBoxFuture<'static, Result<ViewFn, ChunkError>> + Send + Sync>;

/// Loads chunks, with the messages and styles that they share.
#[derive(Clone, Copy)]
pub struct ChunkLoader {
    catalog: Catalog,
    has_styles: StoredValue<bool>,
}

#[derive(Clone, Copy, PartialEq)]
enum LoadState {
    Loading,
    Failed,
    Loaded,
}

impl ChunkLoader {
    pub fn new() -> Self {
        Self { catalog: use_catalog(), has_styles: StoredValue::new(false) }
    }

    /// Completes `code`, the download of the chunk `name`, beside the assets that it needs.
    fn load_with_assets(
        self,
        name: &'static str,
        code: LocalBoxFuture<'static, Result<ViewFn, ChunkError>>,
    ) -> LocalBoxFuture<'static, Result<ViewFn, ChunkError>> {
        if name == IDLE_CHUNK_NAME || self.has_styles.get_value() && self.catalog.is_complete() {
            return code;
        }
        let messages =
            async move { self.catalog.load_remaining_messages().await.or(Err(ChunkError)) };
        let styles = async move {
            load_chunk_styles().await.or(Err(ChunkError)).map(|()| self.has_styles.set_value(true))
        };
        Box::pin(async { try_join3(code, messages, styles).await.map(|(view, (), ())| view) })
    }
}

/// Renders `children` with the entry of `chunk` once that has loaded, and a status until then.
#[component]
pub fn Lazy<Entry, V>(
    chunk: LazyChunk<Entry>,
    /// Whether `children` is a whole screen, so that the status needs a screen of its own.
    #[prop(optional)]
    is_screen: bool,
    children: impl Fn(Entry) -> V + Send + Sync + 'static,
) -> impl IntoView
where
    Entry: Copy + Send + Sync + 'static,
    V: IntoView + 'static,
{
    let (loader, children) = (expect_context::<ChunkLoader>(), Arc::new(children));
    let download: Download = Arc::new(move || {
        let children = children.clone();
        let to_view = move |entry| ViewFn::from(move || children(entry).into_any());
        loader.load_with_assets(chunk.name, Box::pin(chunk.load().map(|it| it.map(to_view))))
    });

    view! { <PendingContent download is_screen /> }
}

#[component]
fn PendingContent(download: Download, is_screen: bool) -> impl IntoView {
    let mut first_attempt = download();
    let immediate_result = (&mut first_attempt).now_or_never();
    if let Some(Ok(content)) = immediate_result {
        return content.run();
    }
    let (state, content) = (RwSignal::new(LoadState::Loading), StoredValue::new(ViewFn::default()));
    let await_attempt = move |attempt: LocalBoxFuture<'static, Result<ViewFn, ChunkError>>| {
        spawn_local(async move {
            let result = attempt.await.map(|view| content.try_set_value(view));
            state.try_set(if result.is_ok() { LoadState::Loaded } else { LoadState::Failed });
        });
    };
    match immediate_result {
        Some(_) => state.set(LoadState::Failed),
        None => await_attempt(first_attempt),
    }
    let retry = Callback::new(move |()| {
        state.set(LoadState::Loading);
        await_attempt(download());
    });
    let render_state = move |state| match (state, is_screen) {
        (LoadState::Loaded, _) => content.get_value().run(),
        (LoadState::Loading, false) => view! { <LoadingStatus /> }.into_any(),
        (LoadState::Failed, false) => view! { <LoadError retry /> }.into_any(),
        (LoadState::Loading, true) => {
            view! { <Screen class="page awaited" title=t!(app_name)><LoadingStatus /></Screen> }
                .into_any()
        }
        (LoadState::Failed, true) => view! {
            <Screen class="page" title=t!(app_name)>
                <div class="panel"><LoadError retry /></div>
            </Screen>
        }
        .into_any(),
    };

    view! { <Keyed value=move || state.get() children=render_state /> }.into_any()
}

#[component]
fn LoadingStatus() -> impl IntoView {
    view! { <p class="soft" role="status" data-testid="part-loading">{t!(part_loading)}</p> }
}

#[component]
fn LoadError(retry: Callback<()>) -> impl IntoView {
    view! {
        <div class="stack">
            <Alert text=t!(part_failed) />
            <Button label=t!(try_again) appearance=Appearance::Primary on_click=retry />
        </div>
    }
    .into_any()
}
