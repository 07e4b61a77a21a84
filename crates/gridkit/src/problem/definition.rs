//! What a problem tells the shared command line.

use std::fmt::Display;

use serde::Serialize;

use super::generation::extreme::Extreme;
use super::generation::generator::Generator;
use super::generation::shrink::Shrinker;
use super::origin::Origin;
use super::replay::clue::ClueResult;
use super::replay::definition::Replay;
use super::simulation::mistakes::Mistakes;
use crate::InputError;
use crate::bench::workload::Workload;

/// A problem. It must parse and solve; each optional part adds a command or improves one.
///
/// ```
/// use gridkit::cli::Problem;
/// use gridkit::{InputError, Scanner};
///
/// struct Square;
///
/// impl Problem for Square {
///     const NAME: &str = "square";
///     const ABOUT: &str = "The area of a square";
///     type Input = u64;
///     type Outcome = u64;
///     type Answer = u64;
///
///     fn parse(text: &str) -> Result<u64, InputError> {
///         let mut scanner = Scanner::new(text);
///         let side = scanner.number(1..=1000, "the side")?;
///         scanner.finish("the side").map(|()| side)
///     }
///
///     fn solve(side: &u64) -> u64 {
///         side * side
///     }
///
///     fn answer(area: &u64) -> u64 {
///         *area
///     }
/// }
///
/// assert_eq!(Square::solve(&Square::parse("12\r\n")?), 144);
/// # Ok::<(), InputError>(())
/// ```
pub trait Problem: 'static {
    /// The name of the crate and of its binary.
    const NAME: &str;
    /// One line for `--help`.
    const ABOUT: &str;

    /// An input that has an answer.
    type Input;
    /// Everything that solving finds out.
    type Outcome: PartialEq;
    /// The part of the outcome that the judge asks for.
    type Answer: Display + Serialize;

    /// Reads an input. No text may make it panic.
    fn parse(text: &str) -> Result<Self::Input, InputError>;
    /// The fast solution.
    fn solve(input: &Self::Input) -> Self::Outcome;
    /// What to print.
    fn answer(outcome: &Self::Outcome) -> Self::Answer;

    /// Whether it has `--exam`. A problem whose judge calls a function has no such form.
    const HAS_EXAM_FORM: bool = true;
    /// The rules as they read. `judge` confirms every expected answer with it.
    const DIRECT: Option<Solve<Self>> = None;
    /// The judge's constraints, for `check`.
    const CHECK: Option<Check<Self>> = None;
    /// Inputs, for `gen` and `judge`.
    const GENERATOR: Option<Generator<Self::Input>> = None;
    /// Inputs that `judge` always tries, and `gen --kind` prints. It needs a generator to write them.
    const EXTREMES: &[Extreme<Self::Input>] = &[];
    /// Smaller versions of a failing input, for `judge`. It needs a generator to write them.
    const SHRINKER: Option<Shrinker<Self::Input>> = None;
    /// What learners get wrong, for the hints of `judge`.
    const MISTAKES: Option<Mistakes<Self::Input, Self::Outcome>> = None;
    /// The steps of a solution, for `explain`.
    const REPLAY: Option<Replayer<Self>> = None;
    /// The situations that an input meets, for the clues of `judge`.
    const CLUES: Option<Clues<Self>> = None;
    /// Which round makes each value of the answer, for `judge`. It needs a generator to write inputs.
    const ORIGIN: Option<Origin<Self::Input>> = None;
    /// What `cargo xtask bench` measures. It needs a generator to write them.
    const WORKLOADS: &[Workload<Self::Input>] = &[];
}

/// A solution.
pub type Solve<P> = fn(&<P as Problem>::Input) -> <P as Problem>::Outcome;

/// Names the first of the judge's constraints that an input breaks.
pub type Check<P> = fn(&<P as Problem>::Input) -> Result<(), String>;

/// A problem without constraints allows every input.
pub(crate) fn check_constraints<P: Problem>(input: &P::Input) -> Result<(), String> {
    P::CHECK.map_or(Ok(()), |check| check(input))
}

/// Starts the replay of an input and its outcome.
pub type Replayer<P> =
    for<'a> fn(&'a <P as Problem>::Input, &'a <P as Problem>::Outcome) -> Box<dyn Replay + 'a>;

/// Says of every clue of a problem whether an input sets it off.
pub type Clues<P> = fn(&<P as Problem>::Input) -> Vec<ClueResult>;

/// What a solver prints: each line of the answer, with its line break.
pub(crate) fn printed(lines: String) -> String {
    if lines.is_empty() {
        lines
    } else {
        lines + "\n"
    }
}
