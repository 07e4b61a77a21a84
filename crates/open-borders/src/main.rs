//! The command line, all of which is gridkit's.

use open_borders::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
