use on_target_formats::package::cmi::{SCORE, STATUS};
use on_target_lms::SendTimer;
use on_target_session::Device;
use on_target_test_support::device::FakeDevice;

pub const RETRY_TIMER: SendTimer = SendTimer { interval_ms: 10_000, move_count: 0 };

pub fn get_grade(device: &FakeDevice) -> [String; 2] {
    [SCORE, STATUS].map(|element| device.lms().get_stored(element))
}

/// A device whose seeds differ from those of [`FakeDevice::new`].
pub fn create_second_device() -> FakeDevice {
    let device = FakeDevice::new();
    (0..4).for_each(|_| _ = device.generate_seed());
    device
}
