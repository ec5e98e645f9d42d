#![no_main]

#[path = "../../crates/classroom/tests/classroom/forging.rs"]
mod forging;

libfuzzer_sys::fuzz_target!(|text: &str| {
    forging::check_invariants(text);
});
