//! The command line, all of which is gridkit's.

use stacking_game::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
