//! Replaces a failing case by a better lesson that fails in the same way, for as long as there is
//! one: a shorter replay first, and then a lighter input.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;
use gridkit::cli::protocol::{Case, SHORT_REPLAY};
use gridkit::lang::either;
use gridkit::tr;
use itertools::Itertools;

use crate::search::{CaseList, CaseRunner};
use crate::terminal::{self, remark};
use crate::trial::{Trial, Verdict};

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
    let mut shrinking =
        Shrinking { runner, verdict: first.verdict, deadline, found: Shrunk::default() };
    let bar = terminal::progress(either("shrinking", "반례 줄이는 중"), 0);

    let shorter = with_shorter_replays(runner, cases, &first.case, deadline)?;
    shrinking.try_each(shorter.len(), |index| Ok(shorter[index].clone()))?;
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
        let case = |index: usize| cases.reference.case(&inputs[index]).inspect(|_| bar.inc(1));
        let Some(failing) = shrinking.try_each(inputs.len(), case)? else { break };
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
    let all =
        runner.until(count, |index| Ok(cases.get(index)?.case), |_| Instant::now() >= deadline)?;
    let shorter = all.into_iter().filter(|it| it.steps < case.steps);
    Ok(shorter.sorted_by_key(|it| (it.steps.max(Some(SHORT_REPLAY)), it.input.len())).collect())
}

impl Shrinking<'_> {
    /// Keeps the first of `count` cases that fails in the same way, and returns its index.
    fn try_each(
        &mut self,
        count: usize,
        case: impl Fn(usize) -> Result<Case> + Sync,
    ) -> Result<Option<usize>> {
        let attempt = |index| {
            Ok(match self.runner.try_before(Some(self.deadline), case(index)?)? {
                None => Attempt::OutOfBudget,
                Some(trial) if trial.verdict == self.verdict => {
                    Attempt::Fails(index, Box::new(trial))
                }
                Some(_) => Attempt::Differs,
            })
        };
        match self.runner.until(count, attempt, |it| !matches!(it, Attempt::Differs))?.pop() {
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
