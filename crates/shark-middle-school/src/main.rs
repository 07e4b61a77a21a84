//! The command line, all of which is gridkit's.

use shark_middle_school::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
