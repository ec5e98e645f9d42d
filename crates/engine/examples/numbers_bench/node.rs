//! The clock, output and memory of a WebAssembly run under Node.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    #[wasm_bindgen(js_namespace = console, js_name = log)]
    pub fn print(line: &str);

    #[wasm_bindgen(thread_local_v2, js_namespace = process, js_name = argv)]
    static ARGUMENTS: Vec<String>;
}

pub fn argument() -> Option<String> {
    ARGUMENTS.with(|arguments| arguments.get(2).cloned())
}

pub fn microseconds(job: impl FnOnce()) -> f64 {
    let started = now();
    job();
    (now() - started) * 1e3
}

/// Linear memory never shrinks, so its size is its peak.
pub fn peak_memory() -> Option<String> {
    Some(format!("{} kB", std::arch::wasm32::memory_size(0) * 64))
}
