//! Finds the known mistakes that explain all of a program's answers: one, or else two together.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use anyhow::Result;
use gridkit::lang::either;
use itertools::Itertools;

use super::Hint;
use super::survey::{Answered, Survey};
use crate::search::CaseList;
use crate::terminal;
use crate::trial::{Trial, Verdict};

/// Two wrong programs often agree on a small case by chance, and there are far more pairs to agree with.
const LEAST_WRONG_CASES: [usize; 2] = [3, 6];
const GENERATED_CASES: usize = 40;
const BATCH: usize = 8;
const BUDGET: Duration = Duration::from_secs(30);

/// The mistakes that give the program's answer on the `failures`, on every stored case and on some
/// generated ones, where several of those answers are wrong.
pub(crate) fn matching(
    survey: &Survey<'_>,
    cases: &CaseList,
    failures: [&Trial; 2],
) -> Result<Vec<Hint>> {
    let known = &cases.parts.mistakes;
    if failures[0].verdict != Verdict::WrongAnswer {
        return Ok(Vec::new());
    }
    let deadline = Instant::now() + BUDGET;
    let explaining = |size: usize| {
        let suspects = (0..known.len()).combinations(size).collect();
        explaining(
            survey,
            cases,
            suspects,
            &failures.map(Answered::of),
            deadline,
        )
    };
    let mut found = explaining(1)?.concat();
    if found.is_empty() {
        // Where several pairs do, the cases do not tell which.
        found = explaining(2)?.into_iter().exactly_one().unwrap_or_default();
    }
    Ok(found
        .into_iter()
        .map(|it| Hint::KnownMistake(known[it].hint.clone()))
        .collect())
}

/// Those of `suspects`, each a list of mistakes, that answer as the program does.
fn explaining(
    survey: &Survey<'_>,
    cases: &CaseList,
    mut suspects: Vec<Vec<usize>>,
    failures: &[Answered],
    deadline: Instant,
) -> Result<Vec<Vec<usize>>> {
    let (place, count) = (
        survey.runner.place,
        cases.len().min(cases.stored.len() + GENERATED_CASES),
    );
    let bar = terminal::progress(
        either("comparing with known mistakes", "흔한 실수와 비교 중"),
        count,
    );
    let ask = |index: usize| {
        survey
            .ask(cases.get(index)?.case, deadline)
            .inspect(|_| bar.inc(1))
    };
    let (mut batch, mut wrong_on, mut asked) = (failures.to_vec(), HashSet::new(), 0);
    // In batches, so that most suspects are cleared before the large cases come.
    loop {
        batch.retain(|it| matches!(it.verdict, Verdict::Accepted | Verdict::WrongAnswer));
        let mistaken = |at: usize| cases.reference.mistaken_answers(&batch[at].case, &suspects);
        let answers = survey.runner.until(batch.len(), mistaken, |_| false)?;
        let agrees = |at: usize| {
            batch
                .iter()
                .zip(&answers)
                .all(|(it, answers)| place.has(&answers[at], &it.answer))
        };
        suspects = suspects
            .into_iter()
            .enumerate()
            .filter(|&(at, _)| agrees(at))
            .map(|(_, it)| it)
            .collect();
        wrong_on.extend(
            batch
                .into_iter()
                .filter(|it| !place.has(&it.case.answer, &it.answer))
                .map(|it| it.case.input),
        );
        // A rare mistake needs more cases before it has been wrong often enough.
        let is_unproven = suspects
            .first()
            .is_some_and(|list| wrong_on.len() < LEAST_WRONG_CASES[list.len() - 1]);
        let wanted = if is_unproven && Instant::now() < deadline {
            cases.len()
        } else {
            count
        };
        let next = BATCH.min(wanted.saturating_sub(asked));
        if suspects.is_empty() || next == 0 {
            suspects.retain(|list| wrong_on.len() >= LEAST_WRONG_CASES[list.len() - 1]);
            return Ok(suspects);
        }
        batch = survey
            .runner
            .until(next, |at| ask(asked + at), |_| false)?
            .into_iter()
            .flatten()
            .collect();
        asked += next;
    }
}
