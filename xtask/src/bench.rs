//! `cargo xtask bench`: each pair of things in one run, as a table of ratios.

mod library;
mod row;
mod solvers;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use gridkit_judge::terminal::{note, say};

use crate::workspace::{self, PROGRAM, PROGRAM_PACKAGE, Workspace};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Measure only these problems, and not the library [default: everything]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// A Python that has numpy, OpenCV and cc3d, to measure regions against them
    #[arg(long, value_name = "PYTHON")]
    peers: Option<PathBuf>,
}

pub(crate) fn run(options: &Options) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    let problems = workspace.select(&options.problems)?;
    let solvers = workspace::build_solvers(&problems)?;
    let helpers = workspace::build(["--package=gridkit", "--features=cli", "--examples"])?;
    let (empty, versus) = (helpers.executable("empty")?, helpers.executable("versus")?);
    let gridkit = workspace::build(["--package", PROGRAM_PACKAGE])?.executable(PROGRAM)?;

    say(row::HEADER)?;
    for (problem, solver) in problems.iter().zip(solvers) {
        let gridkit = Some(&*gridkit).filter(|_| workspace.is_in_program(problem));
        let plain =
            &workspace.root.join("fixtures").join(&problem.name).join("solutions/right.cpp");
        solvers::measure(
            &problem.name,
            solvers::Programs { solver: &solver?, gridkit, empty: &empty, plain },
        )?;
    }
    if options.problems.is_empty() {
        library::numbers(&versus)?;
        match &options.peers {
            Some(python) => library::regions(&versus, python, &workspace.root)?,
            None => note("note: regions were not measured; that needs --peers PYTHON"),
        }
    }
    Ok(ExitCode::SUCCESS)
}
