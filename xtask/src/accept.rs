//! `cargo xtask accept`: takes what the code gives now for what is expected.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use gridkit::protocol::Reading;
use gridkit_judge::catalogue::Entry;
use gridkit_judge::reference::Reference;
use gridkit_judge::terminal::{self, BAD, GOOD, say, say_styled};
use gridkit_judge::{files, run};

use crate::verify::tidy;
use crate::workspace::{self, Profile, Workspace};

#[derive(clap::Args)]
pub(crate) struct Options {
    #[arg(value_enum)]
    what: Expected,
    /// The problems [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Expected {
    /// The fixtures' .out files, where the fast solution and the rules agree
    Answers,
    /// The tests' snapshots
    Snapshots,
}

pub(crate) fn run(options: &Options) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    let problems = workspace.select(&options.problems)?;
    let succeeded = match options.what {
        Expected::Answers => answers(&workspace, &problems)?,
        Expected::Snapshots => snapshots(
            &workspace,
            if options.problems.is_empty() {
                &[]
            } else {
                &problems
            },
        )?,
    };
    Ok(terminal::exit_code(succeeded))
}

fn answers(workspace: &Workspace, problems: &[&Entry]) -> Result<bool> {
    let (mut written, mut refused) = (0, 0);
    for (problem, solver) in problems
        .iter()
        .zip(workspace::build_solvers(problems, Profile::Verify)?)
    {
        let reference = Reference::at(solver?);
        let has_rules = reference.parts()?.direct;
        for input in
            files::with_extension(&workspace.root.join("fixtures").join(&problem.name), "in")?
        {
            let name = format!("{}/{}", problem.name, files::stem(&input));
            match answer(&problem.name, &reference, &input, has_rules) {
                Ok(false) => {}
                Ok(true) => {
                    written += 1;
                    say_styled(GOOD, "wrote   ", name)?;
                }
                Err(why) => {
                    refused += 1;
                    say_styled(BAD, "refused ", format_args!("{name}: {why:#}"))?;
                }
            }
        }
    }
    say(format_args!("{written} written, {refused} refused"))?;
    Ok(refused == 0)
}

/// Says whether the `.out` of `input` had to be written.
fn answer(problem: &str, reference: &Reference, input: &Path, has_rules: bool) -> Result<bool> {
    let case = match reference.read(&input.display().to_string(), &files::read_text(input)?)? {
        Reading::Legal(case) => case,
        Reading::Beyond(_, broken) => bail!("it is outside the judge's constraints: {broken}"),
        Reading::Unreadable(why) => bail!(why),
    };
    let path = input.with_extension("out");
    let old = files::read_text(&path).ok();
    if old
        .as_ref()
        .is_some_and(|old| tidy(old) == tidy(&case.answer))
    {
        return Ok(false);
    }
    ensure!(
        has_rules,
        "only the fast solution gives its answer; write the .out yourself, or run `cargo xtask add {problem} rules`"
    );
    ensure!(
        old.is_none() || !files::stem(input).starts_with("sample"),
        "the code differs from a sample's answer; mend the code, or delete the .out if that is wrong"
    );
    fs::write(&path, case.answer).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(true)
}

/// Of the whole workspace, for no `problems`.
fn snapshots(workspace: &Workspace, problems: &[&Entry]) -> Result<bool> {
    let mut test = workspace::cargo();
    test.args(["test", "--no-fail-fast", "--tests"])
        .env("INSTA_UPDATE", "force")
        .env_remove("CI");
    test.args(
        problems
            .iter()
            .flat_map(|problem| ["--package", &problem.name]),
    );
    test.args(problems.is_empty().then_some("--workspace"));
    let (succeeded, printed) = run::until_interrupted(&mut test).context("cannot run cargo")?;
    let crates = workspace.root.join("crates");
    let is_chosen = |path: &Path| {
        problems.is_empty()
            || problems
                .iter()
                .any(|problem| path.starts_with(&problem.name))
    };
    for path in files::all_under(&crates) {
        if is_chosen(&path) && path.to_string_lossy().ends_with(".snap.new") {
            fs::remove_file(crates.join(path))?;
        }
    }
    if succeeded {
        say("The snapshots are up to date. Read those that `git status` lists before you commit.")?;
    } else {
        say(String::from_utf8_lossy(&printed).trim_end())?;
    }
    Ok(succeeded)
}
