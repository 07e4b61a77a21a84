//! The command line, all of which is gridkit's.

use snake::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
