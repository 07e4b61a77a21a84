//! Runs the learner's program on cases, several at a time.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{OnceLock, RwLock};
use std::time::Instant;

use anyhow::{Context, Result};
use gridkit::protocol::Case;

use super::parallel;
use super::screen::{self, Aside, Screened};
use crate::language::Variant;
use crate::program::Program;
use crate::run::{Ending, Limits};
use crate::trial::{AnswerPlace, Trial, Verdict};

/// Runs that share the machine slow each other down, even in processor time. So a run may take this
/// much longer than the limit, and one that needs to is run again alone.
const CROWDING: f64 = 1.5;

/// Our extremes take programs that the original judge passes up to about a guessed limit, and those that it
/// rejects far beyond. So there they get this many limits.
const LIMITS_FOR_AN_EXTREME: f64 = 3.0;

/// After so many, the program is one that batches do not suit.
const MOST_FALSE_ALARMS: usize = 3;

pub(crate) struct CaseRunner {
    pub(crate) program: Program,
    /// Anything but `Alone` forgives other output, to see whether the answer itself is right.
    pub(crate) place: AnswerPlace,
    /// The time limit is neither the original judge's nor the learner's.
    pub(crate) has_guessed_limit: bool,
    jobs: usize,
    /// Its batch driver, once that is built.
    driver: OnceLock<Option<Variant>>,
    /// How often a batch has stopped at a case that then passed.
    false_alarms: AtomicUsize,
    /// Every run reads this, and a run that must be alone writes it.
    machine: RwLock<()>,
}

impl CaseRunner {
    pub(crate) fn new(program: Program, jobs: usize) -> Self {
        Self {
            program,
            place: AnswerPlace::Alone,
            has_guessed_limit: false,
            jobs,
            driver: OnceLock::new(),
            false_alarms: AtomicUsize::new(0),
            machine: RwLock::new(()),
        }
    }

    /// Under the same conditions.
    pub(crate) fn for_another(&self, program: Program) -> Self {
        Self {
            has_guessed_limit: self.has_guessed_limit,
            ..Self::new(program, self.jobs)
        }
    }

    pub(crate) fn jobs(&self) -> usize {
        self.jobs
    }

    /// See [`parallel::until`].
    pub(crate) fn until<T: Send>(
        &self,
        count: usize,
        work: impl Fn(usize) -> Result<T> + Sync,
        ends_it: impl Fn(&T) -> bool + Sync,
    ) -> Result<Vec<T>> {
        parallel::until(self.jobs, count, work, ends_it)
    }

    /// Whether [`screen`](Self::screen) would pass any of so many cases.
    pub(crate) fn can_screen(&self, count: usize) -> bool {
        self.program.batched.is_some()
            && count >= screen::LEAST_CASES
            && self.place == AnswerPlace::Alone
            && !self.program.gets_input_file
            && self.program.refused_files.is_empty()
            && self.false_alarms.load(Ordering::SeqCst) < MOST_FALSE_ALARMS
    }

    /// See [`screen::screen`]. Where it cannot be used, all cases are open.
    pub(crate) fn screen(&self, cases: &[&Case], aside: Aside<'_>) -> Result<Vec<Screened>> {
        let build = || {
            let variant = self.program.batched.clone()?;
            self.program
                .prepare_driver(&variant)
                .ok()?
                .then_some(variant)
        };
        match self
            .can_screen(cases.len())
            .then(|| self.driver.get_or_init(build))
        {
            Some(Some(driver)) => screen::screen(&self.program, self.jobs, driver, cases, aside),
            _ => Ok(vec![Screened::Open; cases.len()]),
        }
    }

    pub(super) fn stop_screening(&self) {
        self.false_alarms.store(MOST_FALSE_ALARMS, Ordering::SeqCst);
    }

    pub(crate) fn note_false_alarm(&self) {
        self.false_alarms.fetch_add(1, Ordering::SeqCst);
    }

    /// For a case that is likely to run out of time, and so should do that only once.
    pub(crate) fn try_alone(&self, case: Case) -> Result<Trial> {
        let _alone = self.machine.write();
        self.try_within(self.program.limits.seconds, case)
    }

    /// A longer run, if the limit is a guess and that passes. Otherwise, the run that was too `late`.
    pub(super) fn with_time_for_an_extreme(&self, late: Trial) -> Result<Trial> {
        if !self.has_guessed_limit {
            return Ok(late);
        }
        let seconds = LIMITS_FOR_AN_EXTREME * self.program.limits.seconds;
        let _alone = self.machine.write();
        let longer = self.try_within(seconds, late.case.clone())?;
        Ok(if longer.verdict == Verdict::Accepted {
            longer
        } else {
            late
        })
    }

    /// With another time limit.
    pub(crate) fn try_within(&self, seconds: f64, case: Case) -> Result<Trial> {
        let output = self.program.run(
            &case.input,
            Limits {
                seconds,
                ..self.program.limits
            },
        )?;
        Trial::of(case, output, &self.program, self.place).context("interrupted")
    }

    pub(crate) fn try_case(&self, case: Case) -> Result<Trial> {
        self.try_before(None, case)?.context("interrupted")
    }

    /// `None` if the `deadline` passes first.
    pub(crate) fn try_before(
        &self,
        deadline: Option<Instant>,
        case: Case,
    ) -> Result<Option<Trial>> {
        if deadline.is_some_and(|deadline| deadline <= Instant::now()) {
            return Ok(None);
        }
        let limits = self.program.limits;
        let attempt = |seconds| {
            let left =
                deadline.map(|it| it.saturating_duration_since(Instant::now()).as_secs_f64());
            self.program.run(
                &case.input,
                Limits {
                    seconds,
                    patience_seconds: left,
                    ..limits
                },
            )
        };
        let mut output = {
            let _shared = self.machine.read();
            attempt(limits.seconds * CROWDING)?
        };
        if output.run.seconds > limits.seconds && output.run.ending != Ending::OutOfTime {
            let _alone = self.machine.write();
            output = attempt(limits.seconds)?;
        }
        Ok(Trial::of(case, output, &self.program, self.place))
    }
}
