//! The values that a SCORM session sends to the LMS, and which of them may not have arrived.

use on_target_formats::package::cmi::{self, SCORE, STATUS, SUSPEND_DATA};

use super::api;
use crate::device::LmsDevice;

#[derive(Default)]
pub struct Outbox {
    /// In write order. The status is last, since Open edX publishes whatever score it holds when
    /// the status becomes complete.
    entries: Vec<OutboxEntry>,
    pub commit_count: u32,
    /// Every value of this commit and of earlier ones has arrived.
    pub confirmed_commit: u32,
}

struct OutboxEntry {
    element: String,
    value: String,
    /// The commit that carried it, or will. `None` until it is written.
    commit_number: Option<u32>,
}

impl Outbox {
    /// An unchanged value is not written again, since each write can be a request.
    pub fn queue_value(&mut self, element: &str, value: &str) {
        if !self.entries.iter().any(|entry| entry.element == element && entry.value == value) {
            self.entries.retain(|entry| entry.element != element);
            let index = self.entries.iter().take_while(|entry| entry.element != STATUS).count();
            let entry =
                OutboxEntry { element: element.into(), value: value.into(), commit_number: None };
            self.entries.insert(index, entry);
        }
    }

    pub fn has_element(&self, element: &str) -> bool {
        self.entries.iter().any(|entry| entry.element == element)
    }

    /// Returns whether the LMS accepted the score, status and suspend data. It may reject the rest.
    pub fn write_values(&mut self, device: &dyn LmsDevice) -> bool {
        for entry in self.entries.iter_mut().filter(|entry| entry.commit_number.is_none()) {
            let is_required = [SCORE, STATUS, SUSPEND_DATA].contains(&entry.element.as_str());
            if api::set_value(&entry.element, &entry.value, device) || !is_required {
                entry.commit_number = Some(self.commit_count + 1);
            }
        }
        self.entries.iter().all(|entry| entry.commit_number.is_some())
    }

    /// Returns whether the LMS reported success for both the writes and the commit.
    pub fn commit_values(&mut self, device: &dyn LmsDevice) -> bool {
        let is_written = self.write_values(device);
        self.commit_count += 1;
        is_written & api::commit_values(device)
    }

    /// Makes the next commit carry every unconfirmed value. Returns whether a probe value was set.
    ///
    /// Moodle sends only what has changed since the last commit, even if that one was lost. So
    /// slightly different probe values are committed first, the status before the score, or Open
    /// edX would publish that score. Moodle logs every score, so unless `follows_failure` only the
    /// suspend data is altered, which preserves its meaning.
    pub fn requeue_unconfirmed(&mut self, follows_failure: bool, device: &dyn LmsDevice) -> bool {
        let mut has_set_probe = false;
        for entry in self.entries.iter_mut().rev() {
            if entry.commit_number.take_if(|number| *number > self.confirmed_commit).is_some()
                && (follows_failure || entry.element == SUSPEND_DATA)
            {
                has_set_probe |= cmi::create_probe_value(&entry.element, &entry.value)
                    .is_some_and(|probe| api::set_value(&entry.element, &probe, device));
            }
        }
        if has_set_probe {
            api::commit_values(device);
        }
        has_set_probe
    }
}
