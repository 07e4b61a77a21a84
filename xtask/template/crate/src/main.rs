//! The command line, all of which is gridkit's.

use problem_name::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
