//! A log as one line of a payload, with its times in whole seconds.

/// The rounding error is carried forward, so the times keep their sum.
pub(super) fn encode_log_line(log: &str) -> String {
    let (mut total_tenths, mut total_seconds) = (0_u64, 0);
    map_times(&log.replace('\n', "%n"), &mut |tenths| {
        total_tenths += u64::from(tenths);
        let previous = std::mem::replace(&mut total_seconds, (total_tenths + 5) / 10);
        (total_seconds - previous) as u32
    })
}

pub(super) fn decode_log_line(line: &str) -> String {
    map_times(line, &mut |seconds| seconds.saturating_mul(10)).replace("%n", "\n")
}

fn map_times(log: &str, convert_time: &mut dyn FnMut(u32) -> u32) -> String {
    let convert_entry = |entry: &str| {
        let Some((time, token)) = entry.split_once('_') else { return entry.to_owned() };
        match convert_time(time.parse().unwrap_or(0)) {
            0 => format!("_{token}"),
            time => format!("{time}_{token}"),
        }
    };
    log.split(',').map(convert_entry).collect::<Vec<_>>().join(",")
}
