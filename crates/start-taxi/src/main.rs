//! The command line, all of which is gridkit's.

use start_taxi::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
