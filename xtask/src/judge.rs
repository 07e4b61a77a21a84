//! `cargo xtask judge`: a verdict on a learner's solution, and the smallest input that breaks it.

mod court;
mod hints;
mod java;
mod languages;
mod plans;
mod program;
mod report;
mod saved;
mod search;
mod shrink;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;

use crate::run::parse_seconds;
use crate::terminal;
use crate::workspace::{self, Workspace};
use court::{Court, Verdict};
use program::{Overrides, Submission};
use report::{Findings, Report};

#[derive(clap::Args)]
#[command(override_usage = "cargo xtask judge [OPTIONS] <PROBLEM> <FILE>\n       \
                            cargo xtask judge [OPTIONS] <PROBLEM> -- <COMMAND>...")]
pub(crate) struct Options {
    /// The problem that it solves
    problem: String,
    /// A solution in C, C++, Python, Java, JavaScript or Rust
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    file: Option<PathBuf>,
    /// Any command that reads the input on standard input
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// The seed of the first generated case; the others count on from it
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// How many cases to generate
    #[arg(long, value_name = "N", default_value_t = 200)]
    count: u32,
    #[command(flatten)]
    overrides: Overrides,
    /// How long to look for a smaller failing input
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = parse_seconds)]
    shrink_budget: f64,
    /// How many cases to run at once [default: one for each core, up to 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    jobs: Option<u8>,
    /// Keep failing cases in DIR/PROBLEM [default: counterexamples]
    #[arg(long, value_name = "DIR")]
    save_dir: Option<PathBuf>,
}

pub(crate) fn run(options: &Options) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    let problem = workspace.problem(&options.problem)?;
    let submission = match &options.file {
        Some(file) => Submission::file(file)?,
        None => Submission::Command(options.command.clone()),
    };
    let solver = workspace::build_solvers(&[problem])?.remove(0)?;
    let limits = submission.limits(problem, &options.overrides);
    let mut report = Report::new(problem, submission.language(), limits);

    let scratch = tempfile::Builder::new().prefix("gridkit-judge-").tempdir()?;
    match submission.build(problem, limits, scratch.path())? {
        Err(diagnostics) => report.compile_error(diagnostics),
        Ok(program) => {
            let court = Court::new(solver, program, limits, options.jobs, scratch.path())?;
            hear(&court, &workspace, options, &mut report)?;
        }
    }
    if options.json { report.print_json() } else { report.print() }?;
    Ok(terminal::exit_code(report.verdict == Verdict::Accepted))
}

fn hear(
    court: &Court,
    workspace: &Workspace,
    options: &Options,
    report: &mut Report,
) -> Result<()> {
    let saved = options.save_dir.clone().unwrap_or_else(|| workspace.root.join("counterexamples"));
    let [saved, fixtures] =
        [saved, workspace.root.join("fixtures")].map(|it| it.join(&options.problem));
    let docket = search::Docket::new(court, &saved, &fixtures, options.seed, options.count)?;
    let (passed, failed) = docket.first_failure(court)?;
    report.passed(&passed);
    let Some((name, first)) = failed else { return Ok(()) };

    let shrunk = shrink::shrink(court, &first, Duration::from_secs_f64(options.shrink_budget))?;
    let smallest = shrunk.trial.as_ref().unwrap_or(&first);
    let hints = hints::matching(court, &docket, [smallest, &first])?;
    let files = saved::save(court, &saved, &smallest.case);
    let out_of_budget = shrunk.out_of_budget;
    report.failed(Findings { name, first: &first, smallest, out_of_budget, hints, files });
    Ok(())
}
