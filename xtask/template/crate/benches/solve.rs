//! Parsing and solving each workload, for work on one solver. `cargo xtask bench` has the ratios.

use problem_name::Solver;

fn main() {
    let mut criterion = criterion::Criterion::default().sample_size(20).configure_from_args();
    gridkit::testing::for_each_benchmark::<Solver>(|name, work| {
        criterion.bench_function(name, |bencher| bencher.iter(&mut *work));
    });
}
