//! The calls of SCORM 1.2. Each `bool` is whether the LMS reported success.

use crate::device::LmsDevice;

/// `None` if there is no `API` object.
pub fn initialize_session(device: &dyn LmsDevice) -> Option<bool> {
    device.call_scorm_api("LMSInitialize", &[""]).map(|result| result == "true")
}

pub fn get_value(element: &str, device: &dyn LmsDevice) -> String {
    device.call_scorm_api("LMSGetValue", &[element]).unwrap_or_default()
}

pub fn set_value(element: &str, value: &str, device: &dyn LmsDevice) -> bool {
    device.call_scorm_api("LMSSetValue", &[element, value]).as_deref() == Some("true")
}

pub fn commit_values(device: &dyn LmsDevice) -> bool {
    device.call_scorm_api("LMSCommit", &[""]).as_deref() == Some("true")
}

pub fn finish_session(device: &dyn LmsDevice) {
    device.call_scorm_api("LMSFinish", &[""]);
}
