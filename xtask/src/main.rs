//! The workspace's tasks. It imports no solver: it finds them through `cargo metadata` and runs
//! their binaries.

mod accept;
mod add;
mod bench;
mod dist;
mod judge;
mod new;
mod template;
mod verify;
mod workspace;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};
use gridkit::cli::locale;
use gridkit_judge::run::{batch, supervisor};
use gridkit_judge::{command, terminal};

#[derive(Parser)]
#[command(bin_name = "cargo xtask", version, about)]
enum Task {
    /// Build every solver, and compare its answers with the fixtures
    Verify(verify::Options),
    /// Judge your own solution, and find the smallest input that breaks it
    #[command(
        override_usage = "cargo xtask judge [OPTIONS] [PROBLEM] <FILE|FOLDER>...\n       \
                                cargo xtask judge [OPTIONS] <PROBLEM> -- <COMMAND>..."
    )]
    Judge(Box<command::Options>),
    /// Measure the solvers against their targets
    Bench(bench::Options),
    /// Start a new problem: an input, a solution and a sample
    New(new::Options),
    /// Give a problem one optional part, with its tests
    Add(add::Options),
    /// Write the .out files or the snapshots from what the code gives now
    Accept(accept::Options),
    /// Pack `gridkit` and the solvers into target/dist, as an archive and a wheel
    Dist(dist::Options),
    #[command(hide = true)]
    Supervise(supervisor::Options),
    #[command(hide = true)]
    Batch(batch::Options),
}

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().collect();
    // The other tasks are for contributors, and speak English.
    let task = match words.get(1).and_then(|word| word.to_str()) {
        Some("judge" | "supervise") => {
            let words = locale::choose_language(words);
            Task::from_arg_matches(&locale::matches(Task::command(), words))
                .unwrap_or_else(|error| error.exit())
        }
        _ => Task::parse(),
    };
    let done = match task {
        Task::Verify(options) => verify::run(&options),
        Task::Judge(options) => judge::run(&options),
        Task::Bench(options) => bench::run(&options),
        Task::New(options) => new::run(&options),
        Task::Add(options) => add::run(&options),
        Task::Accept(options) => accept::run(&options),
        Task::Dist(options) => dist::run(&options),
        Task::Batch(options) => batch::run(&options),
        Task::Supervise(options) => supervisor::run(&options),
    };
    done.unwrap_or_else(|error| terminal::report(&error))
}
