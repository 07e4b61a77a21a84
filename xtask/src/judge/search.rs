//! The cases to try, in order, and the first of them that fails.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gridkit::cli::protocol::Case;
use itertools::Itertools;

use super::court::{Court, Trial, Verdict, same_tokens};
use crate::terminal::{self, note};
use crate::{cases, interrupt};

/// Saved cases and then fixtures, each small first, and then generated cases.
pub(super) struct Docket {
    pub(super) stored: Vec<(String, Case)>,
    first_seed: u64,
    generated: usize,
}

/// What is kept of a case that passed.
pub(super) struct Passed {
    pub(super) name: String,
    pub(super) seconds: f64,
    pub(super) peak_bytes: u64,
}

type Failed = (String, Trial);

impl Docket {
    pub(super) fn new(
        court: &Court,
        saved: &Path,
        fixtures: &Path,
        first_seed: u64,
        count: u32,
    ) -> Result<Self> {
        let stored = [load(court, saved, "saved")?, load(court, fixtures, "fixture")?].concat();
        let stored = stored.into_iter().unique_by(|(_, case)| case.input.clone()).collect();
        if !court.parts.generator {
            note("note: this problem has no generator, so only stored cases are tried");
        }
        if !court.parts.direct {
            note(
                "note: this problem has no direct solution, so nothing confirms the expected answers",
            );
        }
        let generated = if court.parts.generator { count as usize } else { 0 };
        let docket = Self { stored, first_seed, generated };
        ensure!(docket.len() > 0, "there are no cases to try in {}", fixtures.display());
        Ok(docket)
    }

    pub(super) fn len(&self) -> usize {
        self.stored.len() + self.generated
    }

    /// The case at `index`, and its name.
    pub(super) fn case(&self, court: &Court, index: usize) -> Result<(String, Case)> {
        let Some(offset) = index.checked_sub(self.stored.len()) else {
            return Ok(self.stored[index].clone());
        };
        let seed = self.first_seed.wrapping_add(offset as u64);
        let name = format!("gen --seed {seed}");
        let case = court.solver.generated_case(seed).with_context(|| name.clone())?;
        Ok((name, case))
    }

    pub(super) fn first_failure(&self, court: &Court) -> Result<(Vec<Passed>, Option<Failed>)> {
        let bar = terminal::progress("judging", self.len());
        let judge = |desk: &Path, index| {
            let (name, case) = self.case(court, index)?;
            let trial = court.try_case(desk, case, None)?.context("interrupted")?;
            bar.inc(1);
            Ok(match trial.verdict {
                Verdict::Accepted => Ok(Passed {
                    name,
                    seconds: trial.run.seconds,
                    peak_bytes: trial.run.peak_bytes,
                }),
                _ => Err((name, trial)),
            })
        };
        let results = court.until(self.len(), judge, Result::is_err)?;
        let (passed, mut failed): (_, Vec<_>) = results.into_iter().partition_result();
        Ok((passed, failed.pop()))
    }
}

/// A file that was edited into something unfair is skipped, with the reason.
fn load(court: &Court, folder: &Path, kind: &str) -> Result<Vec<(String, Case)>> {
    let mut loaded = Vec::new();
    for path in cases::files(folder, "in")? {
        match read_case(court, &path) {
            Ok(case) => loaded.push((format!("{kind} {}", cases::name(&path)), case)),
            Err(why) => {
                interrupt::check()?;
                note(format_args!("note: skipping {}: {why:#}", path.display()));
            }
        }
    }
    loaded.sort_by_key(|(_, case)| case.input.len());
    Ok(loaded)
}

fn read_case(court: &Court, path: &Path) -> Result<Case> {
    let case = court.solver.case(&fs::read(path)?)?;
    let written = cases::read_text(&path.with_extension("out"));
    if written.is_ok_and(|written| !same_tokens(&written, &case.answer)) {
        note(format_args!(
            "note: the .out of {} is not its answer, which is {}",
            path.display(),
            case.answer.trim()
        ));
    }
    Ok(case)
}
