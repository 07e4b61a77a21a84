//! Runs the learner's program on cases, several at a time, and says how each went.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::RwLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Instant;

use anyhow::Result;
use gridkit::cli::protocol::{Case, Parts};
use itertools::Itertools;
use serde::Serialize;

use super::program::Program;
use crate::run::{self, Ending, Limits, Run};
use crate::solver::Solver;

/// Runs that share the machine slow each other down, even in processor time. So a run may take this
/// much longer than the limit, and one that needs to is run again alone.
const CROWDING: f64 = 1.5;
/// What runtimes print when an allocation fails before our own limit is reached.
const OUT_OF_MEMORY: [&str; 5] = [
    "MemoryError",
    "std::bad_alloc",
    "heap out of memory",
    "memory allocation of",
    "allocation failed",
];

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

/// One run on one case.
pub(super) struct Trial {
    pub(super) case: Case,
    pub(super) run: Run,
    pub(super) verdict: Verdict,
}

pub(super) struct Court {
    pub(super) solver: Solver,
    pub(super) parts: Parts,
    program: Program,
    limits: Limits,
    /// A folder for each job.
    desks: Vec<PathBuf>,
    /// Every run reads this, and a run that must be alone writes it.
    machine: RwLock<()>,
}

impl Court {
    pub(super) fn new(
        solver: Solver,
        program: Program,
        limits: Limits,
        jobs: Option<u8>,
        scratch: &Path,
    ) -> Result<Self> {
        // Few enough that their memory limits fit a laptop together.
        let cores = thread::available_parallelism().map_or(1, usize::from).min(4);
        let desks =
            (0..jobs.map_or(cores, usize::from)).map(|job| scratch.join(format!("job-{job}")));
        let desks = desks.collect_vec();
        desks.iter().try_for_each(fs::create_dir)?;
        Ok(Self {
            parts: solver.parts()?,
            solver,
            program,
            limits,
            desks,
            machine: RwLock::new(()),
        })
    }

    /// Calls `work` with a folder and each index below `count`, in parallel, until a result
    /// `ends_it`. Returns the results up to that one, in order, so timing decides nothing.
    pub(super) fn until<T: Send>(
        &self,
        count: usize,
        work: impl Fn(&Path, usize) -> Result<T> + Sync,
        ends_it: impl Fn(&T) -> bool + Sync,
    ) -> Result<Vec<T>> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
        let job = |desk: &Path| {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::SeqCst));
            let results =
                indices.take_while(|&index| index < end.load(Ordering::SeqCst)).map(|index| {
                    let result = work(desk, index);
                    if result.as_ref().map_or(true, &ends_it) {
                        end.fetch_min(index + 1, Ordering::SeqCst);
                    }
                    (index, result)
                });
            results.collect_vec()
        };
        let results = thread::scope(|scope| {
            let jobs = self.desks.iter().map(|desk| scope.spawn(|| job(desk))).collect_vec();
            jobs.into_iter().flat_map(|job| job.join().expect("no panic in a job")).collect_vec()
        });
        let in_order = results.into_iter().sorted_by_key(|(index, _)| *index);
        in_order.take(end.into_inner()).map(|(_, result)| result).collect()
    }

    /// `None` if the `deadline` passes first.
    pub(super) fn try_case(
        &self,
        desk: &Path,
        case: Case,
        deadline: Option<Instant>,
    ) -> Result<Option<Trial>> {
        if deadline.is_some_and(|deadline| deadline <= Instant::now()) {
            return Ok(None);
        }
        // Solutions that were written for an editor's Run button read this file by name.
        let input = desk.join("input.txt");
        fs::write(&input, &case.input)?;
        let attempt = |seconds| {
            let left =
                deadline.map(|it| it.saturating_duration_since(Instant::now()).as_secs_f64());
            let limits = Limits { seconds, patience_seconds: left, ..self.limits };
            run::limited(&self.program.command, self.program.folder(desk), &input, limits)
        };
        let mut run = {
            let _shared = self.machine.read();
            attempt(self.limits.seconds * CROWDING)?
        };
        if run.ending == Ending::Success && run.seconds > self.limits.seconds {
            let _alone = self.machine.write();
            run = attempt(self.limits.seconds)?;
        }
        self.program.keep_only_the_answer(&mut run);
        Ok(verdict(&run, &case).map(|verdict| Trial { case, run, verdict }))
    }
}

fn verdict(run: &Run, case: &Case) -> Option<Verdict> {
    Some(match run.ending {
        Ending::Success if same_tokens(&run.stdout, &case.answer) => Verdict::Accepted,
        Ending::Success => Verdict::WrongAnswer,
        Ending::Failure(_) if OUT_OF_MEMORY.iter().any(|it| run.stderr.contains(it)) => {
            Verdict::MemoryLimit
        }
        Ending::Failure(_) => Verdict::RuntimeError,
        Ending::OutOfTime | Ending::Idle => Verdict::TimeLimit,
        Ending::OutOfMemory => Verdict::MemoryLimit,
        Ending::TooMuchOutput => Verdict::OutputLimit,
        Ending::Abandoned => return None,
    })
}

pub(super) fn same_tokens(a: &str, b: &str) -> bool {
    a.split_ascii_whitespace().eq(b.split_ascii_whitespace())
}
