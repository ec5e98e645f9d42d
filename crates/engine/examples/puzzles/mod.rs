//! Reading a puzzle from each line of standard input, and timing the work on it.

use std::{
    error::Error,
    hint::black_box,
    io::{self, BufWriter, Write},
    time::Instant,
};

use on_target_engine::{
    numbers::{Operations, Puzzle},
    typed,
};

pub fn answer_each<T>(
    work: fn(&Puzzle) -> T,
    print: fn(&Puzzle, T) -> String,
) -> Result<(), Box<dyn Error>> {
    let mut output = BufWriter::new(io::stdout().lock());
    let mut times = Vec::new();
    for (index, line) in io::stdin().lines().enumerate() {
        let line = typed::plain(&line?);
        if line.trim().is_empty() {
            continue;
        }
        let puzzle = read(&line).ok_or_else(|| {
            format!("line {}: give 2 to 6 tiles of 1 to 999, then a target of 1 to 9999", index + 1)
        })?;
        let microseconds = |_| {
            let started = Instant::now();
            black_box(work(black_box(&puzzle)));
            started.elapsed().as_secs_f64() * 1e6
        };
        times.push((0..3).map(microseconds).fold(f64::INFINITY, f64::min));
        writeln!(output, "{}", print(&puzzle, work(&puzzle)))?;
    }
    output.flush()?;
    let mean = times.iter().fold(0.0, |sum, time| sum + time) / times.len().max(1) as f64;
    eprintln!("mean {mean:.1} us worst {:.0} us", times.into_iter().fold(0.0, f64::max));
    Ok(())
}

fn read(line: &str) -> Option<Puzzle> {
    let numbers: Option<Vec<u64>> = line.split_whitespace().map(|word| word.parse().ok()).collect();
    let numbers = numbers?;
    let (&target, tiles) = numbers.split_last()?;
    Puzzle::new(tiles, target, Operations::All).ok()
}
