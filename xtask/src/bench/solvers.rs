//! The measurements that each solver lists for itself.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use gridkit::bench::Timings;
use gridkit::cli::Measure;
use gridkit::protocol::Request;
use gridkit_judge::interrupt;
use gridkit_judge::reference::{Reference, reply};
use gridkit_judge::run::{self, Ending, MB};
use gridkit_judge::terminal::{note, say};
use tempfile::{NamedTempFile, TempPath};

use super::row::{Row, Target};

const STARTUP: Target = Target::Time(2.0);
/// For a solver that misses that, since its input is large.
const AGAINST_PLAIN: Target = Target::Faster(10.0);
const TIME_GROWTH: Target = Target::Time(15.0);
const MEMORY_GROWTH: Target = Target::Memory(11.0);

/// A problem's own binary, and the `gridkit` program if the problem is in it.
pub(super) struct Programs<'a> {
    pub(super) solver: &'a Path,
    pub(super) gridkit: Option<&'a Path>,
    pub(super) empty: &'a Path,
    /// The source of a plain solution in C++, which need not exist.
    pub(super) plain: &'a Path,
}

pub(super) fn measure(
    problem: &str,
    Programs {
        solver,
        gridkit,
        empty,
        plain,
    }: Programs<'_>,
) -> Result<()> {
    let reference = Reference::at(solver);
    let workloads = reference.parts()?.workloads;
    if workloads.is_empty() {
        note(format_args!("note: {problem} has no workloads to measure"));
    }
    for (name, measures) in &workloads {
        let input = |size: usize| -> Result<NamedTempFile> {
            let file = NamedTempFile::new()?;
            fs::write(
                &file,
                reference.ask::<String>(&Request::Workload {
                    name: name.clone(),
                    size,
                })?,
            )?;
            Ok(file)
        };
        let show = |size, what: &str, against: &str, [ours, rival]: [f64; 2], target| {
            let work = format!("{problem}, {name}, size {size}: {what}");
            say(Row {
                work,
                against: against.to_owned(),
                ours,
                rival,
                target,
            })
        };
        for &measure in measures {
            match measure {
                Measure::Speedup { size, target } => {
                    let Timings { ours, rival } = reference.ask(&Request::Speedup {
                        name: name.clone(),
                        size,
                    })?;
                    show(
                        size,
                        "solving",
                        "`direct`",
                        [ours, rival],
                        Target::Faster(target.into()),
                    )?;
                }
                Measure::Startup { size } => {
                    let file = input(size)?;
                    let gridkit =
                        gridkit.map(|path| ("`gridkit solve`", path, vec!["solve", problem]));
                    for (what, program, args) in
                        [("process", solver, vec![])].into_iter().chain(gridkit)
                    {
                        let against = |rival: &Path| {
                            seconds([(program, &args, file.path()), (rival, &[], file.path())])
                        };
                        let times = against(empty)?;
                        if STARTUP.is_met(times) || !plain.exists() {
                            show(size, what, "an empty program", times, STARTUP)?;
                        } else {
                            let rival = format!(
                                "plain C++ (it takes {:.1}x an empty program)",
                                times[0] / times[1]
                            );
                            show(
                                size,
                                what,
                                &rival,
                                against(&compiled(plain)?)?,
                                AGAINST_PLAIN,
                            )?;
                        }
                    }
                }
                Measure::Growth { from, to } => {
                    let (small, large, against) =
                        (input(from)?, input(to)?, format!("size {from}"));
                    let times =
                        seconds([(solver, &[], large.path()), (solver, &[], small.path())])?;
                    show(to, "process", &against, times, TIME_GROWTH)?;
                    let memory = [
                        peak_mb(solver, large.path())?,
                        peak_mb(solver, small.path())?,
                    ];
                    show(to, "memory", &against, memory, MEMORY_GROWTH)?;
                }
            }
        }
    }
    Ok(())
}

fn compiled(source: &Path) -> Result<TempPath> {
    let program = tempfile::Builder::new()
        .suffix(".exe")
        .tempfile()?
        .into_temp_path();
    reply(
        Command::new("g++")
            .args(["-O2", "-w", "-o"])
            .arg(&program)
            .arg(source),
        b"",
    )?;
    Ok(program)
}

/// Two programs, each with its arguments and its input, from start to exit.
fn seconds(runs: [(&Path, &[&str], &Path); 2]) -> Result<[f64; 2]> {
    let succeeds = |(program, args, input): (&Path, &[&str], &Path)| {
        let status = File::open(input).and_then(|it| {
            Command::new(program)
                .args(args)
                .stdin(it)
                .stdout(Stdio::null())
                .status()
        });
        status.is_ok_and(|status| status.success())
    };
    let (mut ours_ran, mut rival_ran) = (true, true);
    let Timings { ours, rival } = Timings::measure(
        || ours_ran &= succeeds(runs[0]),
        || rival_ran &= succeeds(runs[1]),
    );
    interrupt::check()?;
    ensure!(
        ours_ran && rival_ran,
        "{} failed on its workload",
        runs[0].0.display()
    );
    Ok([ours, rival])
}

fn peak_mb(solver: &Path, input: &Path) -> Result<f64> {
    let run = run::ours(solver, input, 600.0)?;
    ensure!(
        run.ending == Ending::Success,
        "{} {}",
        solver.display(),
        run.ending
    );
    Ok(run.peak_bytes as f64 / MB as f64)
}
