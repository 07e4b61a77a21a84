//! The `gridkit` program: the judge and every solver, with no other file.

mod catalogue;
mod exam_language;
mod grammar;
mod history;
mod list;
mod packed;
mod problems;
mod progress;
mod readme;
mod show;
mod solution;
mod start;

use std::process::ExitCode;

use anyhow::Result;
use gridkit::cli::args::Command;
use gridkit_judge::catalogue::{Catalogue, find};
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
        Task::Explain(For {
            problem,
            mut options,
        }) => {
            if options.file.path.is_none() {
                let files = catalogue::find(&problem)?.embedded.files();
                options.file.sample = files.samples().next().map(|[input, _]| input.into());
            }
            return solver(&problem, Command::Explain(options));
        }
        Task::Solver { problem, command } => return solver(&problem, command),
        Task::Batch(options) => return batch::run(&options),
        Task::Supervise(options) => return supervisor::run(&options),
        Task::List { json } => list::print(BuiltIn::new()?.entries(), json)?,
        Task::Show { problem, open } => {
            let show = if open { show::open } else { show::print };
            show(find(BuiltIn::new()?.entries(), &problem.join(" "))?)?
        }
        Task::Start { problem, wanted } => {
            start::run(BuiltIn::new()?.entries(), &problem.join(" "), &wanted)?
        }
        Task::Solution { problem, wanted } => solution::print(
            find(BuiltIn::new()?.entries(), &problem.join(" "))?,
            &wanted,
        )?,
        Task::Doctor => doctor::run()?,
        Task::Completions { shell } => {
            terminal::say(String::from_utf8(grammar::completions(shell))?)?
        }
    }
    Ok(ExitCode::SUCCESS)
}
