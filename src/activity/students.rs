//! Changing student on a shared device.

use leptos::prelude::*;
use on_target_session::SessionEvent;

use super::attempt::{AttemptHandle, use_attempt};
use crate::components::button::{Appearance, Button};
use crate::components::dialog::use_dialog;
use crate::components::notices::use_notices;
use crate::components::screen::Screen;

/// Asks whether the same student is continuing. It shows no marks, which may be someone else's.
#[component]
pub fn IdentityCheckScreen() -> impl IntoView {
    let attempt = use_attempt();
    let confirm_student =
        move || attempt.update_runner(&|runner, _| Some(runner.confirm_same_student()));

    view! {
        <Screen class="game" title=attempt.get_title()>
            <div class="panel table who-is-it">
                <h2>{t!(activity_who)}</h2>
                <p>{t!(activity_left_here)}</p>
                <div class="row wrap">
                    <Button
                        label=t!(activity_carry_on)
                        appearance=Appearance::Primary
                        on_click=confirm_student
                    />
                    <NewStudentButton />
                </div>
            </div>
        </Screen>
    }
}

/// Renders the buttons that change student and undo that change, unless an LMS identifies students.
#[component]
pub fn StudentButtons() -> impl IntoView {
    let (attempt, dialog) = (use_attempt(), use_dialog());
    let (can_change, can_restore) = attempt.runner.with_untracked(|runner| {
        (runner.can_change_student(), runner.can_restore_cleared_attempt(&attempt.device))
    });
    let restore_attempt = move || {
        dialog.close_dialog();
        attempt.has_cleared_marks.set(false);
        attempt.update_runner(&|runner, device| Some(runner.restore_cleared_attempt(device)));
    };
    let restore_button = can_restore
        .then(|| view! { <Button label=t!(activity_bring_back) on_click=restore_attempt /> });

    can_change.then(|| view! { {restore_button} <NewStudentButton /> })
}

/// Shows a temporary notice each time that marks are cleared.
pub fn show_clearing_notices(attempt: AttemptHandle) {
    let notices = use_notices();
    Effect::new(move || {
        if attempt.has_cleared_marks.get() {
            notices.show_temporary_notice(message!(activity_cleared));
        }
    });
}

/// Renders the button that starts a new attempt for the next student.
#[component]
fn NewStudentButton() -> impl IntoView {
    let (attempt, dialog) = (use_attempt(), use_dialog());
    let start_attempt = move || {
        dialog.close_dialog();
        attempt.update_runner(&|runner, device| {
            if runner.start_as_new_student(device) {
                attempt.has_cleared_marks.set(true);
            }
            Some(SessionEvent::Reopen)
        });
    };

    view! { <Button label=t!(activity_new_pupil) test_id="new-pupil" on_click=start_attempt /> }
}
