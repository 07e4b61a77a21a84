//! What the judge and the benchmarks ask a solver, and its replies. Both ends are built from one
//! checkout, so none of this is a stable interface.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::bench::workload::Measure;
use crate::problem::origin::Place;
use crate::problem::replay::followed::Holds;
use crate::problem::simulation::goal::Goal;

/// It travels as JSON to `internal ask`. Each variant names its reply.
#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// [`Parts`].
    Parts,
    /// A [`Reading`] for each name and text.
    Read(Vec<(String, String)>),
    /// The texts of its cases if it is in the exam's form, or else the error.
    Split(String),
    /// A [`Reading`] for each.
    Generate(Vec<Recipe>),
    /// Texts of lighter inputs, the most promising first.
    Lighten { input: String, how: Lightening },
    /// An answer for each list of indices of [`Parts::mistakes`].
    Mistaken {
        input: String,
        lists: Vec<Vec<usize>>,
    },
    /// For each input, the words of the clues that fire.
    Clues(Vec<String>),
    /// [`Steps`], as far as so many cells go.
    Steps { input: String, most_cells: usize },
    /// [`Reasons`], with so many sentences about the step.
    Reasons {
        input: String,
        comparison: Comparison,
        most: usize,
    },
    /// [`Best`], if the problem is a search that has a goal.
    Best(String),
    /// [`Maker`].
    Maker { input: String, place: Place },
    /// A [`Reading`] of the same game with only so many rounds.
    CutShort { input: String, rounds: usize },
    /// The text of a page, which calls its input `name`.
    Page {
        input: String,
        name: String,
        findings: Findings,
    },
    /// The text of a workload's input.
    Workload { name: String, size: usize },
    /// The `Timings` of the fast solution against the direct one, on a workload.
    Speedup { name: String, size: usize },
}

/// The parts that a problem has.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Parts {
    pub direct: bool,
    pub generator: Option<Offer>,
    pub shrinker: bool,
    pub replay: bool,
    pub clues: bool,
    pub mistakes: Vec<Hint>,
    pub workloads: Vec<(String, Vec<Measure>)>,
}

/// What a generator can make.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Offer {
    /// All that the original judge allows, in rising order.
    pub judged_sizes: Vec<usize>,
    /// In rising order, without those that are many times the one before.
    pub small_sizes: Vec<usize>,
    pub heaviest_kind: Option<String>,
    pub extremes: Vec<String>,
}

/// How to look for lighter inputs.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Lightening {
    /// Replays of up to this many steps count as equally short.
    pub short_replay: usize,
    /// Fresh inputs are made at this many of the smallest sizes.
    pub fresh_sizes: usize,
    pub fresh_per_size: u64,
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
        Self {
            seed,
            size: None,
            kind: None,
        }
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "gen --seed {}", self.seed)?;
        self.size
            .iter()
            .try_for_each(|size| write!(f, " --size {size}"))?;
        self.kind
            .iter()
            .try_for_each(|kind| write!(f, " --kind {kind}"))
    }
}

/// A known mistake's name, and its hint in the current language.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hint {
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

/// The first line of a search that has the best score.
#[derive(Debug, Serialize, Deserialize)]
pub struct Best {
    pub goal: Goal,
    /// The title of each of its steps.
    pub choices: Vec<String>,
}

/// What makes a value of an answer.
#[derive(Debug, Serialize, Deserialize)]
pub enum Maker {
    /// From 1.
    Round(usize),
    /// Any round may change it, and the game can be cut short.
    AllRounds,
    Unknown,
}

/// The followed grids of one input.
#[derive(Debug, Serialize, Deserialize)]
pub struct Steps {
    pub height: usize,
    pub width: usize,
    /// The number of the replay's last step. The grids of a very long one end before it.
    pub last: usize,
    pub grids: Vec<FollowedGrid>,
    /// After each step, if the problem has any: for each cell, 1 for up and then clockwise to 8.
    pub facings: Vec<Vec<Option<i64>>>,
    /// The total after each step, if the problem has one.
    pub scores: Vec<u64>,
    /// Those of each step. For a very long replay, they end sooner than the grids.
    pub phases: Vec<Vec<PhaseName>>,
    /// In a search whose replay has only the best line: every move on the main grid, each once. There are none if
    /// they would be too many.
    pub moves: Vec<Move>,
}

/// What one choice does to one board.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Move {
    /// How many choices are made with it, at the least.
    pub depth: usize,
    /// Its place among the choices from that board.
    pub choice: usize,
    pub title: String,
    pub before: Vec<i64>,
    pub after: Vec<i64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PhaseName {
    /// What `--phase` calls it.
    pub name: String,
    pub title: String,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct FollowedGrid {
    pub holds: Holds,
    /// Its cells in reading order, after each step.
    pub by_step: Vec<Vec<Option<i64>>>,
    /// And after each of [`Steps::phases`].
    pub by_phase: Vec<Vec<Vec<Option<i64>>>>,
    /// In a search, the steps after the first real choice, which right programs take in any order.
    pub branches: Vec<Branch>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Branch {
    pub step: usize,
    pub cells: Vec<Option<i64>>,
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
        if value == self.nothing {
            ".".into()
        } else {
            value.to_string()
        }
    }

    pub fn differing(&self) -> impl Iterator<Item = usize> {
        (0..self.got.len()).filter(|&index| self.expected[index] != self.got[index])
    }
}

/// What the judge has found out about a counterexample, for its page.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Findings {
    /// The page opens there.
    pub step: Option<usize>,
    pub phase: Option<String>,
    /// The verdict and the file.
    pub heading: String,
    /// Each with its title.
    pub outputs: Vec<(String, String)>,
    pub notes: Vec<String>,
    pub grids: Vec<ComparedGrid>,
    pub source: Option<String>,
    /// The first and the last line of each suspect.
    pub marked: Vec<(usize, usize)>,
    /// Of a fix.
    pub diff: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ComparedGrid {
    pub title: String,
    pub width: usize,
    pub cells: Vec<String>,
    pub differing: Vec<usize>,
}

/// Why a step goes as it does.
#[derive(Debug, Serialize, Deserialize)]
pub struct Reasons {
    pub title: String,
    pub sentences: Vec<String>,
}
