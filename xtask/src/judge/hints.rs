//! Finds the known mistakes that explain all of a program's answers.

use std::collections::HashSet;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::court::{Court, Trial, Verdict, same_tokens};
use super::search::Docket;
use crate::terminal;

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
pub(super) fn matching(
    court: &Court,
    docket: &Docket,
    failures: [&Trial; 2],
) -> Result<Vec<String>> {
    let known = &court.parts.mistakes;
    if known.is_empty() || failures[0].verdict != Verdict::WrongAnswer {
        return Ok(Vec::new());
    }
    let mut evidence = vec![weigh(court, failures[0])?, weigh(court, failures[1])?];
    let suspects: Vec<usize> = (0..known.len()).filter(|&it| explains(it, &evidence)).collect();
    if suspects.is_empty() {
        return Ok(Vec::new());
    }

    let count = docket.len().min(docket.stored.len() + GENERATED_CASES);
    let (bar, deadline) =
        (terminal::progress("comparing with known mistakes", count), Instant::now() + BUDGET);
    let probe = |desk: &Path, index| {
        bar.inc(1);
        let trial = court.try_case(desk, docket.case(court, index)?.1, Some(deadline))?;
        let answered =
            trial.filter(|it| matches!(it.verdict, Verdict::Accepted | Verdict::WrongAnswer));
        answered.map(|trial| weigh(court, &trial)).transpose()
    };
    let clears_all = |found: &Option<Evidence>| {
        found.as_ref().is_some_and(|found| !suspects.iter().any(|&it| found.agrees[it]))
    };
    evidence.extend(court.until(count, probe, clears_all)?.into_iter().flatten());

    let wrong_on: HashSet<_> = evidence.iter().filter_map(|it| it.wrong_on.as_ref()).collect();
    let proven = suspects
        .iter()
        .filter(|&&it| wrong_on.len() >= LEAST_WRONG_CASES && explains(it, &evidence));
    Ok(proven.map(|&it| format!("matches a solution that {}", known[it].hint)).collect())
}

fn weigh(court: &Court, trial: &Trial) -> Result<Evidence> {
    let answers = court.solver.mistaken_answers(&trial.case)?;
    Ok(Evidence {
        agrees: answers.iter().map(|answer| same_tokens(answer, &trial.run.stdout)).collect(),
        wrong_on: (trial.verdict == Verdict::WrongAnswer).then(|| trial.case.input.clone()),
    })
}

fn explains(mistake: usize, evidence: &[Evidence]) -> bool {
    evidence.iter().all(|it| it.agrees[mistake])
}
