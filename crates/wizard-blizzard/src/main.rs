//! The command line, all of which is gridkit's.

use wizard_blizzard::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
