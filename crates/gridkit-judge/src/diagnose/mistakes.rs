//! Finds the known mistakes that explain all of a program's answers.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::Hint;
use crate::search::{CaseList, CaseRunner};
use crate::terminal;
use crate::trial::{Trial, Verdict};

/// Two wrong programs often agree on one small case by chance.
const LEAST_WRONG_CASES: usize = 3;
const GENERATED_CASES: usize = 40;
const BUDGET: Duration = Duration::from_secs(30);

/// What one answer of the program says.
struct Evidence {
    /// For each known mistake, whether it answers the same.
    agrees: Vec<bool>,
    /// The input, if the answer was wrong.
    wrong_on: Option<String>,
}

/// The hint of each mistake that gives the program's answer on the `failures`, on every stored case
/// and on some generated ones, where several of those answers are wrong.
pub(crate) fn matching(
    runner: &CaseRunner,
    cases: &CaseList,
    failures: [&Trial; 2],
) -> Result<Vec<Hint>> {
    let known = &cases.parts.mistakes;
    if known.is_empty() || failures[0].verdict != Verdict::WrongAnswer {
        return Ok(Vec::new());
    }
    let weigh = |trial: &Trial| -> Result<Evidence> {
        let answers = cases.reference.mistaken_answers(&trial.case)?;
        Ok(Evidence {
            agrees: answers.iter().map(|it| runner.place.has(it, trial.output.answer())).collect(),
            wrong_on: (!runner.place.has(&trial.case.answer, trial.output.answer()))
                .then(|| trial.case.input.clone()),
        })
    };
    let mut evidence = vec![weigh(failures[0])?, weigh(failures[1])?];
    let suspects: Vec<usize> = (0..known.len()).filter(|&it| explains(it, &evidence)).collect();
    if suspects.is_empty() {
        return Ok(Vec::new());
    }

    let count = cases.len().min(cases.stored.len() + GENERATED_CASES);
    let (bar, deadline) =
        (terminal::progress("comparing with known mistakes", count), Instant::now() + BUDGET);
    let probe = |index| {
        bar.inc(1);
        let trial = runner.try_before(Some(deadline), cases.get(index)?.case)?;
        let answered =
            trial.filter(|it| matches!(it.verdict, Verdict::Accepted | Verdict::WrongAnswer));
        answered.as_ref().map(weigh).transpose()
    };
    let clears_all = |found: &Option<Evidence>| {
        found.as_ref().is_some_and(|found| !suspects.iter().any(|&it| found.agrees[it]))
    };
    evidence.extend(runner.until(count, probe, clears_all)?.into_iter().flatten());

    let wrong_on: HashSet<_> = evidence.iter().filter_map(|it| it.wrong_on.as_ref()).collect();
    let proven = suspects
        .iter()
        .filter(|&&it| wrong_on.len() >= LEAST_WRONG_CASES && explains(it, &evidence));
    Ok(proven.map(|&it| Hint::KnownMistake(known[it].hint.clone())).collect())
}

fn explains(mistake: usize, evidence: &[Evidence]) -> bool {
    evidence.iter().all(|it| it.agrees[mistake])
}
