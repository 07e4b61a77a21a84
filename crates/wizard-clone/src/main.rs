//! The command line, all of which is gridkit's.

use wizard_clone::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
