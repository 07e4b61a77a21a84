//! The command line, all of which is gridkit's.

use marble_escape::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
