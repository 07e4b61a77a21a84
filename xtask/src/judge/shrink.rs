//! Replaces a failing case by a lighter one that fails in the same way, for as long as there is one.

use std::collections::HashSet;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::court::{Court, Trial};
use crate::terminal::{self, note};

#[derive(Default)]
pub(super) struct Shrunk {
    /// The lightest failure, if any is lighter than the first.
    pub(super) trial: Option<Trial>,
    pub(super) out_of_budget: bool,
}

pub(super) fn shrink(court: &Court, first: &Trial, budget: Duration) -> Result<Shrunk> {
    let mut shrunk = Shrunk::default();
    if !court.parts.shrinker {
        note("note: this problem has no shrinker, so the failing input is shown as it was found");
        return Ok(shrunk);
    }
    let deadline = Instant::now() + budget;
    let bar = terminal::progress("shrinking", 0);
    let mut tried = HashSet::new();
    loop {
        let best = shrunk.trial.as_ref().unwrap_or(first);
        let mut inputs = court.solver.lighter_inputs(&best.case)?;
        inputs.retain(|input| !tried.contains(input));
        bar.set_length((tried.len() + inputs.len()) as u64);
        bar.set_message(format!("best so far: {} bytes", best.case.input.len()));

        let attempt = |desk: &Path, index: usize| {
            bar.inc(1);
            let case = court.solver.case(inputs[index].as_bytes())?;
            Ok(match court.try_case(desk, case, Some(deadline))? {
                None => Attempt::OutOfBudget,
                Some(trial) if trial.verdict == first.verdict => Attempt::Fails(trial),
                Some(_) => Attempt::Differs,
            })
        };
        let mut attempts =
            court.until(inputs.len(), attempt, |it| !matches!(it, Attempt::Differs))?;
        tried.extend(inputs.into_iter().take(attempts.len()));
        match attempts.pop() {
            Some(Attempt::Fails(trial)) => shrunk.trial = Some(trial),
            Some(Attempt::OutOfBudget) => return Ok(Shrunk { out_of_budget: true, ..shrunk }),
            Some(Attempt::Differs) | None => return Ok(shrunk),
        }
    }
}

enum Attempt {
    Fails(Trial),
    /// It passes, or fails in another way.
    Differs,
    OutOfBudget,
}
