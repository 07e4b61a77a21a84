//! What all solver binaries share. Implement [`Problem`], and call [`run`] from `main`.

#[doc(hidden)]
pub mod args;
mod commands;
pub(crate) mod explain;
pub(crate) mod failure;
mod extreme;
mod format;
mod generate;
mod internal;
pub(crate) mod lighter;
mod lines;
#[doc(hidden)]
pub mod locale;
mod parts;
mod play;
mod problem;
#[doc(hidden)]
pub mod protocol;
pub mod replay;
pub(crate) mod recipes;
mod rng;
mod shrink;
mod size;
mod source;
mod within;
mod workload;

use std::io::{self, Write};
use std::process::ExitCode;

#[doc(hidden)]
pub use commands::open_in_browser;
pub use extreme::Extreme;
#[doc(hidden)]
pub use failure::{is_printable, printable};
pub use format::{Field, Fields, Format, Number};
pub use generate::{Generator, Kind};
pub use lines::Lines;
pub use play::Play;
pub use problem::{Check, Mistake, MistakePair, Problem, Replayer, Solve};
pub use rng::Rng;
pub use shrink::Shrinker;
pub use size::Size;
#[doc(hidden)]
pub use source::decode;
pub use within::within;
pub use workload::{Measure, Workload};

use args::Command;
use failure::Failure;
pub(crate) use problem::check_constraints;

/// Runs the command line of the problem `P`. The exit code is 0, or 2 for bad input or usage.
pub fn run<P: Problem>() -> ExitCode {
    execute::<P>(args::parse::<P>())
}

/// For a program that links several problems, and has parsed the `command` itself.
#[doc(hidden)]
pub fn execute<P: Problem>(command: Command) -> ExitCode {
    let out = &mut io::BufWriter::new(io::stdout().lock());
    let done = match command {
        Command::Solve(file) => commands::solve::<P>(&file, out),
        Command::Check(file) => commands::check::<P>(&file, out),
        Command::Gen(options) => commands::generate::<P>(&options, out),
        Command::Explain(options) => commands::explain::<P>(&options, out),
        Command::Internal(request) => internal::serve::<P>(&request, out),
    };
    done.and_then(|()| Ok(out.flush()?)).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
