//! Runs the learner's program on cases, several at a time.

use std::sync::RwLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result};
use gridkit::cli::protocol::Case;
use itertools::Itertools;

use crate::program::Program;
use crate::run::{Ending, Limits};
use crate::trial::{AnswerPlace, Trial};

/// Runs that share the machine slow each other down, even in processor time. So a run may take this
/// much longer than the limit, and one that needs to is run again alone.
const CROWDING: f64 = 1.5;

pub(crate) struct CaseRunner {
    pub(crate) program: Program,
    /// Anything but `Alone` forgives other output, to see whether the answer itself is right.
    pub(crate) place: AnswerPlace,
    jobs: usize,
    /// Every run reads this, and a run that must be alone writes it.
    machine: RwLock<()>,
}

impl CaseRunner {
    pub(crate) fn new(program: Program, jobs: usize) -> Self {
        Self { program, place: AnswerPlace::Alone, jobs, machine: RwLock::new(()) }
    }

    /// Calls `work` with each index below `count`, in parallel, until a result `ends_it`. Returns
    /// the results up to that one, in order, so timing decides nothing.
    pub(crate) fn until<T: Send>(
        &self,
        count: usize,
        work: impl Fn(usize) -> Result<T> + Sync,
        ends_it: impl Fn(&T) -> bool + Sync,
    ) -> Result<Vec<T>> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
        let job = || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::SeqCst));
            let results =
                indices.take_while(|&index| index < end.load(Ordering::SeqCst)).map(|index| {
                    let result = work(index);
                    if result.as_ref().map_or(true, &ends_it) {
                        end.fetch_min(index + 1, Ordering::SeqCst);
                    }
                    (index, result)
                });
            results.collect_vec()
        };
        let results = thread::scope(|scope| {
            let jobs = (0..self.jobs).map(|_| scope.spawn(job)).collect_vec();
            jobs.into_iter().flat_map(|job| job.join().expect("no panic in a job")).collect_vec()
        });
        let in_order = results.into_iter().sorted_by_key(|(index, _)| *index);
        in_order.take(end.into_inner()).map(|(_, result)| result).collect()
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
            self.program.run(&case.input, Limits { seconds, patience_seconds: left, ..limits })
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
