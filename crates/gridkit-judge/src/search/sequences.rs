//! Several cases in one run, as the exam gives them. This finds what one case leaves to the next.

use anyhow::Result;
use gridkit::lang::either;
use gridkit::protocol::Case;
use itertools::Itertools;

use super::case_name::CaseName;
use super::cases::CaseList;
use super::runner::CaseRunner;
use crate::case_size::work;
use crate::form::joined;
use crate::terminal;
use crate::trial::{Trial, Verdict};

/// T, for the runs that we put together.
const CASES_IN_A_ROW: usize = 25;
/// Of the listed cases, no more are run again.
const MOST_CASES: usize = 400;
/// The heaviest share of the cases takes most of the time, and is left out but for one.
const HEAVY_SHARE: f64 = 0.1;
/// A run gets one time limit, and so many times what its cases take one by one.
const TIMES_THE_CASES_ALONE: f64 = 2.0;

pub(crate) struct Sequence {
    pub(crate) name: CaseName,
    pub(crate) cases: Vec<Case>,
}

pub(crate) struct InARow {
    pub(crate) runs: usize,
    /// The first that fails or, if none does, the last.
    pub(crate) last: Option<(Sequence, Trial)>,
}

impl InARow {
    pub(crate) fn fails(&self) -> bool {
        self.last
            .as_ref()
            .is_some_and(|(_, trial)| trial.verdict != Verdict::Accepted)
    }
}

/// For a `runner` in the form `ExamSequence`, whose program has passed each of the `cases` alone.
pub(crate) fn search(runner: &CaseRunner, cases: &CaseList) -> Result<InARow> {
    let mut all = sequences(cases)?;
    let bar = terminal::progress(
        either("judging cases in a row", "케이스를 이어서 채점 중"),
        all.len(),
    );
    let try_one = |at: usize| try_in_a_row(runner, &all[at].cases).inspect(|_| bar.inc(1));
    let mut trials = runner.until(all.len(), try_one, |it| it.verdict != Verdict::Accepted)?;
    all.truncate(trials.len());
    Ok(InARow {
        runs: trials.len(),
        last: all.pop().zip(trials.pop()),
    })
}

pub(crate) fn try_in_a_row(runner: &CaseRunner, cases: &[Case]) -> Result<Trial> {
    let limit = runner.program.limits.seconds;
    let trial = runner.try_within(limit, joined(cases))?;
    if trial.verdict != Verdict::TimeLimit {
        return Ok(trial);
    }
    let alone = cases
        .chunks(1)
        .map(|case| Ok(runner.try_within(limit, joined(case))?.output.run.seconds));
    let alone: f64 = alone.sum::<Result<_>>()?;
    runner.try_within(limit + TIMES_THE_CASES_ALONE * alone, trial.case)
}

/// The smallest first.
pub(crate) fn by_size(cases: &CaseList) -> Result<Vec<Case>> {
    let listed = (0..cases.len().min(MOST_CASES)).map(|at| Ok(cases.get(at)?.case));
    let mut all: Vec<_> = listed.collect::<Result<_>>()?;
    all.sort_by_key(|case| (work(case), case.input.len()));
    Ok(all)
}

fn sequences(cases: &CaseList) -> Result<Vec<Sequence>> {
    let stored = cases.stored_sequences.iter().map(|it| Sequence {
        name: it.name.clone(),
        cases: it.cases.clone(),
    });
    let made = if cases.is_given {
        Vec::new()
    } else {
        mixed(by_size(cases)?)
    };
    let made = made.into_iter().map(|cases| Sequence {
        name: CaseName::sequence(cases.len()),
        cases,
    });
    Ok(stored.chain(made).collect())
}

/// From what is sorted by size. Large and small take turns, since what a large case leaves shows in a small one.
/// Each run ends with a case that it has had, for what is only wrong the second time.
fn mixed<T: Clone>(mut by_size: Vec<T>) -> Vec<Vec<T>> {
    let largest = by_size.last().cloned();
    by_size.truncate(by_size.len() - (by_size.len() as f64 * HEAVY_SHARE) as usize);
    let (small, large) = by_size.split_at(by_size.len() / 2);
    let in_turns = large.iter().interleave(small).cloned().collect_vec();
    let twice = |run: &[T]| [run, &run[run.len() - 1..]].concat();
    let after_the_largest =
        largest.map(|it| [&[it], &by_size[..by_size.len().min(CASES_IN_A_ROW - 1)]].concat());
    in_turns
        .chunks(CASES_IN_A_ROW - 1)
        .map(twice)
        .chain(after_the_largest)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_and_small_take_turns_and_the_largest_comes_once() {
        let runs = mixed((0..10).collect());
        assert_eq!(
            runs,
            [
                [4, 0, 5, 1, 6, 2, 7, 3, 8, 8],
                [9, 0, 1, 2, 3, 4, 5, 6, 7, 8]
            ]
        );
        assert_eq!(mixed(vec![0]), [[0, 0], [0, 0]]);
        assert!(
            mixed((0..400).collect())
                .iter()
                .all(|run| run.len() <= CASES_IN_A_ROW)
        );
    }
}
