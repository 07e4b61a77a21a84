//! The command line, all of which is gridkit's.

use heater::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
