//! The command line, all of which is gridkit's.

use fine_dust::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
