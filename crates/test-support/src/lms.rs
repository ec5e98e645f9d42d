//! A fake of SCORM 1.2's `API` and its server, with the behaviours of real platforms.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use on_target_formats::package::cmi::{EXIT, SCORE, STATUS};
use on_target_lms::HostStatus;

type Values = RefCell<BTreeMap<String, String>>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Platform {
    /// It stores a value once that is committed, and reports a failed commit.
    #[default]
    Standard,
    /// A commit sends only what has changed since the last, lost or not, and returns "true" with no
    /// network. Finishing completes an attempt that has no status, and a complete one is reviewed.
    Moodle,
    /// Each write is a request, whose failure is never reported. It publishes a grade once the status
    /// is complete, and returns no score, status or count.
    OpenEdx,
    /// It rejects an empty exit.
    Kolibri,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Network {
    #[default]
    Up,
    /// The server responds to a commit with an error.
    Failing,
    /// Every request fails, though the device reports that it is online.
    Blackholed,
    Offline,
    /// The login has expired, so commits are rejected and the host redirects.
    LoggedOut,
}

#[derive(Default)]
pub struct FakeLms {
    pub calls: RefCell<Vec<String>>,
    pub network: Cell<Network>,
    /// The `API` has not appeared yet.
    pub is_api_missing: Cell<bool>,
    pub forbids_checks: Cell<bool>,
    /// Open edX's grades, in order.
    pub published_grades: RefCell<Vec<String>>,
    /// Every score that the server has stored, as in Moodle's grade history.
    pub score_history: RefCell<Vec<String>>,
    platform: Platform,
    /// The values on the server.
    stored: Values,
    pages: [Page; 2],
    window_index: Cell<usize>,
}

#[derive(Default)]
struct Page {
    current: Values,
    counted_as_sent: Values,
}

impl FakeLms {
    pub fn new(platform: Platform, stored: &[(&str, &str)]) -> Self {
        let lms = Self { platform, ..Self::default() };
        stored.iter().for_each(|(element, value)| lms.set_stored(element, value));
        lms
    }

    pub fn get_stored(&self, element: &str) -> String {
        read_value(&self.stored, element)
    }

    pub fn set_stored(&self, element: &str, value: &str) {
        self.stored.borrow_mut().insert(element.into(), value.into());
    }

    /// Each interaction's id, type, response, result and latency.
    pub fn list_interactions(&self) -> Vec<[String; 5]> {
        let parts = ["id", "type", "student_response", "result", "latency"];
        let get_interaction =
            |index| parts.map(|part| self.get_stored(&format!("cmi.interactions.{index}.{part}")));
        (0..).map(get_interaction).take_while(|[id, ..]| !id.is_empty()).collect()
    }

    pub fn has_finished(&self) -> bool {
        self.calls.borrow().iter().any(|call| call == "LMSFinish")
    }

    pub fn get_host_status(&self) -> HostStatus {
        match self.network.get() {
            Network::Blackholed | Network::Offline => HostStatus::Unreachable,
            Network::LoggedOut => HostStatus::Unauthorized,
            _ if self.forbids_checks.get() => HostStatus::Unauthorized,
            Network::Up | Network::Failing => HostStatus::Reachable,
        }
    }

    /// Routes later calls to the page of window `index`. Each page has its own copy of the values.
    pub fn select_window(&self, index: usize) {
        self.window_index.set(index);
    }

    /// The server discards every value, as for a new attempt or another student.
    pub fn reset_attempt(&self, student_id: &str) {
        self.stored.take();
        self.set_stored("cmi.core.student_id", student_id);
    }

    fn get_page(&self) -> &Page {
        &self.pages[self.window_index.get()]
    }

    pub fn call_api(&self, name: &str, arguments: &[&str]) -> Option<String> {
        if self.is_api_missing.get() {
            return None;
        }
        self.calls.borrow_mut().push(name.into());
        let is_accepted = match (name, arguments) {
            ("LMSGetValue", [element]) => return Some(self.get_value(element)),
            ("LMSSetValue", [element, value]) => self.set_value(element, value),
            ("LMSInitialize", [""]) => self.initialize_session(),
            ("LMSCommit", [""]) => self.commit_values(),
            ("LMSFinish", [""]) => self.finish_session(),
            _ => panic!("{name}{arguments:?} is not a SCORM 1.2 call"),
        };
        Some(is_accepted.to_string())
    }

    fn initialize_session(&self) -> bool {
        let mut values = self.stored.borrow().clone();
        if self.platform == Platform::Moodle {
            let status = values.entry(STATUS.into()).or_insert("not attempted".into());
            if status == "completed" {
                values.insert("cmi.core.lesson_mode".into(), "review".into());
            }
        }
        self.get_page().counted_as_sent.replace(values.clone());
        self.get_page().current.replace(values);
        true
    }

    fn get_value(&self, element: &str) -> String {
        match (self.platform, element) {
            (Platform::OpenEdx, SCORE | STATUS | "cmi.interactions._count") => String::new(),
            (_, "cmi.interactions._count") => self.list_interactions().len().to_string(),
            (Platform::OpenEdx, _) => read_value(&self.get_page().current, element),
            (_, EXIT) => panic!("{EXIT} is write-only"),
            _ => read_value(&self.get_page().current, element),
        }
    }

    fn set_value(&self, element: &str, text: &str) -> bool {
        let max_length = if element == "cmi.suspend_data" { 4096 } else { 255 };
        assert!(
            text.is_ascii() && text.len() <= max_length,
            "{element} must be ASCII and at most {max_length} bytes: {text}"
        );
        if (self.platform, element, text) == (Platform::Kolibri, EXIT, "") {
            return false;
        }
        self.get_page().current.borrow_mut().insert(element.into(), text.into());
        if self.platform == Platform::OpenEdx && self.network.get() == Network::Up {
            self.set_stored(element, text);
            if [SCORE, STATUS].contains(&element) && self.get_stored(STATUS) == "completed" {
                self.published_grades.borrow_mut().push(self.get_stored(SCORE));
            }
        }
        true
    }

    fn commit_values(&self) -> bool {
        let (network, mut values) = (self.network.get(), self.get_page().current.borrow().clone());
        let sent = self.get_page().counted_as_sent.replace(values.clone());
        match self.platform {
            Platform::OpenEdx => return true,
            Platform::Moodle => values.retain(|element, value| sent.get(element) != Some(value)),
            Platform::Standard | Platform::Kolibri => {}
        }
        if network == Network::Up {
            self.score_history.borrow_mut().extend(values.get(SCORE).cloned());
            self.stored.borrow_mut().extend(values);
        }
        network == Network::Up
            || self.platform == Platform::Moodle
                && matches!(network, Network::Blackholed | Network::Offline)
    }

    fn finish_session(&self) -> bool {
        if self.platform == Platform::Moodle
            && read_value(&self.get_page().current, STATUS) == "not attempted"
        {
            self.set_value(STATUS, "completed");
        }
        self.commit_values()
    }
}

fn read_value(values: &Values, element: &str) -> String {
    values.borrow().get(element).cloned().unwrap_or_default()
}
