//! What the program answers on cases beyond the one that it first failed on.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Instant;

use anyhow::Result;
use gridkit::protocol::Case;
use itertools::Itertools;

use crate::experiment::{Effort, Outcome, Ran, Run, Subject};
use crate::search::CaseRunner;
use crate::trial::{Trial, Verdict, same_tokens};

/// For fewer cases, starting a driver saves nothing.
const LEAST_PREPARED: usize = 12;
/// Bytes at each end of an output, since an answer stands at one or the other.
const KEPT: usize = 4096;

/// Runs no case twice.
pub(crate) struct Survey<'a> {
    pub(super) runner: &'a CaseRunner,
    /// Where its driver for edits can stand in for ordinary runs.
    subject: Option<&'a Subject<'a>>,
    failure: &'a Trial,
    known: Mutex<HashMap<String, Answered>>,
}

#[derive(Clone)]
pub(super) struct Answered {
    pub(super) case: Case,
    pub(super) verdict: Verdict,
    pub(super) answer: String,
}

impl<'a> Survey<'a> {
    pub(crate) fn new(
        runner: &'a CaseRunner,
        subject: Option<&'a Subject<'a>>,
        failure: &'a Trial,
    ) -> Self {
        // A compiled program starts at once, and what it leaves undefined differs from build to build.
        let subject = subject.filter(|_| runner.program.sanitized.is_none());
        Self {
            runner,
            subject,
            failure,
            known: Mutex::default(),
        }
    }

    /// Runs the `cases` for one start of the program, where that can be done, so that asking for them is quick.
    pub(super) fn prepare(&self, cases: &[Case], deadline: Instant) -> Result<()> {
        let known = || self.known.lock().expect("no panic while locked");
        let new = cases
            .iter()
            .filter(|it| !known().contains_key(&it.input))
            .collect_vec();
        let build = self
            .subject
            .filter(|_| new.len() >= LEAST_PREPARED)
            .map(|it| it.build(&it.syntax, &[], deadline));
        let Some(build) = build.transpose()?.flatten() else {
            return Ok(());
        };
        let (program, jobs) = (&self.runner.program, self.runner.jobs());
        let limit = Effort {
            seconds: program.limits.seconds,
            steps: i64::MAX as u64,
        };
        let share = |job| {
            let own = [&self.failure.case]
                .into_iter()
                .chain(new.iter().copied().skip(job).step_by(jobs));
            let runs = own
                .map(|case| Run {
                    edit: None,
                    case,
                    limit,
                    notes_lines: false,
                })
                .collect_vec();
            let results = build.run(program, &runs, deadline)?;
            // It is believed only if it fails as the ordinary run did.
            if results[0]
                .as_ref()
                .is_some_and(|it| self.is_the_failure(it))
            {
                for (run, ran) in runs.iter().zip(results) {
                    known().extend(
                        ran.and_then(|it| Answered::of_quick(run.case, it))
                            .map(|it| (it.case.input.clone(), it)),
                    );
                }
            }
            Ok(())
        };
        self.runner.until(jobs, share, |()| false).map(drop)
    }

    fn is_the_failure(&self, ran: &Ran) -> bool {
        match self.failure.verdict {
            Verdict::WrongAnswer => {
                ran.outcome != Outcome::Failed
                    && same_tokens(&ran.answer, self.failure.output.answer())
            }
            _ => ran.outcome == Outcome::Failed,
        }
    }

    /// `None` if the `deadline` passes first.
    pub(super) fn ask(&self, case: Case, deadline: Instant) -> Result<Option<Answered>> {
        let known = || self.known.lock().expect("no panic while locked");
        if let Some(answered) = known().get(&case.input) {
            return Ok(Some(answered.clone()));
        }
        let answered = self
            .runner
            .try_before(Some(deadline), case)?
            .as_ref()
            .map(Answered::of);
        Ok(answered.inspect(|it| drop(known().insert(it.case.input.clone(), it.clone()))))
    }
}

impl Answered {
    /// Only an ordinary run tells why a run failed, and keeps all of a long output.
    fn of_quick(
        case: &Case,
        Ran {
            outcome, answer, ..
        }: Ran,
    ) -> Option<Self> {
        let verdict = match outcome {
            Outcome::Right => Verdict::Accepted,
            Outcome::Wrong => Verdict::WrongAnswer,
            Outcome::WithOtherOutput | Outcome::Failed => return None,
        };
        (answer.len() < KEPT).then(|| Self {
            case: case.clone(),
            verdict,
            answer,
        })
    }

    pub(super) fn of(
        Trial {
            case,
            output,
            verdict,
        }: &Trial,
    ) -> Self {
        let whole = output.answer();
        let (start, end) = (
            whole.floor_char_boundary(KEPT),
            whole.floor_char_boundary(whole.len().saturating_sub(KEPT)),
        );
        let answer = if start < end {
            format!("{} {}", &whole[..start], &whole[end..])
        } else {
            whole.into()
        };
        Self {
            case: case.clone(),
            verdict: *verdict,
            answer,
        }
    }
}
