//! The command line, all of which is gridkit's.

use turret_war::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
