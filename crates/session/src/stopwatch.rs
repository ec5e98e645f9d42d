/// Accumulates time while it runs. It reads the wall clock, so it is correct however seldom a
/// sleeping tab updates it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stopwatch {
    pub elapsed_ms: u32,
    running_since_ms: Option<u64>,
}

impl Stopwatch {
    /// It is stopped.
    pub fn new(elapsed_ms: u32) -> Self {
        Self { elapsed_ms, running_since_ms: None }
    }

    /// Advances to `time_ms`, and then starts or stops. Setting the clock back subtracts nothing.
    pub fn update(&mut self, is_running: bool, time_ms: u64) {
        let delta_ms = self.running_since_ms.map_or(0, |since| time_ms.saturating_sub(since));
        self.elapsed_ms = self.elapsed_ms.saturating_add(delta_ms.try_into().unwrap_or(u32::MAX));
        self.running_since_ms = is_running.then_some(time_ms);
    }
}
