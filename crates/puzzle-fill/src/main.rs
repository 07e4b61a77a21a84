//! The command line, all of which is gridkit's.

use puzzle_fill::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
