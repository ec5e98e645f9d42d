//! Connects a [`FakeDevice`] to a [`FakeLms`].

use on_target_lms::LmsDevice;

use crate::device::FakeDevice;
use crate::lms::{FakeLms, Network, Platform};

impl FakeDevice {
    /// `stored` are the server's elements and their values.
    pub fn with_lms(stored: &[(&str, &str)]) -> Self {
        Self::with_platform(Platform::Standard, stored)
    }

    pub fn with_platform(platform: Platform, stored: &[(&str, &str)]) -> Self {
        Self { lms: Some(FakeLms::new(platform, stored)), ..Self::new() }
    }

    pub fn lms(&self) -> &FakeLms {
        self.lms.as_ref().expect("the device has an LMS")
    }
}

impl LmsDevice for FakeDevice {
    fn call_scorm_api(&self, method: &str, arguments: &[&str]) -> Option<String> {
        self.lms.as_ref()?.call_api(method, arguments)
    }

    fn can_scorm_api_appear(&self) -> bool {
        self.lms.is_some()
    }

    fn is_online(&self) -> bool {
        self.lms.as_ref().is_none_or(|lms| lms.network.get() != Network::Offline)
    }

    fn get_page_path(&self) -> String {
        self.page_path.get().into()
    }
}
