//! Whether a time-out happens on a tiny input too, as that of a loop which never ends does.

use std::time::Instant;

use anyhow::Result;
use gridkit::protocol::Case;
use itertools::Itertools;

use crate::case_size::is_tiny;
use crate::reference::AT_A_TIME;
use crate::search::{CaseList, CaseRunner};
use crate::trial::{Trial, Verdict};

/// On a tiny input, a program that takes this share of its time limit is not going to end.
const PROBE_SHARE: f64 = 0.15;

/// The run that confirms what is found may end after the `deadline`.
pub(super) fn on_tiny_input(
    runner: &CaseRunner,
    cases: &CaseList,
    failing: &Case,
    deadline: Instant,
) -> Result<Option<Trial>> {
    let is_over = || Instant::now() >= deadline;
    let inputs = if is_over() {
        Vec::new()
    } else {
        cases.reference.lighter_inputs(&failing.input)?
    };
    let seconds = runner.program.limits.seconds * PROBE_SHARE;
    let is_late = |trial: &Trial| trial.verdict == Verdict::TimeLimit;
    for (index, inputs) in inputs.chunks(AT_A_TIME).enumerate() {
        // The first come cheap, and are the likeliest.
        if index > 0 && is_over() {
            break;
        }
        let tiny = cases
            .reference
            .cases(inputs)?
            .into_iter()
            .filter(is_tiny)
            .collect_vec();
        let probe = |at: usize| runner.try_within(seconds, tiny[at].clone());
        let last = runner
            .until(tiny.len(), probe, |it| is_late(it) || is_over())?
            .pop();
        if let Some(suspect) = last.filter(is_late) {
            return Ok(Some(runner.try_alone(suspect.case)?).filter(is_late));
        }
    }
    Ok(None)
}
