//! Replaces a failing case by a better lesson that fails in the same way, for as long as there is
//! one: a shorter replay first, and then a lighter input.

mod descent;
mod endless;
pub(crate) mod sequence;

use std::time::{Duration, Instant};

use anyhow::Result;
use gridkit::lang::either;
use gridkit::protocol::Case;
use gridkit::tr;
use indicatif::ProgressBar;
use itertools::Itertools;

use crate::cache;
use crate::case_size::{SHORT_REPLAY, is_tiny};
use crate::reference::AT_A_TIME;
use crate::search::{Aside, CaseList, CaseRunner, Screened};
use crate::terminal::{self, remark};
use crate::trial::{Trial, Verdict};
use descent::{Attempt, Candidates};

pub(crate) const USUAL_SECONDS: f64 = 20.0;

#[derive(Default)]
pub(crate) struct Shrunk {
    /// The best failure, if any is better than the first.
    pub(crate) trial: Option<Trial>,
    pub(crate) out_of_budget: bool,
}

struct Shrinking<'a> {
    runner: &'a CaseRunner,
    cases: &'a CaseList,
    first: &'a Trial,
    deadline: Instant,
    bar: ProgressBar,
    best: Option<Trial>,
}

pub(crate) fn shrink(
    runner: &CaseRunner,
    cases: &CaseList,
    first: &Trial,
    budget: Duration,
) -> Result<Shrunk> {
    if !cases.parts.shrinker {
        remark(either(
            "this problem has no shrinker, so the failing input is shown as it was found",
            "이 문제는 반례를 줄일 수 없어서 찾은 그대로 보여 줍니다",
        ));
        return Ok(Shrunk::default());
    }
    let deadline = Instant::now() + budget;
    let shrunk = match first.verdict {
        Verdict::TimeLimit => time_out(runner, cases, first, deadline)?,
        _ => step_by_step(runner, cases, first, deadline)?,
    };
    let spent = if shrunk.out_of_budget {
        budget.as_secs_f64()
    } else {
        f64::INFINITY
    };
    cache::store_note(
        &key(cases, shrunk.trial.as_ref().unwrap_or(first)),
        &spent.to_string(),
    );
    Ok(shrunk)
}

/// The budget, unless one is asked for. After a time-out it is only enough to try tiny inputs, so
/// that the whole report takes less than three time limits.
pub(crate) fn usual_seconds(runner: &CaseRunner, failure: &Trial) -> f64 {
    if failure.verdict == Verdict::TimeLimit {
        0.4 * runner.program.limits.seconds
    } else {
        USUAL_SECONDS
    }
}

/// Whether shrinking has ended at this failure before, with no less of a budget.
pub(crate) fn is_done(cases: &CaseList, failure: &Trial, budget: Duration) -> bool {
    let spent = cache::find(&key(cases, failure)).and_then(|entry| entry.note.parse().ok());
    spent >= Some(budget.as_secs_f64())
}

fn key(cases: &CaseList, Trial { case, verdict, .. }: &Trial) -> String {
    format!(
        "shrunk {:?} {verdict} {}",
        cases.reference.words, case.input
    )
}

/// Each run that fails takes a whole time limit, so any tiny input that fails is small enough.
fn time_out(
    runner: &CaseRunner,
    cases: &CaseList,
    first: &Trial,
    deadline: Instant,
) -> Result<Shrunk> {
    if is_tiny(&first.case) {
        return Ok(Shrunk::default());
    }
    if let Some(tiny) = endless::on_tiny_input(runner, cases, &first.case, deadline)? {
        return Ok(Shrunk {
            trial: Some(tiny),
            out_of_budget: false,
        });
    }
    let left = deadline
        .saturating_duration_since(Instant::now())
        .as_secs_f64();
    if left < runner.program.limits.seconds {
        return Ok(Shrunk {
            trial: None,
            out_of_budget: true,
        });
    }
    step_by_step(runner, cases, first, deadline)
}

fn step_by_step(
    runner: &CaseRunner,
    cases: &CaseList,
    first: &Trial,
    deadline: Instant,
) -> Result<Shrunk> {
    let bar = terminal::progress(either("shrinking", "반례 줄이는 중"), 0);
    let mut shrinking = Shrinking {
        runner,
        cases,
        first,
        deadline,
        bar,
        best: None,
    };
    let shorter = with_shorter_replays(runner, cases, &first.case, deadline)?;
    let mut left = &shorter[..];
    while !left.is_empty()
        && let Attempt::Differ(count) = shrinking.try_cases(&left[..left.len().min(AT_A_TIME)])?
    {
        left = &left[count..];
    }
    let is_done = descent::descend(shrinking.best().input.clone(), &mut shrinking)?;
    Ok(Shrunk {
        trial: shrinking.best,
        out_of_budget: !is_done,
    })
}

/// The listed cases that take fewer steps than `case`, the shortest first.
fn with_shorter_replays(
    runner: &CaseRunner,
    cases: &CaseList,
    case: &Case,
    deadline: Instant,
) -> Result<Vec<Case>> {
    const MOST_CASES: usize = 500;
    if case.steps <= Some(SHORT_REPLAY) {
        return Ok(Vec::new());
    }
    let count = cases.len().min(MOST_CASES);
    let all = runner.until(
        count,
        |index| Ok(cases.get(index)?.case),
        |_| Instant::now() >= deadline,
    )?;
    let shorter = all.into_iter().filter(|it| it.steps < case.steps);
    Ok(shorter
        .sorted_by_key(|it| (it.steps.max(Some(SHORT_REPLAY)), it.input.len()))
        .collect())
}

impl Candidates for Shrinking<'_> {
    fn lighter(&mut self, input: &str) -> Result<Vec<String>> {
        let inputs = self.cases.reference.lighter_inputs(input)?;
        self.bar
            .set_length(self.bar.position() + inputs.len() as u64);
        self.bar.set_message(
            tr!("best so far: {} bytes" "지금까지 가장 작은 반례: {}바이트", input.len()),
        );
        Ok(inputs)
    }

    fn try_some(&mut self, inputs: &[String]) -> Result<Attempt> {
        let cases = self
            .cases
            .reference
            .cases(&inputs[..inputs.len().min(AT_A_TIME)])?;
        self.bar.inc(cases.len() as u64);
        self.try_cases(&cases)
    }
}

impl Shrinking<'_> {
    fn best(&self) -> &Case {
        &self.best.as_ref().unwrap_or(self.first).case
    }

    /// Keeps the first that fails in the same way.
    fn try_cases(&mut self, cases: &[Case]) -> Result<Attempt> {
        if Instant::now() >= self.deadline {
            return Ok(Attempt::OutOfBudget);
        }
        let screened = self
            .runner
            .screen(&cases.iter().collect_vec(), Aside::NONE)?;
        let open = screened
            .iter()
            .positions(|case| !matches!(case, Screened::Passed { .. }))
            .collect_vec();
        let run = |at: usize| {
            self.runner
                .try_before(Some(self.deadline), cases[open[at]].clone())
        };
        let ends_it = |trial: &Option<Trial>| {
            trial
                .as_ref()
                .is_none_or(|trial| trial.verdict == self.first.verdict)
        };
        let mut trials = self.runner.until(open.len(), run, ends_it)?;
        Ok(match trials.pop().filter(ends_it) {
            Some(Some(failure)) => {
                self.best = Some(failure);
                Attempt::Fails(open[trials.len()])
            }
            Some(None) => Attempt::OutOfBudget,
            None => {
                if screened.len() < cases.len() {
                    self.runner.note_false_alarm();
                }
                Attempt::Differ(screened.len())
            }
        })
    }
}
