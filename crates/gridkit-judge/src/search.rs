//! Looks for a case on which the program fails.

mod cases;
mod input_file;
mod runner;

use anyhow::Result;
use gridkit::lang::either;
use serde::Serialize;

use crate::program::Returned;
use crate::run::MB;
use crate::terminal;
use crate::trial::{AnswerPlace, Trial, Verdict};
pub(crate) use cases::CaseList;
pub(crate) use runner::CaseRunner;

/// An answer is taken to stand elsewhere than last only if it did so on this many cases.
const LEAST_CASES_FOR_A_PLACE: usize = 5;

/// What is kept of every case.
#[derive(Clone, Serialize)]
pub(crate) struct Tried {
    pub(crate) case: String,
    pub(crate) verdict: Verdict,
    pub(crate) seconds: f64,
    pub(crate) memory_mb: f64,
    /// The figures are only how far it had got.
    pub(crate) stopped: bool,
    #[serde(skip)]
    pub(crate) is_saved: bool,
    #[serde(skip)]
    pub(crate) returned_float: bool,
}

pub(crate) struct Findings {
    /// Up to the first failure.
    pub(crate) tried: Vec<Tried>,
    /// The failure to show and its name or, if all passed, the last case.
    pub(crate) last: (String, Trial),
    pub(crate) other_output: Option<OtherOutput>,
}

/// The program prints more than an answer.
#[derive(Clone, Copy)]
pub(crate) enum OtherOutput {
    /// On this many cases, which are all there are.
    AroundRightAnswers(usize),
    AndAnotherFault,
}

/// Leaves `runner` forgiving other output if the failure to show is another one than that.
pub(crate) fn search(runner: &mut CaseRunner, cases: &CaseList) -> Result<Findings> {
    input_file::offer_if_needed(runner, &cases.get(0)?.case)?;
    let (tried, first) = until_failure(runner, cases, 0)?;
    let Trial { case, output, verdict } = &first.1;
    let is_printed = *verdict == Verdict::WrongAnswer && output.returned.is_none();
    let Some(place) = AnswerPlace::guess(&case.answer, output.answer()).filter(|_| is_printed)
    else {
        return Ok(Findings { tried, last: first, other_output: None });
    };

    runner.place = place;
    let (forgiven, later) = until_failure(runner, cases, tried.len() - 1)?;
    let (last, other_output) = if later.1.verdict == Verdict::Accepted {
        runner.place = AnswerPlace::Alone;
        (first, OtherOutput::AroundRightAnswers(cases.len()))
    } else if place == AnswerPlace::LAST || forgiven.len() > LEAST_CASES_FOR_A_PLACE {
        (later, OtherOutput::AndAnotherFault)
    } else {
        runner.place = AnswerPlace::LAST;
        (first, OtherOutput::AndAnotherFault)
    };
    Ok(Findings { tried, last, other_output: Some(other_output) })
}

/// Each case from the index `start` on, and the last of them with its name.
fn until_failure(
    runner: &CaseRunner,
    cases: &CaseList,
    start: usize,
) -> Result<(Vec<Tried>, (String, Trial))> {
    let count = cases.len() - start;
    let bar = terminal::progress(either("judging", "채점 중"), count);
    let try_one = |offset| {
        let cases::NamedCase { name, case, is_saved } = cases.get(start + offset)?;
        let trial = runner.try_case(case)?;
        bar.inc(1);
        let (run, verdict) = (&trial.output.run, trial.verdict);
        let tried = Tried {
            case: name,
            verdict,
            seconds: run.seconds,
            memory_mb: run.peak_bytes as f64 / MB as f64,
            stopped: run.was_stopped,
            is_saved,
            returned_float: matches!(trial.output.returned, Some(Returned::Float(_))),
        };
        Ok((tried, (verdict != Verdict::Accepted || offset + 1 == count).then_some(trial)))
    };
    let results = runner.until(count, try_one, |(_, last)| last.is_some())?;
    let (tried, mut trials): (Vec<_>, Vec<_>) = results.into_iter().unzip();
    let last = trials.pop().flatten().expect("the last trial is kept");
    let name = tried[tried.len() - 1].case.clone();
    Ok((tried, (name, last)))
}
