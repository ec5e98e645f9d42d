//! The clock, output and memory of a native run.

use std::{env, fs, time::Instant};

pub fn argument() -> Option<String> {
    env::args().nth(1)
}

pub fn microseconds(job: impl FnOnce()) -> f64 {
    let started = Instant::now();
    job();
    started.elapsed().as_secs_f64() * 1e6
}

pub fn print(line: &str) {
    println!("{line}");
}

/// Of the whole process, on Linux only.
pub fn peak_memory() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    status.lines().find_map(|line| Some(line.strip_prefix("VmHWM:")?.trim().to_owned()))
}
