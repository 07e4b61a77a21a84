//! `cargo xtask verify`: every solver against its cases.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use gridkit_judge::difference::Difference;
use gridkit_judge::run::{self, Ending};
use gridkit_judge::terminal::{self, BAD, GOOD, say, say_styled};
use gridkit_judge::{files, interrupt};
use itertools::Itertools;
use similar::TextDiff;

use crate::workspace::{self, Profile, Workspace};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The problems to verify [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Run DIR/PROBLEM/NAME.in and .out [default: fixtures]
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// The time after which a solver counts as hung
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = run::parse_seconds)]
    time_limit: f64,
}

pub(crate) fn run(options: &Options) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    let problems = workspace.select(&options.problems)?;
    let folder = options
        .cases
        .clone()
        .unwrap_or_else(|| workspace.root.join("fixtures"));
    ensure!(folder.is_dir(), "there is no folder {}", folder.display());

    let mut tally = Tally::default();
    for (problem, solver) in problems
        .iter()
        .zip(workspace::build_solvers(&problems, Profile::Verify)?)
    {
        match solver.and_then(|solver| Ok((solver, inputs(&folder.join(&problem.name))?))) {
            Err(error) => tally.record(&problem.name, Err(error))?,
            Ok((solver, inputs)) => {
                for input in inputs {
                    let name = format!("{}/{}", problem.name, files::stem(&input));
                    tally.record(&name, try_case(&solver, &input, options.time_limit))?;
                }
            }
        }
    }
    say(format_args!(
        "{} passed, {} failed",
        tally.passed, tally.failed
    ))?;
    Ok(terminal::exit_code(tally.failed == 0))
}

/// An `.out` counts too, so that one whose `.in` is lost or misnamed does not go unnoticed.
fn inputs(folder: &Path) -> Result<Vec<PathBuf>> {
    let answered = files::with_extension(folder, "out")?
        .into_iter()
        .map(|path| path.with_extension("in"));
    let inputs = answered
        .chain(files::with_extension(folder, "in")?)
        .sorted()
        .dedup()
        .collect_vec();
    ensure!(!inputs.is_empty(), "no cases in {}", folder.display());
    Ok(inputs)
}

fn try_case(solver: &Path, input: &Path, seconds: f64) -> Result<()> {
    let expected = files::read_text(&input.with_extension("out")).context("no expected output")?;
    let run = run::ours(solver, input, seconds)?;
    if run.ending != Ending::Success {
        bail!("it {}\n{}", run.ending, run.stderr);
    }
    let [expected, got] = [expected, run.stdout].map(|text| tidy(&text));
    let diff = TextDiff::from_lines(&expected, &got);
    ensure!(
        expected == got,
        "wrong output\n{}{}",
        diff.unified_diff().header("expected", "got"),
        Difference::first(&expected, &got)
            .map(|first| first.to_string())
            .unwrap_or_default()
    );
    Ok(())
}

/// Without the line endings and trailing blanks that editors differ on.
pub(crate) fn tidy(text: &str) -> String {
    text.trim()
        .lines()
        .map(|line| line.trim_end().to_owned() + "\n")
        .collect()
}

#[derive(Default)]
struct Tally {
    passed: usize,
    failed: usize,
}

impl Tally {
    fn record(&mut self, name: &str, result: Result<()>) -> Result<()> {
        interrupt::check()?;
        match result {
            Ok(()) => {
                self.passed += 1;
                say_styled(GOOD, "ok   ", name)?;
            }
            Err(why) => {
                self.failed += 1;
                say_styled(BAD, "FAIL ", format!("{name}: {why:#}").trim_end())?;
            }
        }
        Ok(())
    }
}
