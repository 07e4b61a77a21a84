//! What a solver's `internal` subcommands print for the judge and the benchmarks. Both sides are
//! built from one checkout, so none of this is a stable interface.

use std::fmt;
use std::hint::black_box;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::Measure;
use super::replay::Holds;

/// The parts that a problem has.
#[derive(Debug, Serialize, Deserialize)]
pub struct Parts {
    pub direct: bool,
    pub generator: bool,
    /// What is generated whatever the seed: the largest size, a spread below it, and the extremes.
    pub always_judged: Vec<Recipe>,
    pub shrinker: bool,
    pub replay: bool,
    pub mistakes: Vec<KnownMistake>,
    pub mistake_pairs: bool,
    pub workloads: Vec<(String, Vec<Measure>)>,
}

/// The arguments of `gen`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recipe {
    pub seed: u64,
    pub size: Option<usize>,
    pub kind: Option<String>,
}

impl Recipe {
    pub fn of_seed(seed: u64) -> Self {
        Self { seed, size: None, kind: None }
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "gen --seed {}", self.seed)?;
        self.size.iter().try_for_each(|size| write!(f, " --size {size}"))?;
        self.kind.iter().try_for_each(|kind| write!(f, " --kind {kind}"))
    }
}

/// A known mistake.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KnownMistake {
    pub name: String,
    pub hint: String,
}

/// An input in the judge's layout, with its answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Case {
    pub input: String,
    pub answer: String,
    pub side: Option<usize>,
    /// The number of its replay's last step.
    pub steps: Option<usize>,
}

impl Case {
    /// Whether even a slow solution is done with it at once.
    pub fn is_tiny(&self) -> bool {
        // A tiny grid can still hold a million things, if they multiply in each of many steps.
        let multiplies = self.answer.trim().len() > 4 && self.steps > Some(SHORT_REPLAY);
        self.side.is_some_and(|side| side <= 5) && !multiplies
    }

    /// Roughly what a plain simulation has to do: visit every cell in every step.
    pub fn work(&self) -> usize {
        self.side.map_or(self.input.len(), |side| side * side) * self.steps.unwrap_or(1).max(1)
    }
}

/// A replay of up to this many steps is short enough to follow, so that other things count more.
pub const SHORT_REPLAY: usize = 8;

/// What a text turns out to be. That the two solutions disagree is none of these, but an error.
#[derive(Debug, Serialize, Deserialize)]
pub enum Reading {
    /// Within the judge's constraints, with the answer on which both solutions agree.
    Legal(Case),
    /// With the constraint that it breaks. The direct solution could take hours, and is not asked.
    Beyond(Case, String),
    /// With the error.
    Unreadable(String),
}

/// The followed grids of one input.
#[derive(Debug, Serialize, Deserialize)]
pub struct Steps {
    pub height: usize,
    pub width: usize,
    /// The number of the replay's last step. The grids of a very long one end before it.
    pub last: usize,
    pub grids: Vec<FollowedGrid>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct FollowedGrid {
    pub holds: Holds,
    /// Its cells in reading order, after each step.
    pub by_step: Vec<Vec<Option<i64>>>,
}

/// The first step at which a learner's grid is wrong. Cells are in reading order.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Comparison {
    pub step: usize,
    pub width: usize,
    pub expected: Vec<i64>,
    pub got: Vec<i64>,
    /// The value of an empty cell.
    pub nothing: i64,
    /// Of those that differ, the one to point at.
    pub cell: usize,
}

impl Comparison {
    pub fn shown(&self, value: i64) -> String {
        if value == self.nothing { ".".into() } else { value.to_string() }
    }

    pub fn differing(&self) -> impl Iterator<Item = usize> {
        (0..self.got.len()).filter(|&index| self.expected[index] != self.got[index])
    }
}

/// Why a step goes as it does.
#[derive(Debug, Serialize, Deserialize)]
pub struct Reasons {
    pub title: String,
    pub sentences: Vec<String>,
}

/// The seconds that our code and its rival take for the same work.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Timings {
    pub ours: f64,
    pub rival: f64,
}

impl Timings {
    /// Times the two in turns, so that both meet the same machine, and keeps each one's median.
    pub fn measure<A, B>(mut ours: impl FnMut() -> A, mut rival: impl FnMut() -> B) -> Self {
        const AT_LEAST: Duration = Duration::from_secs(2);
        const ROUNDS: usize = 3;
        let (start, mut ours_took, mut rival_took) = (Instant::now(), Vec::new(), Vec::new());
        while ours_took.len() < ROUNDS || start.elapsed() < AT_LEAST {
            ours_took.push(time(&mut ours));
            rival_took.push(time(&mut rival));
        }
        Self { ours: median(ours_took), rival: median(rival_took) }
    }
}

fn time<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64()
}

/// Panics if there are no values.
pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
