//! Why a solution fails, and what could still go wrong with one that passes.

pub(crate) mod answer_lines;
pub(crate) mod causes;
pub(crate) mod clues;
pub(crate) mod fault;
pub(crate) mod follow;
mod hint;
pub(crate) mod left_over;
pub(crate) mod margins;
mod matching;
pub(crate) mod mistakes;
pub(crate) mod origin;
pub(crate) mod printing;
pub(crate) mod slow_lines;
pub(crate) mod standing;
pub(crate) mod survey;
pub(crate) mod suspects;

use anyhow::Result;

use crate::search::CaseRunner;
use crate::trial::{AnswerPlace, Trial, Verdict, same_tokens};

pub(crate) use hint::Hint;

/// Whether the program fails again as it did. Time and memory differ from run to run anyway.
pub(crate) fn is_repeatable(runner: &CaseRunner, trial: &Trial) -> Result<bool> {
    const RUNS: usize = 2;
    if !matches!(trial.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return Ok(true);
    }
    let answer = trial.output.answer();
    // Other output may well have the time in it.
    let is_bare = AnswerPlace::guess(&trial.case.answer, answer).is_none();
    let is_same = |again: Trial| {
        again.verdict == trial.verdict && (!is_bare || same_tokens(again.output.answer(), answer))
    };
    let runs = runner.until(
        RUNS,
        |_| runner.try_case(trial.case.clone()).map(is_same),
        |&same| !same,
    )?;
    Ok(!runs.contains(&false))
}
