//! Finds the first step at which the learner's own grids differ from ours.
//!
//! The program is run again on the failing input and on a few small ones, from which the
//! correspondence is learnt. A wrong place is worse than none, so in doubt there is no conclusion.

mod branches;
mod candidates;
mod choice;
mod conclusion;
mod evidence;
mod facings;
mod inference;
mod layout;
mod moves;
mod phases;
mod place;
mod printed;
mod recording;
mod results;
mod score;
mod search_boards;
mod track;
mod view;
mod writes;

use std::time::{Duration, Instant};

use anyhow::Result;
use gridkit::cli::replay::Holds;
use gridkit::lang::either;
use gridkit::protocol::{Case, Steps};
use itertools::Itertools;

use super::survey::Survey;
use crate::language::Variant;
use crate::program::Output;
use crate::run::{Ending, Limits, MB};
use crate::search::{CaseList, CaseRunner};
use crate::terminal;
use crate::trial::{Trial, Verdict};
use choice::best_tracks;
use inference::conclude;
use recording::{Observed, Recording};

pub(crate) use conclusion::{Conclusion, Silence};
pub(crate) use place::{Finding, Place};
pub(crate) use printed::CHECKPOINT;
pub(crate) use score::WrongScore;

const OTHER_INPUTS: usize = 10;
/// How many lines to follow on the failing input, and on each of the others.
const MOST_LINES: [usize; 2] = [400_000, 12_000];
/// How many different grids a program may print in each step.
const MOST_PRINTED_KINDS: usize = 3;

pub(crate) struct Followed {
    pub(crate) conclusion: Conclusion,
    /// Another failing input, which the conclusion is about, where the counterexample is too plain to show anything.
    pub(crate) case: Option<Case>,
}

struct Following<'a> {
    runner: &'a CaseRunner,
    deadline: Instant,
    /// The failing one first.
    inputs: Vec<Input>,
    may_change_case: bool,
}

struct Input {
    case: Case,
    steps: Steps,
    is_accepted: bool,
}

/// `None` if the problem has no grid to follow.
pub(crate) fn follow(
    survey: &Survey<'_>,
    cases: &CaseList,
    failure: &Trial,
    budget: Duration,
    may_change_case: bool,
) -> Result<Option<Followed>> {
    let (_bar, deadline) = (
        terminal::progress(either("following", "단계 비교 중"), 1),
        Instant::now() + budget,
    );
    let (runner, steps) = (survey.runner, cases.reference.steps(&failure.case)?);
    let is_ordered = steps.grids.iter().any(|grid| grid.holds != Holds::Results);
    let has_printed = is_ordered && !boards(&failure.output, &steps).is_empty();
    let traced = runner
        .program
        .traced
        .as_ref()
        .filter(|_| !steps.grids.is_empty());
    let mut found = Followed::unknown(Silence::Runtime);
    if traced.is_none() && !has_printed {
        return Ok(is_ordered.then_some(found));
    }
    let mut following = Following {
        runner,
        deadline,
        inputs: vec![Input {
            case: failure.case.clone(),
            steps,
            is_accepted: false,
        }],
        may_change_case,
    };
    let (is_built, others) = std::thread::scope(|scope| {
        let build =
            scope.spawn(|| traced.map(|it| runner.program.prepare(it, following.seconds_left())));
        let others = other_inputs(survey, cases, &failure.case, deadline);
        (build.join().expect("no panic in a build"), others)
    });
    following.inputs.extend(others?);
    if let Some(variant) = traced.filter(|_| matches!(is_built, Some(Ok(true)))) {
        found = following.by_tracing(variant)?;
    }
    if found.is_unknown() && has_printed {
        found = following.by_prints()?.unwrap_or(found);
    }
    if found.is_unknown() && following.seconds_left() == 0.0 {
        found = Followed::unknown(Silence::OutOfTime);
    }
    Ok((is_ordered || !found.is_unknown()).then_some(found))
}

impl Followed {
    fn unknown(silence: Silence) -> Self {
        Self {
            conclusion: Conclusion::Unknown(silence),
            case: None,
        }
    }

    fn is_unknown(&self) -> bool {
        matches!(self.conclusion, Conclusion::Unknown(_))
    }
}

/// Small ones, with a few steps each. As far as can be, the program gets half of them right.
fn other_inputs(
    survey: &Survey<'_>,
    cases: &CaseList,
    failing: &Case,
    deadline: Instant,
) -> Result<Vec<Input>> {
    const SEEDS: u64 = 60;
    const MOST_ASKED: usize = 3 * OTHER_INPUTS;
    let all = cases.small_generated(0..SEEDS)?;
    let others = all
        .into_iter()
        .chain(cases.stored.iter().map(|it| it.case.clone()));
    let others =
        others.filter(|it| it.input != failing.input && it.side >= Some(3) && it.steps >= Some(3));
    let small = others
        .sorted_by_key(|it| (it.steps.max(Some(16)), it.input.len().max(400)))
        .take(MOST_ASKED)
        .collect_vec();

    survey.prepare(&small, deadline)?;
    let ask = |at: usize| survey.ask(small[at].clone(), deadline);
    let answered = survey
        .runner
        .until(small.len(), ask, Option::is_none)?
        .into_iter()
        .flatten();
    let (accepted, rejected): (Vec<_>, Vec<_>) =
        answered.partition(|it| it.verdict == Verdict::Accepted);
    let rejected = rejected
        .into_iter()
        .filter(|it| matches!(it.verdict, Verdict::WrongAnswer | Verdict::RuntimeError));
    let chosen = accepted
        .into_iter()
        .interleave(rejected)
        .take(OTHER_INPUTS)
        .collect_vec();
    let input = |at: usize| {
        Ok(Input {
            case: chosen[at].case.clone(),
            steps: cases.reference.steps(&chosen[at].case)?,
            is_accepted: chosen[at].verdict == Verdict::Accepted,
        })
    };
    survey.runner.until(chosen.len(), input, |_| false)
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
        let observed = self.inputs.iter().zip(outputs).map(
            |(
                Input {
                    steps, is_accepted, ..
                },
                output,
            )| {
                let mut recording = record(output, steps);
                // A crash leaves the grids half-way through a step.
                recording.is_whole &= output.run.ending == Ending::Success;
                recording.answer = output
                    .answer()
                    .split_whitespace()
                    .flat_map(str::parse)
                    .collect();
                Observed {
                    steps,
                    recording,
                    is_accepted: *is_accepted,
                }
            },
        );
        observed.collect()
    }

    fn by_tracing(&self, variant: &Variant) -> Result<Followed> {
        let run = |at: usize, limits| {
            let Input {
                case,
                steps: Steps { height, width, .. },
                ..
            } = &self.inputs[at];
            let request = format!("{height} {width} {}", MOST_LINES[at.min(1)]);
            self.runner
                .program
                .run_variant(variant, &case.input, &request, limits)
        };
        let Some(outputs) = self.outputs(run)? else {
            return Ok(Followed::unknown(Silence::OutOfTime));
        };
        // It went otherwise than without the tracer.
        let is_mended = |at: usize| {
            self.runner
                .place
                .has(&self.inputs[at].case.answer, outputs[at].answer())
        };
        if is_mended(0) {
            return Ok(Followed::unknown(Silence::Runtime));
        }
        let all = self.observed(&outputs, |output, _| {
            Recording::of_trace(output.trace.as_deref().unwrap_or_default())
        });
        // A search whose moves are compared has no steps to keep up with.
        let tracks = match all[0].steps.moves[..] {
            [] => best_tracks(&all),
            _ => Vec::new(),
        };
        let conclusion = conclude(&tracks, &all);
        // Shrinking may have left so plain an input that the grid is never written.
        let is_plain =
            matches!(conclusion, Conclusion::Unknown(Silence::Unsure)) && self.may_change_case;
        let others =
            (1..all.len()).filter(|&at| is_plain && !all[at].is_accepted && !is_mended(at));
        for at in others.sorted_by_key(|&at| self.inputs[at].case.input.len()) {
            let mut reordered = all.clone();
            reordered.swap(0, at);
            if let conclusion @ Conclusion::Wrong(_) = conclude(&tracks, &reordered) {
                return Ok(Followed {
                    conclusion,
                    case: Some(self.inputs[at].case.clone()),
                });
            }
        }
        Ok(Followed {
            conclusion,
            case: None,
        })
    }

    fn by_prints(&self) -> Result<Option<Followed>> {
        let Some(outputs) = self
            .outputs(|at, limits| self.runner.program.run(&self.inputs[at].case.input, limits))?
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
                conclude(&tracks, &all),
            )
        });
        let best = readings.min_by_key(|(matches, _)| std::cmp::Reverse(*matches));
        Ok(best.map(|(_, conclusion)| Followed {
            conclusion,
            case: None,
        }))
    }
}

#[cfg(test)]
mod tests;
