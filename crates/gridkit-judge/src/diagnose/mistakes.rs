//! Compares a program's answers with those of the known mistakes.

use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::Result;
use gridkit::lang::either;
use indicatif::ProgressBar;
use itertools::Itertools;

use super::hint::Hint;
use super::matching::{Compared, Evidence, mistakes_made};
use super::survey::{Answered, Survey};
use crate::search::CaseList;
use crate::terminal;
use crate::trial::{Trial, Verdict};

const GENERATED_CASES: usize = 40;
/// So many cases are run for one start of the program.
const PREPARED: usize = 64;
const BUDGET: Duration = Duration::from_secs(30);

struct Comparing<'a> {
    survey: &'a Survey<'a>,
    cases: &'a CaseList,
    failures: [Answered; 2],
    deadline: Instant,
    bar: ProgressBar,
}

/// The mistakes that give the program's answer on the `failures`, on every stored case and on some
/// generated ones, where several of those answers are wrong.
pub(crate) fn matching(
    survey: &Survey<'_>,
    cases: &CaseList,
    failures: [&Trial; 2],
) -> Result<Vec<Hint>> {
    if failures[0].verdict != Verdict::WrongAnswer {
        return Ok(Vec::new());
    }
    let bar = terminal::progress(
        either("comparing with known mistakes", "흔한 실수와 비교 중"),
        0,
    );
    let comparing = Comparing {
        survey,
        cases,
        failures: failures.map(Answered::of),
        deadline: Instant::now() + BUDGET,
        bar,
    };
    let known = &cases.parts.mistakes;
    let made = mistakes_made(known.len(), &comparing)?;
    Ok(made
        .into_iter()
        .map(|index| Hint::KnownMistake(known[index].hint.clone()))
        .collect())
}

impl Evidence for Comparing<'_> {
    fn usual_len(&self) -> usize {
        self.cases
            .len()
            .min(self.cases.stored.len() + GENERATED_CASES)
    }

    fn most_len(&self) -> usize {
        if Instant::now() < self.deadline {
            self.cases.len()
        } else {
            self.usual_len()
        }
    }

    fn compare(
        &self,
        cases: Option<Range<usize>>,
        suspects: &[Vec<usize>],
    ) -> Result<Vec<Compared>> {
        let runner = self.survey.runner;
        let mut answered = match cases {
            None => self.failures.to_vec(),
            Some(range) => {
                self.bar.set_length(self.usual_len().max(range.end) as u64);
                self.bar.set_position(range.start as u64);
                if range.start % PREPARED < range.len() {
                    let end = if range.start < self.usual_len() {
                        self.usual_len()
                    } else {
                        self.cases.len()
                    };
                    let ahead = range.start..end.min(range.start + PREPARED);
                    let cases: Vec<_> = ahead
                        .map(|at| self.cases.get(at).map(|it| it.case))
                        .try_collect()?;
                    self.survey.prepare(&cases, self.deadline)?;
                }
                let ask = |at| {
                    self.survey
                        .ask(self.cases.get(range.start + at)?.case, self.deadline)
                };
                runner
                    .until(range.len(), ask, |_| false)?
                    .into_iter()
                    .flatten()
                    .collect()
            }
        };
        answered.retain(|case| matches!(case.verdict, Verdict::Accepted | Verdict::WrongAnswer));
        let compare = |at: usize| {
            let Answered { case, answer, .. } = &answered[at];
            let mistaken = self.cases.reference.mistaken_answers(case, suspects)?;
            Ok(Compared {
                input: case.input.clone(),
                is_wrong: !runner.place.has(&case.answer, answer),
                agrees: mistaken
                    .iter()
                    .map(|mistaken| runner.place.has(mistaken, answer))
                    .collect(),
            })
        };
        runner.until(answered.len(), compare, |_| false)
    }
}
