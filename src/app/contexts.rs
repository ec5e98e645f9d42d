//! Provides the state that lasts as long as the page.

use leptos::{ev, prelude::*};
use on_target_classroom::pending_writes::is_important_key;
use on_target_formats::save::RecordError;
use on_target_session::Warning;
use on_target_session::preferences::{Preference, Theme};
use web_sys::Element;

use crate::components::announcer::Announcer;
use crate::components::dialog::DialogHandle;
use crate::components::display_settings::DisplaySettings;
use crate::components::language::LanguageSelector;
use crate::components::lazy::ChunkLoader;
use crate::components::notices::Notices;
use crate::components::press::PressFilter;
use crate::components::share_language::ShareLanguage;
use crate::i18n::Message;
use crate::i18n::catalog::Catalog;
use crate::platform::device::BrowserDevice;
use crate::platform::events::listen;
use crate::platform::focus::FocusManager;
use crate::platform::frame::set_root_attribute;
use crate::platform::navigation::Navigator;
use crate::platform::offline::start_offline_cache;
use crate::platform::word_list::WordList;
use crate::teacher::LessonFilter;
use crate::teacher::results::PendingImport;

pub fn provide_app_contexts(root: &Element) {
    // Its listeners must precede all others.
    provide_context(PressFilter::new());
    let (catalog, notices, word_list) =
        (Catalog::default(), Notices::default(), WordList::default());
    let show_warning = move |warning| notices.show_notice(get_warning_message(&warning));
    let device = BrowserDevice::new(word_list, Callback::new(show_warning));
    let settings = DisplaySettings::new(device);
    provide_context(catalog);
    provide_context(notices);
    provide_context(word_list);
    provide_context(device);
    provide_context(settings);
    provide_context(Announcer::new(settings, catalog));
    provide_context(DialogHandle::default());
    provide_context(FocusManager::new(root));
    provide_context(Navigator::new());
    provide_context(start_offline_cache());
    provide_context(ChunkLoader::new());
    provide_context(LanguageSelector::new());
    provide_context(ShareLanguage::new());
    provide_context(PendingImport::default());
    provide_context(LessonFilter::default());

    Effect::new(move || set_root_attribute("data-theme", Theme::load(&device).id()));
    Effect::new(move || {
        let is_large = settings.is_enabled(Preference::LARGE_TEXT);
        set_root_attribute("data-text", if is_large { "large" } else { "normal" });
    });
    guard_pending_writes(device);
}

/// It listens only while a write is pending, because a `beforeunload` listener keeps a page out of
/// some browsers' back-forward caches.
fn guard_pending_writes(device: BrowserDevice) {
    Effect::new(move || {
        if device.is_storage_full() {
            listen(&window(), ev::beforeunload, move |event| {
                let keys = device.storage.list_pending_keys();
                if keys.iter().any(|key| is_important_key(key)) {
                    event.prevent_default();
                }
            });
        }
    });
}

fn get_warning_message(warning: &Warning) -> Message {
    match warning {
        Warning::UnreadableRecord(RecordError::UnsupportedVersion, _) => message!(notice_newer),
        Warning::UnreadableRecord(..) => message!(notice_damaged),
        Warning::NoGradebook => message!(activity_no_gradebook),
        Warning::Reviewing => message!(activity_reviewing),
        Warning::Previewing => message!(activity_other_puzzles),
        Warning::OpenElsewhere => message!(activity_open_elsewhere),
        Warning::Replaced => message!(activity_replaced),
        Warning::ConnectedLate => message!(activity_connected_late),
    }
}
