//! The command line, all of which is gridkit's.

use baby_shark::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
