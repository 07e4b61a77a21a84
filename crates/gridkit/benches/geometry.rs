//! Regions, shapes and scanning, for work on gridkit. `cargo xtask bench` has the ratios.

use criterion::Criterion;
use gridkit::{Grid, Scanner};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

fn main() {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let numbers = Grid::from_fn(1024, 1024, |_| rng.next_u32() % 1_000_000);

    for percent in [30, 50] {
        let grid = numbers.map(|number| number % 100 < percent);
        criterion.bench_function(&format!("labels/{percent}%"), |it| {
            it.iter(|| grid.region_labels(|&cell| cell))
        });
        let regions = grid.regions(|&cell| cell);
        criterion.bench_function(&format!("canonical/{percent}%"), |it| {
            it.iter(|| regions.iter().map(|region| region.shape().canonical()).collect::<Vec<_>>());
        });
    }
    let text = numbers.to_string();
    criterion.bench_function("scan", |it| {
        it.iter(|| {
            let mut scanner = Scanner::new(&text);
            numbers
                .cells()
                .iter()
                .map(|_| scanner.number(0..=u64::MAX, "a number"))
                .sum::<Result<u64, _>>()
        });
    });
}
