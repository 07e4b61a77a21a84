//! A solver's whole program.

use std::io::{self, Write};
use std::process::ExitCode;

use super::args::{self, Command, Internal};
use super::failure::Failure;
use super::{commands, internal, wire};
use crate::problem::definition::Problem;
use crate::problem::erased::{self, AnyProblem};

/// Runs the command line of the problem `P`. The exit code is 0, or 2 for bad input or usage.
pub fn run<P: Problem>() -> ExitCode {
    execute::<P>(args::parse::<P>())
}

/// For a program that links several problems, and has parsed the `command` itself.
pub fn execute<P: Problem>(command: Command) -> ExitCode {
    execute_on(erased::problem::<P>(), command)
}

fn execute_on(problem: &dyn AnyProblem, command: Command) -> ExitCode {
    let out = &mut io::BufWriter::new(io::stdout().lock());
    let done = match command {
        Command::Solve(file) => commands::solve(problem, &file, out),
        Command::Check(file) => commands::check(problem, &file, out),
        Command::Gen(options) => commands::generate(problem, &options, out),
        Command::Explain(options) => commands::explain(problem, &options, out),
        Command::Internal(Internal::Ask) => {
            wire::exchange(|request| internal::answer_request(problem, request), out)
        }
        Command::Internal(Internal::Mistaken { names }) => {
            internal::act_mistaken(problem, &names, out)
        }
    };
    done.and_then(|()| Ok(out.flush()?))
        .map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
