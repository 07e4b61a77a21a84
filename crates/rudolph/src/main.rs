//! The command line, all of which is gridkit's.

use rudolph::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
