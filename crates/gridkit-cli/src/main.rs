//! The `gridkit` program: the judge and every solver, with no other file.

mod catalogue;
mod grammar;
mod problems;
mod show;

use std::process::ExitCode;

use anyhow::Result;
use gridkit::cli::args::Command;
use gridkit_judge::catalogue::Catalogue;
use gridkit_judge::run::{batch, supervisor};
use gridkit_judge::{command, doctor, terminal};

use catalogue::BuiltIn;
use grammar::{For, Task};

fn main() -> ExitCode {
    run(grammar::parse()).unwrap_or_else(|error| terminal::report(&error))
}

fn run(task: Task) -> Result<ExitCode> {
    let solver = |problem: &str, command| Ok((catalogue::find(problem)?.execute)(command));
    match task {
        Task::Judge(options) => return command::run(&BuiltIn::new()?, &options),
        Task::Solve(For { problem, options }) => return solver(&problem, Command::Solve(options)),
        Task::Check(For { problem, options }) => return solver(&problem, Command::Check(options)),
        Task::Gen(For { problem, options }) => return solver(&problem, Command::Gen(options)),
        Task::Explain(For { problem, options }) => {
            return solver(&problem, Command::Explain(options));
        }
        Task::Solver { problem, command } => return solver(&problem, command),
        Task::Batch(options) => return batch::run(&options),
        Task::Supervise(options) => return supervisor::run(&options),
        Task::List => show::list(BuiltIn::new()?.entries())?,
        Task::Show { problem } => {
            let built_in = BuiltIn::new()?;
            let entry = gridkit_judge::catalogue::find(built_in.entries(), &problem.join(" "))?;
            show::statement(catalogue::find(&entry.name)?.files.readmes)?;
            show::facts(&entry.facts)?;
        }
        Task::Doctor => doctor::run()?,
        Task::Completions { shell } => {
            terminal::say(String::from_utf8(grammar::completions(shell))?)?
        }
    }
    Ok(ExitCode::SUCCESS)
}
