//! Text for the names that users give to activities, students and teams.

use on_target_formats::activity::Activity;
use on_target_formats::name::{MAX_NAME_LENGTH, NameError};

/// Returns the title of `activity`, or a default if that is empty.
pub fn get_activity_title(activity: &Activity) -> String {
    activity.get_name().unwrap_or(t!(activity)).into()
}

pub fn format_name_error(error: NameError) -> String {
    match error {
        NameError::Empty => t!(hand_in_no_name).into(),
        NameError::TooLong => t!(hand_in_long_name, most = MAX_NAME_LENGTH),
    }
}
