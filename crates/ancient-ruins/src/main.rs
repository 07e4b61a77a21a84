//! The command line, all of which is gridkit's.

use ancient_ruins::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
