//! The workspace's tasks. It imports no solver: it finds them through `cargo metadata` and runs
//! their binaries.

mod bench;
mod cases;
mod dist;
mod interrupt;
mod judge;
mod new;
mod run;
mod solver;
mod terminal;
mod verify;
mod workspace;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", version, about)]
enum Task {
    /// Build every solver, and compare its answers with the fixtures
    Verify(verify::Options),
    /// Judge your own solution, and find the smallest input that breaks it
    Judge(judge::Options),
    /// Measure the solvers against their targets
    Bench(bench::Options),
    /// Start a new problem from a working example
    New(new::Options),
    /// Pack the solver binaries into target/dist
    Dist,
    #[command(hide = true)]
    Supervise(run::supervisor::Options),
}

fn main() -> ExitCode {
    let done = match Task::parse() {
        Task::Verify(options) => verify::run(&options),
        Task::Judge(options) => judge::run(&options),
        Task::Bench(options) => bench::run(&options),
        Task::New(options) => new::run(&options),
        Task::Dist => dist::run(),
        Task::Supervise(options) => run::supervisor::run(&options),
    };
    done.unwrap_or_else(|error| terminal::report(&error))
}
