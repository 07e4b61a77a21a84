//! The command line, all of which is gridkit's.

use teen_shark::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
