//! A solver's whole program.

use std::io::{self, Write};
use std::process::ExitCode;

use super::args::{self, Command, Internal};
use super::failure::Failure;
use super::{commands, internal, wire};
use crate::problem::definition::Problem;

/// Runs the command line of the problem `P`. The exit code is 0, or 2 for bad input or usage.
pub fn run<P: Problem>() -> ExitCode {
    execute::<P>(args::parse::<P>())
}

/// For a program that links several problems, and has parsed the `command` itself.
pub fn execute<P: Problem>(command: Command) -> ExitCode {
    let out = &mut io::BufWriter::new(io::stdout().lock());
    let done = match command {
        Command::Solve(file) => commands::solve::<P>(&file, out),
        Command::Check(file) => commands::check::<P>(&file, out),
        Command::Gen(options) => commands::generate::<P>(&options, out),
        Command::Explain(options) => commands::explain::<P>(&options, out),
        Command::Internal(Internal::Ask) => wire::exchange(internal::answer_request::<P>, out),
        Command::Internal(Internal::Mistaken { names }) => internal::act_mistaken::<P>(&names, out),
    };
    done.and_then(|()| Ok(out.flush()?))
        .map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
