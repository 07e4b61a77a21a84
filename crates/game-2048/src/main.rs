//! The command line, all of which is gridkit's.

use game_2048::Solver;

fn main() -> std::process::ExitCode {
    gridkit::cli::run::<Solver>()
}
