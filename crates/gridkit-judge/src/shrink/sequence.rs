//! Shrinks a failing run of several cases, to two small ones that each pass alone.

use std::time::{Duration, Instant};

use anyhow::Result;
use gridkit::protocol::Case;
use itertools::Itertools;

use super::descent::{self, Attempt, Candidates};
use crate::form::joined;
use crate::reference::AT_A_TIME;
use crate::search::sequences::{self, try_in_a_row};
use crate::search::{Aside, CaseList, CaseRunner, Screened};
use crate::trial::{Trial, Verdict};

/// What is left over mostly shows in any two cases, so the pairs of so many smallest ones come first.
const SMALLEST_CASES: usize = 4;

pub(crate) struct ShrunkSequence {
    pub(crate) cases: Vec<Case>,
    /// `None` if nothing smaller fails.
    pub(crate) trial: Option<Trial>,
    pub(crate) out_of_budget: bool,
}

struct Shrinking<'a> {
    runner: &'a CaseRunner,
    list: &'a CaseList,
    verdict: Verdict,
    deadline: Instant,
    best: ShrunkSequence,
    /// The index of the case that is being made lighter.
    changing: usize,
}

pub(crate) fn shrink(
    runner: &CaseRunner,
    list: &CaseList,
    failing: &[Case],
    verdict: Verdict,
    budget: Duration,
) -> Result<ShrunkSequence> {
    let mut shrinking = Shrinking {
        runner,
        list,
        verdict,
        deadline: Instant::now() + budget,
        best: ShrunkSequence {
            cases: failing.to_vec(),
            trial: None,
            out_of_budget: false,
        },
        changing: 0,
    };
    let smallest = sequences::by_size(list)?
        .into_iter()
        .take(SMALLEST_CASES)
        .collect_vec();
    let pairs = smallest
        .iter()
        .cartesian_product(&smallest)
        .map(|(a, b)| vec![a.clone(), b.clone()]);
    if failing.len() > 2 && shrinking.keep_first_failing(pairs.collect())?.is_none() {
        shrinking.drop_cases()?;
    }
    // Each run that times out takes more than a whole limit.
    if list.parts.shrinker && verdict != Verdict::TimeLimit {
        for index in (0..shrinking.best.cases.len()).rev() {
            shrinking.changing = index;
            descent::descend(shrinking.best.cases[index].input.clone(), &mut shrinking)?;
        }
    }
    shrinking.best.out_of_budget = shrinking.is_over();
    Ok(shrinking.best)
}

impl Shrinking<'_> {
    fn is_over(&self) -> bool {
        Instant::now() >= self.deadline
    }

    /// Leaves out long stretches first, and then single cases.
    fn drop_cases(&mut self) -> Result<()> {
        let mut stretch = self.best.cases.len() / 2;
        while stretch > 0 && self.best.cases.len() > 2 && !self.is_over() {
            let cases = &self.best.cases;
            let without = |start: usize| {
                [&cases[..start], &cases[cases.len().min(start + stretch)..]].concat()
            };
            let shorter = (0..cases.len()).step_by(stretch).rev().map(without);
            if self
                .keep_first_failing(shorter.filter(|it| it.len() >= 2).collect())?
                .is_none()
            {
                stretch /= 2;
            }
        }
        Ok(())
    }

    /// Its index. It fails as the first run did, and each of its cases that is new passes alone.
    fn keep_first_failing(&mut self, mut candidates: Vec<Vec<Case>>) -> Result<Option<usize>> {
        let all = candidates.iter().map(|cases| joined(cases)).collect_vec();
        let screened = self.runner.screen(&all.iter().collect_vec(), Aside::NONE)?;
        let try_one = |at: usize| {
            if self.is_over() || matches!(screened.get(at), Some(Screened::Passed { .. })) {
                return Ok(None);
            }
            let trial = try_in_a_row(self.runner, &candidates[at])?;
            Ok(
                (trial.verdict == self.verdict && self.new_ones_pass_alone(&candidates[at])?)
                    .then_some(trial),
            )
        };
        let mut trials = self.runner.until(all.len(), try_one, Option::is_some)?;
        let Some(trial) = trials.pop().flatten() else {
            return Ok(None);
        };
        (self.best.cases, self.best.trial) = (candidates.swap_remove(trials.len()), Some(trial));
        Ok(Some(trials.len()))
    }

    fn new_ones_pass_alone(&self, cases: &[Case]) -> Result<bool> {
        let is_new = |case: &&[Case]| {
            self.best
                .cases
                .iter()
                .all(|known| known.input != case[0].input)
        };
        for case in cases.chunks(1).filter(is_new) {
            if try_in_a_row(self.runner, case)?.verdict != Verdict::Accepted {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl Candidates for Shrinking<'_> {
    fn lighter(&mut self, input: &str) -> Result<Vec<String>> {
        self.list.reference.lighter_inputs(input)
    }

    fn try_some(&mut self, inputs: &[String]) -> Result<Attempt> {
        if self.is_over() {
            return Ok(Attempt::OutOfBudget);
        }
        let lighter = self
            .list
            .reference
            .cases(&inputs[..inputs.len().min(AT_A_TIME)])?;
        let (count, cases) = (lighter.len(), &self.best.cases);
        let with = |case| {
            [
                &cases[..self.changing],
                &[case],
                &cases[self.changing + 1..],
            ]
            .concat()
        };
        let candidates = lighter.into_iter().map(with).collect();
        Ok(self
            .keep_first_failing(candidates)?
            .map_or(Attempt::Differ(count), Attempt::Fails))
    }
}
