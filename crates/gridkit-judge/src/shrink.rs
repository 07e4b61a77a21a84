//! Replaces a failing case by a better lesson that fails in the same way, for as long as there is
//! one: a shorter replay first, and then a lighter input.

mod endless;

use std::collections::HashSet;
use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::Result;
use gridkit::lang::either;
use gridkit::protocol::Case;
use gridkit::tr;
use itertools::Itertools;

use crate::cache;
use crate::case_size::{SHORT_REPLAY, is_tiny};
use crate::search::{CaseList, CaseRunner, Screened};
use crate::terminal::{self, remark};
use crate::trial::{Trial, Verdict};

/// So many candidates are solved by one process of the solver.
const AT_A_TIME: usize = 64;

#[derive(Default)]
pub(crate) struct Shrunk {
    /// The best failure, if any is better than the first.
    pub(crate) trial: Option<Trial>,
    pub(crate) out_of_budget: bool,
}

struct Shrinking<'a> {
    runner: &'a CaseRunner,
    verdict: Verdict,
    deadline: Instant,
    found: Shrunk,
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
        20.0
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
    let mut shrinking = Shrinking {
        runner,
        verdict: first.verdict,
        deadline,
        found: Shrunk::default(),
    };
    let bar = terminal::progress(either("shrinking", "반례 줄이는 중"), 0);

    let shorter = with_shorter_replays(runner, cases, &first.case, deadline)?;
    shrinking.try_each(shorter.len(), |range| Ok(shorter[range].to_vec()))?;
    let mut tried = HashSet::new();
    while !shrinking.found.out_of_budget {
        let best = &shrinking.found.trial.as_ref().unwrap_or(first).case;
        let mut inputs = cases.reference.lighter_inputs(best)?;
        inputs.retain(|input| !tried.contains(input));
        bar.set_length((tried.len() + inputs.len()) as u64);
        bar.set_message(tr!(
            "best so far: {} bytes",
            "지금까지 가장 작은 반례: {}바이트",
            best.input.len()
        ));
        let some = |range: Range<usize>| {
            bar.set_position((tried.len() + range.start) as u64);
            cases.reference.cases(&inputs[range])
        };
        let Some(failing) = shrinking.try_each(inputs.len(), some)? else {
            break;
        };
        tried.extend(inputs.into_iter().take(failing + 1));
    }
    Ok(shrinking.found)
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

impl Shrinking<'_> {
    /// Keeps the first of `count` cases that fails in the same way, and returns its index. `cases`
    /// makes a range of them.
    fn try_each(
        &mut self,
        count: usize,
        cases: impl Fn(Range<usize>) -> Result<Vec<Case>>,
    ) -> Result<Option<usize>> {
        let mut next = 0;
        while next < count && !self.found.out_of_budget {
            let cases = cases(next..count.min(next + AT_A_TIME))?;
            let in_time = cases
                .iter()
                .take_while(|_| Instant::now() < self.deadline)
                .collect_vec();
            let screened = self.runner.screen(&in_time, &[])?;
            let open = screened
                .iter()
                .positions(|it| !matches!(it, Screened::Passed { .. }))
                .collect_vec();
            self.found.out_of_budget = in_time.is_empty();
            if let Some(at) = self.try_in_full(open.len(), |at| cases[open[at]].clone())? {
                return Ok(Some(next + open[at]));
            }
            if screened.len() < in_time.len() {
                self.runner.note_false_alarm();
            }
            next += screened.len();
        }
        Ok(None)
    }

    /// The same, each in an ordinary process.
    fn try_in_full(
        &mut self,
        count: usize,
        case: impl Fn(usize) -> Case + Sync,
    ) -> Result<Option<usize>> {
        let attempt = |index| {
            Ok(
                match self.runner.try_before(Some(self.deadline), case(index))? {
                    None => Attempt::OutOfBudget,
                    Some(trial) if trial.verdict == self.verdict => {
                        Attempt::Fails(index, Box::new(trial))
                    }
                    Some(_) => Attempt::Differs,
                },
            )
        };
        match self
            .runner
            .until(count, attempt, |it| !matches!(it, Attempt::Differs))?
            .pop()
        {
            Some(Attempt::Fails(index, trial)) => {
                self.found.trial = Some(*trial);
                return Ok(Some(index));
            }
            Some(Attempt::OutOfBudget) => self.found.out_of_budget = true,
            Some(Attempt::Differs) | None => {}
        }
        Ok(None)
    }
}

enum Attempt {
    Fails(usize, Box<Trial>),
    /// It passes, or fails in another way.
    Differs,
    OutOfBudget,
}
