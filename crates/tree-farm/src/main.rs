//! The command line, all of which is gridkit's.

use tree_farm::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
