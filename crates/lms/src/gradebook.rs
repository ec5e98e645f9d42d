//! Where an attempt is stored, and where its mark is sent.

use on_target_formats::activity::{Activity, Attempt};
use on_target_formats::package::SlsLaunch;
use on_target_session::attempt_keys::{format_local_key, format_sls_key};
use on_target_session::records::RecordSlot;
use on_target_session::{Device, Warning};

use crate::device::LmsDevice;
use crate::scorm::{LaunchError, ScormSession};
use crate::sls::SlsClient;

/// After this long without a SCORM `API`, the student may play while polling continues.
const API_TIMEOUT_MS: u64 = 5000;

/// How the activity was opened.
pub enum Launch {
    /// By a link or from a file.
    Standalone,
    /// A teacher's trial run, which stores nothing.
    Preview,
    Scorm,
    /// With the page's query.
    Sls(String),
}

pub enum Gradebook {
    Absent(AbsenceReason),
    /// A SCORM `API` may be about to appear, and nothing is played until the deadline.
    AwaitingApi {
        deadline_ms: u64,
    },
    Preview {
        cleared_attempt: Option<Box<Attempt>>,
    },
    Scorm(Box<ScormSession>),
    Sls(SlsClient),
}

pub enum AbsenceReason {
    Standalone,
    OutsideSls,
    /// The SCORM `API` may still appear. `own_seed` identifies an attempt that the current student
    /// has started meanwhile.
    LateApi {
        own_seed: Option<String>,
    },
}

impl Gradebook {
    pub fn open(launch: Launch, activity: &Activity, device: &dyn LmsDevice) -> Self {
        match launch {
            Launch::Standalone => Self::Absent(AbsenceReason::Standalone),
            Launch::Preview => Self::Preview { cleared_attempt: None },
            Launch::Scorm => match ScormSession::launch(activity, device) {
                Ok(scorm) => Self::Scorm(Box::new(scorm)),
                Err(LaunchError::ApiNotFound) if device.can_scorm_api_appear() => {
                    Self::AwaitingApi {
                        deadline_ms: device.get_time_ms().saturating_add(API_TIMEOUT_MS),
                    }
                }
                Err(LaunchError::ApiNotFound | LaunchError::InitializeRejected) => {
                    device.report_warning(Warning::NoGradebook);
                    Self::Absent(AbsenceReason::Standalone)
                }
            },
            Launch::Sls(query) => match SlsLaunch::parse(&query) {
                Some(launch) => Self::Sls(SlsClient::new(launch, device.get_time_ms())),
                None => Self::Absent(AbsenceReason::OutsideSls),
            },
        }
    }

    pub fn as_scorm(&self) -> Option<&ScormSession> {
        if let Self::Scorm(scorm) = self { Some(scorm) } else { None }
    }

    pub fn as_scorm_mut(&mut self) -> Option<&mut ScormSession> {
        if let Self::Scorm(scorm) = self { Some(scorm) } else { None }
    }

    pub fn is_lms(&self) -> bool {
        matches!(self, Self::Scorm(_) | Self::Sls(_))
    }

    /// A hidden page may be closed without warning, and one that reappears may be online again.
    pub fn set_hidden(&mut self, is_hidden: bool, device: &dyn LmsDevice) {
        match self {
            Self::Scorm(scorm) => scorm.set_hidden(is_hidden, device),
            Self::Sls(sls) => sls.send_pending(),
            Self::Absent(_) | Self::AwaitingApi { .. } | Self::Preview { .. } => {}
        }
    }

    /// The key of the attempt on the device. Under an LMS each student has their own.
    pub fn select_key(&mut self, activity: &Activity, new_attempt: &Attempt) -> Option<String> {
        match self {
            Self::Scorm(scorm) => scorm.select_cache_key(new_attempt),
            Self::Absent(_) => Some(format_local_key(&Attempt::compute_record_name(activity))),
            Self::Sls(sls) => Some(format_sls_key(
                &Attempt::compute_activity_id(activity),
                &sls.launch.compute_student_id(),
            )),
            Self::AwaitingApi { .. } | Self::Preview { .. } => None,
        }
    }

    /// The attempt that a SCORM LMS holds.
    pub fn get_lms_attempt(&self) -> Option<Attempt> {
        self.as_scorm()?.attempt().cloned()
    }

    /// For a new mark or a new round, which is sent to the LMS immediately.
    pub fn report_attempt(
        &mut self,
        activity: &Activity,
        attempt: &Attempt,
        device: &dyn LmsDevice,
    ) {
        match self {
            Self::Scorm(scorm) => scorm.report_attempt(activity, attempt, device),
            Self::Sls(sls) => sls.report_attempt(activity, attempt),
            Self::Absent(_) | Self::AwaitingApi { .. } | Self::Preview { .. } => {}
        }
    }

    /// The attempt that was cleared for a new student.
    pub fn get_cleared_attempt(&self, activity: &Activity, device: &dyn Device) -> Option<Attempt> {
        match self {
            Self::Absent(_) => open_cleared_record(activity, device).1,
            Self::Preview { cleared_attempt } => cleared_attempt.as_deref().cloned(),
            Self::AwaitingApi { .. } | Self::Scorm(_) | Self::Sls(_) => None,
        }
    }

    pub fn set_cleared_attempt(
        &mut self,
        activity: &Activity,
        attempt: Option<Attempt>,
        device: &dyn Device,
    ) {
        match self {
            Self::Absent(_) => {
                let (slot, _) = open_cleared_record(activity, device);
                match attempt {
                    Some(attempt) => slot.write(device, attempt.to_fields()),
                    None => slot.remove(device),
                }
            }
            Self::Preview { cleared_attempt } => *cleared_attempt = attempt.map(Box::new),
            Self::AwaitingApi { .. } | Self::Scorm(_) | Self::Sls(_) => {}
        }
    }
}

fn open_cleared_record(activity: &Activity, device: &dyn Device) -> (RecordSlot, Option<Attempt>) {
    let key = format!("cleared/{}", Attempt::compute_record_name(activity));
    let (slot, fields) = RecordSlot::open(device, &key, &mut |_| true);
    (slot, fields.and_then(|fields| Attempt::parse(&fields, activity)))
}
