//! The command line, all of which is gridkit's.

use fishing_king::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
