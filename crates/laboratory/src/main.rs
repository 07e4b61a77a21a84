//! The command line, all of which is gridkit's.

use laboratory::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
