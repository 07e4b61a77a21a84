//! The command line, all of which is gridkit's.

use maze_runner::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
