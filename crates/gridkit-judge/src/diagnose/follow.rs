//! Finds the first step at which the learner's own grids differ from ours.
//!
//! The program is run again on the failing input and on a few small ones, from which the
//! correspondence is learnt. A wrong place is worse than none, so in doubt there is no conclusion.

mod candidates;
mod choice;
mod conclusion;
mod printed;
mod recording;
mod results;
mod track;
mod view;

use std::time::{Duration, Instant};

use anyhow::Result;
use gridkit::cli::replay::Holds;
use gridkit::lang::either;
use gridkit::protocol::{Case, Steps};
use itertools::Itertools;

use crate::language::Variant;
use crate::program::Output;
use crate::run::{Ending, Limits, MB};
use crate::search::{CaseList, CaseRunner};
use crate::terminal;
use crate::trial::Trial;
use choice::best_tracks;
pub(crate) use conclusion::{Conclusion, Place};
use recording::{Observed, Recording};

const OTHER_INPUTS: usize = 9;
/// How many lines to follow on the failing input, and on each of the others.
const MOST_LINES: [usize; 2] = [400_000, 6_000];
/// How many different grids a program may print in each step.
const MOST_PRINTED_KINDS: usize = 3;

struct Following<'a> {
    runner: &'a CaseRunner,
    deadline: Instant,
    /// The failing one first.
    inputs: Vec<(Case, Steps)>,
}

pub(crate) fn follow(
    runner: &CaseRunner,
    cases: &CaseList,
    failure: &Trial,
    budget: Duration,
) -> Result<Option<Conclusion>> {
    let (_bar, deadline) = (
        terminal::progress(either("following", "단계 비교 중"), 1),
        Instant::now() + budget,
    );
    let steps = cases.reference.steps(&failure.case)?;
    let has_printed = !boards(&failure.output, &steps).is_empty();
    let is_ordered = steps.grids.iter().any(|grid| grid.holds != Holds::Results);
    let nothing = (is_ordered && !has_printed).then_some(Conclusion::NothingToFollow);
    let traced = runner
        .program
        .traced
        .as_ref()
        .filter(|_| !steps.grids.is_empty());
    if traced.is_none() && !(has_printed && is_ordered) {
        return Ok(nothing);
    }

    let mut following = Following {
        runner,
        deadline,
        inputs: vec![(failure.case.clone(), steps)],
    };
    following
        .inputs
        .extend(other_inputs(runner, cases, &failure.case)?);
    let mut found = traced
        .map(|variant| following.by_tracing(variant))
        .transpose()?
        .flatten();
    if found.is_none() && has_printed {
        found = following.by_prints()?;
    }
    Ok(found.or(nothing))
}

/// Small ones, with a few steps each.
fn other_inputs(
    runner: &CaseRunner,
    cases: &CaseList,
    failing: &Case,
) -> Result<Vec<(Case, Steps)>> {
    const SEEDS: usize = 5 * OTHER_INPUTS;
    let recipes = (0..SEEDS as u64)
        .filter_map(|seed| cases.small_recipe(seed))
        .collect_vec();
    let all = if recipes.is_empty() {
        Vec::new()
    } else {
        cases.reference.generated_cases(&recipes)?
    };
    let others = all
        .into_iter()
        .chain(cases.stored.iter().map(|it| it.case.clone()));
    let others =
        others.filter(|it| it.input != failing.input && it.side >= Some(3) && it.steps >= Some(3));
    let chosen = others
        .sorted_by_key(|it| (it.steps.max(Some(16)), it.input.len().max(400)))
        .take(OTHER_INPUTS)
        .collect_vec();
    runner.until(
        chosen.len(),
        |at| Ok((chosen[at].clone(), cases.reference.steps(&chosen[at])?)),
        |_| false,
    )
}

fn boards(output: &Output, steps: &Steps) -> Vec<recording::Rows> {
    let streams = [&output.run.stdout, &output.run.stderr]
        .map(|it| printed::boards(it, steps.height, steps.width));
    streams.into_iter().max_by_key(Vec::len).unwrap_or_default()
}

impl Following<'_> {
    fn seconds_left(&self) -> f64 {
        self.deadline
            .saturating_duration_since(Instant::now())
            .as_secs_f64()
    }

    /// The output on each input. `None` if the time runs out.
    fn outputs(
        &self,
        run: impl Fn(usize, Limits) -> Result<Output> + Sync,
    ) -> Result<Option<Vec<Output>>> {
        let run_one = |at| {
            let left = self.seconds_left();
            // Tracing takes time, and that is no fault of the program.
            let seconds = if at == 0 { left } else { left / 4.0 };
            let limits = Limits {
                seconds,
                patience_seconds: Some(left),
                stderr_ends: 4 * MB as usize,
                ..self.runner.program.limits
            };
            (left > 0.0).then(|| run(at, limits)).transpose()
        };
        Ok(self
            .runner
            .until(self.inputs.len(), run_one, Option::is_none)?
            .into_iter()
            .collect())
    }

    fn observed(
        &self,
        outputs: &[Output],
        record: impl Fn(&Output, &Steps) -> Recording,
    ) -> Vec<Observed<'_>> {
        let observed = self
            .inputs
            .iter()
            .zip(outputs)
            .map(|((case, steps), output)| {
                let mut recording = record(output, steps);
                // A crash leaves the grids half-way through a step.
                recording.is_whole &= output.run.ending == Ending::Success;
                Observed {
                    steps,
                    recording,
                    is_accepted: self.runner.place.has(&case.answer, output.answer()),
                }
            });
        observed.collect()
    }

    fn by_tracing(&self, variant: &Variant) -> Result<Option<Conclusion>> {
        let program = &self.runner.program;
        if !program.prepare(variant, self.seconds_left())? {
            return Ok(None);
        }
        let run = |at: usize, limits| {
            let (case, Steps { height, width, .. }) = &self.inputs[at];
            program.run_variant(
                variant,
                &case.input,
                &format!("{height} {width} {}", MOST_LINES[at.min(1)]),
                limits,
            )
        };
        let Some(outputs) = self.outputs(run)? else {
            return Ok(None);
        };
        let all = self.observed(&outputs, |output, _| {
            Recording::of_trace(output.trace.as_deref().unwrap_or_default())
        });
        // It went otherwise than without the tracer.
        if all[0].is_accepted {
            return Ok(None);
        }
        let by_results = results::first_wrong(&all).map(|(variable, comparison)| {
            Conclusion::Wrong(Place {
                variable: conclusion::name(variable),
                line: None,
                comparison,
            })
        });
        let tracks = best_tracks(&all);
        // The main grid may be kept as a list of places. Any other that is not found may be the one
        // that goes wrong first, unless one of them is wrong at once.
        let (lesser, found) = (
            all[0].steps.grids.len() - 1,
            tracks.iter().filter(|it| it.view.grid > 0).count(),
        );
        let is_early = |it: &Conclusion| match it {
            Conclusion::Wrong(place) => place.comparison.step <= 1,
            _ => matches!(it, Conclusion::StopsEarly { step: 0, .. }),
        };
        let is_safe = |it: &Conclusion| found == lesser || found > 0 && is_early(it);
        Ok(by_results.or_else(|| conclusion::draw(&tracks, &all).filter(is_safe)))
    }

    fn by_prints(&self) -> Result<Option<Conclusion>> {
        let Some(outputs) =
            self.outputs(|at, limits| self.runner.program.run(&self.inputs[at].0.input, limits))?
        else {
            return Ok(None);
        };
        let readings = (1..=MOST_PRINTED_KINDS).map(|kinds| {
            let all = self.observed(&outputs, |output, steps| {
                Recording::of_boards(&boards(output, steps), kinds)
            });
            let tracks = best_tracks(&all);
            (
                tracks.iter().map(|it| it.score.matches).sum::<usize>(),
                conclusion::draw(&tracks, &all),
            )
        });
        Ok(readings
            .min_by_key(|(matches, _)| std::cmp::Reverse(*matches))
            .and_then(|(_, found)| found))
    }
}
