//! Shrinks a time-out. Each run that fails takes a whole time limit, so there is one question only:
//! does it fail on a tiny input too, as a loop that never ends does?

use std::time::{Duration, Instant};

use anyhow::Result;

use super::Shrunk;
use crate::search::{CaseList, CaseRunner};
use crate::trial::{Trial, Verdict};

/// On a tiny input, a program that takes this share of its time limit is not going to end.
const PROBE_SHARE: f64 = 0.15;
/// Of the time limit, for all probes together.
const SEARCH_SHARE: f64 = 0.4;

pub(super) fn on_tiny_input(
    runner: &CaseRunner,
    cases: &CaseList,
    first: &Trial,
    budget: Duration,
) -> Result<Shrunk> {
    if first.case.is_tiny() {
        return Ok(Shrunk::default());
    }
    let (limit, inputs) =
        (runner.program.limits.seconds, cases.reference.lighter_inputs(&first.case)?);
    let deadline = Instant::now() + budget.min(Duration::from_secs_f64(limit * SEARCH_SHARE));
    let probe = |index: usize| {
        let case =
            cases.reference.cases(&inputs[index..=index])?.pop().filter(|case| case.is_tiny());
        let trial = case.map(|case| runner.try_within(limit * PROBE_SHARE, case)).transpose()?;
        Ok(trial.filter(|trial| trial.verdict == Verdict::TimeLimit))
    };
    let count = if budget.is_zero() { 0 } else { inputs.len() };
    let probed = runner.until(count, probe, |it| it.is_some() || Instant::now() > deadline)?;
    let confirmed =
        probed.into_iter().flatten().next().map(|it| runner.try_alone(it.case)).transpose()?;
    Ok(Shrunk {
        trial: confirmed.filter(|it| it.verdict == Verdict::TimeLimit),
        out_of_budget: budget.is_zero(),
    })
}
