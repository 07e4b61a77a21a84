//! The measurements that each solver lists for itself.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use gridkit::cli::Measure;
use gridkit::cli::protocol::Race;
use tempfile::NamedTempFile;

use super::row::{Row, Target};
use crate::interrupt;
use crate::run::{self, Ending, Limits, MB};
use crate::solver::Solver;
use crate::terminal::{note, say};

const STARTUP: Target = Target::Time(1.5);
const TIME_GROWTH: Target = Target::Time(15.0);
const MEMORY_GROWTH: Target = Target::Memory(11.0);

pub(super) fn measure(problem: &str, solver: &Solver, empty: &Path) -> Result<()> {
    let workloads = solver.parts()?.workloads;
    if workloads.is_empty() {
        note(format_args!("note: {problem} has no workloads to measure"));
    }
    for (name, measures) in &workloads {
        let input = |size| -> Result<NamedTempFile> {
            let file = NamedTempFile::new()?;
            fs::write(&file, solver.workload(name, size)?)?;
            Ok(file)
        };
        let show = |size, what: &str, against: &str, race, target| {
            let work = format!("{problem}, {name}, N = {size}: {what}");
            say(Row { work, against: against.to_owned(), race, target })
        };
        for &measure in measures {
            match measure {
                Measure::Speedup { size, target } => {
                    show(
                        size,
                        "solving",
                        "`direct`",
                        solver.race(name, size)?,
                        Target::Faster(target.into()),
                    )?;
                }
                Measure::Startup { size } => {
                    let file = input(size)?;
                    let race = race([(&solver.path, file.path()), (empty, file.path())])?;
                    show(size, "process", "an empty program", race, STARTUP)?;
                }
                Measure::Growth { from, to } => {
                    let (small, large, against) = (input(from)?, input(to)?, format!("N = {from}"));
                    let time = race([(&solver.path, large.path()), (&solver.path, small.path())])?;
                    show(to, "process", &against, time, TIME_GROWTH)?;
                    let memory = Race {
                        ours: peak_mb(solver, large.path())?,
                        rival: peak_mb(solver, small.path())?,
                    };
                    show(to, "memory", &against, memory, MEMORY_GROWTH)?;
                }
            }
        }
    }
    Ok(())
}

/// Two programs, each with its input, from start to exit.
fn race(runners: [(&Path, &Path); 2]) -> Result<Race> {
    let succeeds = |(program, input): (&Path, &Path)| {
        let status = File::open(input)
            .and_then(|it| Command::new(program).stdin(it).stdout(Stdio::null()).status());
        status.is_ok_and(|status| status.success())
    };
    let (mut ours_ran, mut rival_ran) = (true, true);
    let race = Race::run(|| ours_ran &= succeeds(runners[0]), || rival_ran &= succeeds(runners[1]));
    interrupt::check()?;
    ensure!(ours_ran && rival_ran, "{} failed on its workload", runners[0].0.display());
    Ok(race)
}

fn peak_mb(solver: &Solver, input: &Path) -> Result<f64> {
    let limits = Limits {
        seconds: 600.0,
        memory_bytes: 4096 * MB,
        stdout_bytes: 64 * MB,
        patience_seconds: None,
    };
    let run = run::limited(&[solver.path.clone().into()], Path::new("."), input, limits)?;
    ensure!(run.ending == Ending::Success, "{} {}", solver.path.display(), run.ending);
    Ok(run.peak_bytes as f64 / MB as f64)
}
