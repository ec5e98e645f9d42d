//! The language setting, and numbers in other notations.

use on_target_formats::link::Language;
use on_target_lms::Launch;
use on_target_session::preferences::{resolve_language, save_language};
use on_target_test_support::activity_tab::ActivityTab;
use on_target_test_support::device::FakeDevice;

#[test]
fn link_language_overrides_saved_language_which_overrides_browser() {
    let (device, tags) = (FakeDevice::new(), ["de-CH", "ms-SG", "fr"].map(String::from));
    assert_eq!(resolve_language(None, &tags[..1], &device), Language::ENGLISH);
    assert_eq!(resolve_language(None, &tags, &device).code, "ms");
    save_language(Language::from_tag("zh").unwrap(), &device);
    assert_eq!(resolve_language(None, &tags, &device).code, "zh");
    assert_eq!(resolve_language(Language::from_tag("ta"), &tags, &device).code, "ta");
}

#[test]
fn decimal_comma_input_stores_same_log() {
    let get_storage = |has_decimal_comma, typed: [&str; 4]| {
        let mut device = FakeDevice::new();
        device.has_decimal_comma = has_decimal_comma;
        let rounds = ["numbers?tiles=100,25,4&target=2504&seed=a", "guess?from=1&to=9999&seed=a"];
        let mut tab = ActivityTab::open_rounds(&rounds, Launch::Standalone, &device);
        tab.submit_text(typed[0]);
        tab.submit_text(typed[1]);
        assert_eq!(tab.get_percents(), [100]);
        tab.advance_round();
        tab.submit_text(typed[2]);
        tab.submit_text(typed[3]);
        device.storage.borrow().clone()
    };
    assert_eq!(
        get_storage(true, ["100 × 2,5", "100×25=2.500; 2.500+4", "1,500", "1.500"]),
        get_storage(false, ["100 × 2.5", "100×25=2500; 2500+4", "1.500", "1,500"])
    );
}
