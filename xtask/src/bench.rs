//! `cargo xtask bench`: each pair of things in one run, as a table of ratios.

mod library;
mod row;
mod solvers;
mod verdicts;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use gridkit_judge::terminal::{note, say};

use crate::workspace::{self, PROGRAM, PROGRAM_PACKAGE, Profile, Workspace};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Measure only these problems, and not the library [default: everything]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// A Python that has numpy, OpenCV and cc3d, to measure regions against them
    #[arg(long, value_name = "PYTHON")]
    peers: Option<PathBuf>,
    /// The `oj` of online-judge-tools, to measure the time to a verdict against it
    #[arg(long, value_name = "OJ")]
    oj: Option<PathBuf>,
    /// Measure only the time to a verdict
    #[arg(long, requires = "oj")]
    only_verdicts: bool,
}

pub(crate) fn run(options: &Options) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    let problems = workspace.select(&options.problems)?;
    let gridkit =
        workspace::build(["--package", PROGRAM_PACKAGE], Profile::Release)?.executable(PROGRAM)?;
    say(row::HEADER)?;
    match &options.oj {
        Some(oj) => verdicts::measure(&workspace, &problems, &gridkit, oj)?,
        None => note("note: verdicts were not measured; that needs --oj OJ"),
    }
    if options.only_verdicts {
        return Ok(ExitCode::SUCCESS);
    }

    let solvers = workspace::build_solvers(&problems, Profile::Release)?;
    let helpers = workspace::build(["--package=gridkit", "--examples"], Profile::Release)?;
    let (empty, versus) = (helpers.executable("empty")?, helpers.executable("versus")?);
    for (problem, solver) in problems.iter().zip(solvers) {
        let gridkit = Some(&*gridkit).filter(|_| workspace.is_in_program(problem));
        let plain = &workspace
            .root
            .join("fixtures")
            .join(&problem.name)
            .join("solutions/right.cpp");
        solvers::measure(
            &problem.name,
            solvers::Programs {
                solver: &solver?,
                gridkit,
                empty: &empty,
                plain,
            },
        )?;
    }
    match &options.peers {
        _ if !options.problems.is_empty() => {}
        Some(python) => library::regions(&versus, python, &workspace.root)?,
        None => note("note: regions were not measured; that needs --peers PYTHON"),
    }
    Ok(ExitCode::SUCCESS)
}
