//! The command line, all of which is gridkit's.

use magic_forest::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
