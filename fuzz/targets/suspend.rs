#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    on_target_fuzz::check_suspend_data(text);
});
