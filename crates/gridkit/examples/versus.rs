//! gridkit's side of the benchmark for regions: labels the square of bytes in a file, and prints the
//! number of regions and the seconds.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;
use std::{env, fs};

use gridkit::Grid;

fn main() -> Result<(), Box<dyn Error>> {
    let cells = fs::read(env::args().nth(1).ok_or("usage: versus FILE")?)?;
    let side = cells.len().isqrt();
    let grid = Grid::from_vec(side, side, cells)?;
    let start = Instant::now();
    let labels = black_box(grid.region_labels(|&cell| cell != 0));
    let seconds = start.elapsed().as_secs_f64();
    println!("{} {seconds}", labels.cells().iter().max().unwrap_or(&0));
    Ok(())
}
