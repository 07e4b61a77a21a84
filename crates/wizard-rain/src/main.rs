//! The command line, all of which is gridkit's.

use wizard_rain::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
