//! Judges a mended file as any other, and then on seeds that nothing has seen.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use gridkit::protocol::Case;

use super::workshop::Verified;
use crate::experiment::Subject;
use crate::form::Form;
use crate::language::Source;
use crate::program::{self, Conditions, SourceFile, Submission};
use crate::search::{self, CaseList, CaseRunner};
use crate::shrink;
use crate::trial::{Trial, Verdict};

/// So many at a time, for as long as that is quick.
const FRESH_CASES: usize = 300;
const MOST_FRESH_ROUNDS: usize = 4;
const TIME_FOR_FRESH_ROUNDS: Duration = Duration::from_secs(3);
/// Far from any seed that a learner gives.
const FIRST_FRESH_SEED: u64 = 1 << 40;
/// For a case that a partly mended file fails, on which its own edits are then tried.
const TIME_TO_SHRINK: Duration = Duration::from_millis(1500);

pub(super) struct Verifier<'a> {
    /// Of the learner's own file.
    runner: &'a CaseRunner,
    subject: &'a Subject<'a>,
    cases: &'a CaseList,
    /// A case that fails joins the search, so no seed is fresh twice.
    next_seed: AtomicU64,
}

impl<'a> Verifier<'a> {
    pub(super) fn new(
        runner: &'a CaseRunner,
        subject: &'a Subject<'a>,
        cases: &'a CaseList,
    ) -> Self {
        let next_seed = AtomicU64::new(cases.first_seed().wrapping_add(FIRST_FRESH_SEED));
        Self {
            runner,
            subject,
            cases,
            next_seed,
        }
    }

    /// Of the very `bytes` that would be saved.
    pub(super) fn verify(&self, bytes: &[u8], first: &[&Case]) -> Result<Verified> {
        let Some(mut runner) = self.build(bytes)? else {
            return Ok(Verified::Unfit);
        };
        let fails = |trial: &Trial| trial.verdict != Verdict::Accepted;
        let trials = runner.until(first.len(), |at| runner.try_case(first[at].clone()), fails)?;
        if let Some(failure) = trials.into_iter().find(fails) {
            return Ok(outcome_of(failure));
        }
        let (started, mut passed) = (Instant::now(), 0);
        let has_time = |round: &usize| *round <= 1 || started.elapsed() < TIME_FOR_FRESH_ROUNDS;
        for round in (0..=MOST_FRESH_ROUNDS).take_while(has_time) {
            let fresh_seed = || {
                self.next_seed
                    .fetch_add(FRESH_CASES as u64, Ordering::SeqCst)
            };
            let fresh = (round > 0).then(|| self.cases.fresh(fresh_seed(), FRESH_CASES));
            let cases = fresh.as_ref().unwrap_or(self.cases);
            let findings = search::search(&mut runner, cases, |_, _| ())?;
            let (_, last) = findings.last;
            if !fails(&last) {
                passed += findings.tried.len();
            } else if matches!(last.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
                && cases.parts.shrinker
            {
                let shrunk = shrink::shrink(&runner, self.cases, &last, TIME_TO_SHRINK)?;
                return Ok(outcome_of(shrunk.trial.unwrap_or(last)));
            } else {
                return Ok(outcome_of(last));
            }
        }
        if runner.program.form.is_exam() {
            // With T = 1, an edit can pass by taking T or the case's number for a 1.
            runner.program.form = Form::ExamSequence;
            if search::sequences::search(&runner, self.cases)?.fails() {
                return Ok(Verified::Unfit);
            }
        }
        Ok(Verified::Passes { cases: passed })
    }

    fn build(&self, bytes: &[u8]) -> Result<Option<CaseRunner>> {
        let (own, language) = (&self.runner.program, self.subject.file.language);
        let source = Source::new(
            self.subject.file.source.path.clone(),
            bytes,
            language.grammar,
        );
        if !(language.conduct.risks)(&source).is_empty() {
            return Ok(None);
        }
        let conditions = Conditions {
            site: own.site,
            function: self.subject.function,
            uses_cache: false,
        };
        let file = Submission::File(SourceFile {
            source,
            ..self.subject.file.clone()
        });
        Ok(program::build(&file, conditions, own.limits)?
            .ok()
            .map(|mut program| {
                (program.gets_input_file, program.refused_files) =
                    (own.gets_input_file, own.refused_files.clone());
                self.runner.for_another(program)
            }))
    }
}

fn outcome_of(failure: Trial) -> Verified {
    match failure.verdict {
        Verdict::WrongAnswer | Verdict::RuntimeError => Verified::FailsOn(failure.case),
        _ => Verified::Unfit,
    }
}
