//! The reactive state of the attempt on screen.

use leptos::prelude::*;
use on_target_lms::ActivityRunner;
use on_target_session::SessionEvent;

use crate::components::button::ToolButton;
use crate::components::control_flow::Remounter;
use crate::components::icon::Glyph;
use crate::i18n::names::get_activity_title;
use crate::platform::device::BrowserDevice;
use crate::platform::navigation::use_navigator;

#[derive(Clone, Copy)]
pub struct AttemptHandle {
    pub runner: RwSignal<ActivityRunner>,
    pub device: BrowserDevice,
    /// Replaces the screen with the one for the runner's current stage.
    pub remounter: Remounter,
    /// Set each time that a new student clears marks, and unset when they are restored.
    pub has_cleared_marks: RwSignal<bool>,
    /// The route back to the editor, in a preview.
    editor_route: StoredValue<Option<String>>,
}

pub fn use_attempt() -> AttemptHandle {
    expect_context()
}

impl AttemptHandle {
    pub fn new(
        runner: ActivityRunner,
        editor_route: Option<String>,
        device: BrowserDevice,
    ) -> Self {
        Self {
            runner: RwSignal::new(runner),
            device,
            remounter: Remounter::default(),
            has_cleared_marks: RwSignal::new(false),
            editor_route: StoredValue::new(editor_route),
        }
    }

    pub fn get_title(self) -> String {
        get_activity_title(self.runner.read_untracked().activity())
    }

    pub fn has_stars(self) -> bool {
        self.runner.read_untracked().activity().has_stars
    }

    /// Applies a change that is not an input to a round. If it returns an event, the screen is
    /// remounted. It does nothing once the activity has been unmounted.
    pub fn update_runner(
        self,
        update: &dyn Fn(&mut ActivityRunner, &BrowserDevice) -> Option<SessionEvent>,
    ) {
        if self.runner.try_update(|runner| update(runner, &self.device)).flatten().is_some() {
            self.remounter.request_remount();
        }
    }
}

/// Renders the header's button back to the editor, in a preview.
#[component]
pub fn EditorBackButton() -> impl IntoView {
    let navigator = use_navigator();
    use_attempt().editor_route.get_value().map(|route| {
        view! {
            <ToolButton
                glyph=Glyph::BACK
                label=t!(activity_back_to_editor)
                on_click=move || navigator.open_route(&route)
            />
        }
    })
}
