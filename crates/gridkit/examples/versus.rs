//! gridkit's side of `cargo xtask bench`.
//!
//! - `versus numbers` times the scanner against the standard library.
//! - `versus regions FILE` labels a square of bytes, and prints the regions and the seconds.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;
use std::{env, fs};

use gridkit::cli::Rng;
use gridkit::cli::protocol::Timings;
use gridkit::{Grid, Scanner};
use itertools::Itertools;

fn main() -> Result<(), Box<dyn Error>> {
    match &env::args().skip(1).collect_vec()[..] {
        [work] if work == "numbers" => println!("{}", serde_json::to_string(&numbers())?),
        [work, file] if work == "regions" => regions(fs::read(file)?)?,
        _ => return Err("usage: versus numbers | versus regions FILE".into()),
    }
    Ok(())
}

/// A million lines of five numbers up to a million.
fn numbers() -> Timings {
    const COUNT: usize = 5_000_000;
    let mut rng = Rng::new(0);
    let mut line = || (0..5).map(|_| rng.within(1..=1_000_000)).join(" ") + "\n";
    let text: String = (0..COUNT / 5).map(|_| line()).collect();
    let ours = || {
        let mut scanner = Scanner::new(black_box(&text));
        let numbers =
            (0..COUNT).map(|_| scanner.number(0..=u32::MAX, "a number").expect("a number"));
        numbers.map(u64::from).sum::<u64>()
    };
    let standard = || {
        let words = black_box(&text).split_ascii_whitespace();
        words.map(|word| word.parse::<u32>().expect("a number")).map(u64::from).sum::<u64>()
    };
    assert_eq!(ours(), standard());
    Timings::measure(ours, standard)
}

fn regions(cells: Vec<u8>) -> Result<(), Box<dyn Error>> {
    let side = cells.len().isqrt();
    let grid = Grid::from_vec(side, side, cells)?;
    let start = Instant::now();
    let labels = black_box(grid.region_labels(|&cell| cell != 0));
    let seconds = start.elapsed().as_secs_f64();
    println!("{} {seconds}", labels.cells().iter().max().unwrap_or(&0));
    Ok(())
}
