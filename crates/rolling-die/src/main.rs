//! The command line, all of which is gridkit's.

use rolling_die::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
