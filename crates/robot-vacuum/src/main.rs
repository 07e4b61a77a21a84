//! The command line, all of which is gridkit's.

use robot_vacuum::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
