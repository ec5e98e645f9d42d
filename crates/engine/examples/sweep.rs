//! For each of the 13,243 selections, prints its tiles, a tab, and how many of the targets from
//! 100 to 999 it makes.

use std::io::{self, BufWriter, Write};

use on_target_engine::numbers::{Operations, Puzzle, selections};

fn main() -> io::Result<()> {
    let mut output = BufWriter::new(io::stdout().lock());
    for tiles in selections() {
        let reach = Puzzle::new(&tiles, 100, Operations::All).expect("the show's tiles").reach(999);
        let solvable = (100..=999).filter_map(|target| reach.fewest_tiles(target)).count();
        let tiles: Vec<String> = tiles.iter().map(u64::to_string).collect();
        writeln!(output, "{}\t{solvable}", tiles.join(" "))?;
    }
    output.flush()
}
