//! How one text does on the cases as it is, which is what each edit of it is held against.

use std::time::Duration;

use anyhow::Result;
use gridkit::protocol::Case;
use itertools::Itertools;

use super::spectrum::Spectrum;
use super::workshop::Workshop;
use crate::case_size::work;
use crate::experiment::{Effort, Outcome, Ran, Run};

/// For the run of an unedited text, which may never end.
const MOST_EFFORT: Effort = Effort {
    seconds: 1.0,
    steps: 100_000_000,
};
/// The cases that do not get their turn in this time are left to the verification.
const TIME_FOR_ALL: Duration = Duration::from_millis(700);
const TIME_FOR_LINES: Duration = Duration::from_millis(400);
const MOST_WITH_LINES: usize = 60;

#[derive(Default)]
pub(super) struct Baseline {
    /// The cases that were run, the quickest first.
    pub(super) known: Vec<Known>,
}

pub(super) struct Known {
    pub(super) case: Case,
    pub(super) outcome: Outcome,
    pub(super) effort: Effort,
    /// What an edited version may take on it.
    pub(super) limit: Effort,
    /// Those that ran, if they were noted.
    pub(super) lines: Vec<usize>,
}

impl Known {
    /// A failing case of which nothing more is known.
    pub(super) fn unrun(case: &Case) -> Self {
        Self {
            case: case.clone(),
            outcome: Outcome::Failed,
            effort: Effort::default(),
            limit: MOST_EFFORT,
            lines: Vec::new(),
        }
    }

    /// About what a run takes. Steps are exact, where a time is mostly that of a runtime that is warming up.
    pub(super) fn seconds(&self) -> f64 {
        match self.effort.steps {
            0 => self.effort.seconds + 0.001,
            steps => 0.002 + self.effort.seconds.min(steps as f64 * 2e-7),
        }
    }

    pub(super) fn fails(&self) -> bool {
        self.outcome != Outcome::Right
    }

    pub(super) fn run(&self, edit: Option<usize>) -> Run<'_> {
        Run {
            edit,
            case: &self.case,
            limit: self.limit,
            notes_lines: false,
        }
    }
}

impl Baseline {
    /// Runs those of the `cases` that there is time for, in order.
    pub(super) fn add<W: Workshop>(
        &mut self,
        workshop: &W,
        build: &W::Build,
        cases: &[Case],
    ) -> Result<()> {
        let results = shared_out(
            workshop,
            build,
            &cases.iter().collect_vec(),
            false,
            TIME_FOR_ALL,
        )?;
        for (case, ran) in cases.iter().zip(results) {
            self.known.extend(ran.map(
                |Ran {
                     outcome,
                     effort,
                     lines,
                     ..
                 }| Known {
                    case: case.clone(),
                    outcome,
                    effort,
                    limit: effort,
                    lines,
                },
            ));
        }
        for at in 0..self.known.len() {
            self.known[at].limit = self.limit_for(&self.known[at], workshop.compiles());
        }
        self.known
            .sort_by(|a, b| a.seconds().total_cmp(&b.seconds()));
        Ok(())
    }

    /// Where that slows a run down, and so was not done at once.
    pub(super) fn note_lines<W: Workshop>(&mut self, workshop: &W, build: &W::Build) -> Result<()> {
        let (failing, passing): (Vec<_>, Vec<_>) =
            (0..self.known.len()).partition(|&at| self.known[at].fails());
        // Each job starts with a failing case.
        let order = failing
            .chunks(workshop.jobs())
            .interleave(passing.chunks(2 * workshop.jobs()))
            .flatten()
            .copied();
        let order = order
            .filter(|&at| self.known[at].lines.is_empty())
            .take(MOST_WITH_LINES)
            .collect_vec();
        let cases = order.iter().map(|&at| &self.known[at].case).collect_vec();
        let results = shared_out(workshop, build, &cases, true, TIME_FOR_LINES)?;
        for (at, ran) in order.into_iter().zip(results) {
            // A run that the noting has made too slow has not shown all its lines.
            let is_whole = |ran: &Ran| ran.outcome == self.known[at].outcome;
            self.known[at].lines = ran.filter(is_whole).map(|it| it.lines).unwrap_or_default();
        }
        Ok(())
    }

    /// A run that crashed or never ended says nothing of what a right one takes, but those on smaller cases do.
    fn limit_for(&self, own: &Known, counts_steps: bool) -> Effort {
        let ended = self.known.iter().filter(|it| it.outcome != Outcome::Failed);
        let peers = ended
            .filter(|it| work(&it.case) <= work(&own.case).max(100))
            .map(|it| it.effort);
        let has_ended =
            own.effort.seconds < MOST_EFFORT.seconds && own.effort.steps < MOST_EFFORT.steps;
        let own_effort = if has_ended {
            own.effort
        } else {
            Effort::default()
        };
        let usual = match own.outcome {
            Outcome::Failed => peers
                .chain([
                    own_effort,
                    Effort {
                        seconds: 0.01,
                        steps: 10_000,
                    },
                ])
                .reduce(Effort::max)
                .unwrap_or_default(),
            _ => own.effort,
        };
        Effort {
            seconds: 4.0 * usual.seconds + if counts_steps { 0.15 } else { 0.008 },
            steps: 5 * usual.steps + 20_000,
        }
    }

    pub(super) fn spectrum(&self) -> Spectrum {
        let mut spectrum = Spectrum::default();
        self.known
            .iter()
            .for_each(|it| spectrum.add(it.fails(), &it.lines));
        spectrum.lines.retain(|_, [failed, _]| *failed > 0);
        spectrum
    }

    pub(super) fn failing(&self) -> impl Iterator<Item = &Known> + Clone {
        self.known.iter().filter(|it| it.fails())
    }

    pub(super) fn passing(&self) -> impl Iterator<Item = &Known> + Clone {
        self.known.iter().filter(|it| !it.fails())
    }
}

/// The jobs take the `cases` in turns.
fn shared_out<W: Workshop>(
    workshop: &W,
    build: &W::Build,
    cases: &[&Case],
    notes_lines: bool,
    within: Duration,
) -> Result<Vec<Option<Ran>>> {
    let jobs = workshop.jobs().min(cases.len());
    let limit = Effort {
        seconds: MOST_EFFORT.seconds * if notes_lines { 2.0 } else { 1.0 },
        ..MOST_EFFORT
    };
    let share = |job: usize| {
        // A runtime's first run is far slower than the others, so it does not count.
        let warming = (!notes_lines).then(|| &cases[job]);
        let own = warming
            .into_iter()
            .chain(cases.iter().skip(job).step_by(jobs));
        let runs = own.map(|&case| Run {
            edit: None,
            case,
            limit,
            notes_lines,
        });
        let mut results = workshop.run(build, &runs.collect_vec(), within)?;
        let cold = warming.and_then(|_| results.remove(0));
        // Where one run takes all the time, that one has to do.
        results[0] = results[0].take().or(cold);
        Ok(results)
    };
    let mut shares = workshop.in_parallel(jobs, share)?;
    Ok((0..cases.len())
        .map(|at| shares[at % jobs][at / jobs].take())
        .collect())
}
