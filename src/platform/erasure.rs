//! Tells every tab that the user has erased records. A storage event cannot: it looks the same as
//! another site clearing the origin's storage, and says nothing of pending writes.

use leptos::{ev, prelude::*};
use on_target_session::ErasureScope;
use web_sys::{BroadcastChannel, Event, MessageEvent};

use super::events::listen;

/// The IndexedDB database, which every erasure deletes.
pub const DATABASE_NAME: &str = "on-target";
/// The name of the channel between tabs, and of the event that forwards a message within one.
const CHANNEL_NAME: &str = "on-target/erased";
/// Any other message means [`ErasureScope::Everything`].
const PROGRESS_MESSAGE: &str = "progress";

#[derive(Clone, Copy)]
pub struct ErasureChannel {
    channel: StoredValue<Option<BroadcastChannel>, LocalStorage>,
    /// The scope of each erasure since the page loaded.
    erasures: StoredValue<Vec<ErasureScope>>,
}

impl ErasureChannel {
    pub fn new() -> Self {
        Self {
            channel: StoredValue::new_local(BroadcastChannel::new(CHANNEL_NAME).ok()),
            erasures: StoredValue::default(),
        }
    }

    /// Receives the erasures of other tabs. `discard_pending_writes` runs before any handler of
    /// [`Self::on_erasure`].
    pub fn connect(self, discard_pending_writes: impl Fn(ErasureScope) + 'static) {
        let Some(channel) = self.channel.get_value() else { return };
        listen(&channel, ev::message, move |event: MessageEvent| {
            let is_progress = event.data() == PROGRESS_MESSAGE;
            let scope = if is_progress { ErasureScope::Progress } else { ErasureScope::Everything };
            discard_pending_writes(scope);
            self.notify_this_tab(scope);
        });
    }

    pub fn announce_erasure(self, scope: ErasureScope) {
        if let Ok(Some(databases)) = window().indexed_db() {
            _ = databases.delete_database(DATABASE_NAME);
        }
        let message = if scope == ErasureScope::Progress { PROGRESS_MESSAGE } else { "everything" };
        if let Some(channel) = self.channel.get_value() {
            _ = channel.post_message(&message.into());
        }
        self.notify_this_tab(scope);
    }

    pub fn count_erasures(self) -> u32 {
        self.erasures.read_value().len() as u32
    }

    /// Calls `handler` for each erasure in any tab.
    pub fn on_erasure(self, handler: impl Fn(ErasureScope) + 'static) {
        listen(&window(), ev::Custom::<Event>::new(CHANNEL_NAME), move |_| {
            let scope = self.erasures.read_value().last().copied();
            scope.map(&handler);
        });
    }

    fn notify_this_tab(self, scope: ErasureScope) {
        self.erasures.write_value().push(scope);
        _ = Event::new(CHANNEL_NAME).map(|event| window().dispatch_event(&event));
    }
}
