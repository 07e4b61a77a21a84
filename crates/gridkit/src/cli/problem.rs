//! What a problem tells the shared command line.

use std::fmt::Display;

use serde::Serialize;

use super::replay::Replay;
use super::{Extreme, Generator, Shrinker, Workload};
use crate::InputError;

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
    const MISTAKES: &[Mistake<Self>] = &[];
    /// Their hints in Korean, in the same order. Each is a clause that ends in 합니다 or the like.
    const KOREAN_HINTS: &[&str] = &[];
    /// What two of those answer together, so that `judge` can name both.
    const MISTAKE_PAIR: Option<MistakePair<Self>> = None;
    /// The steps of a solution, for `explain`.
    const REPLAY: Option<Replayer<Self>> = None;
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

/// What a solution prints that has the mistakes at two indices of [`Problem::MISTAKES`].
pub type MistakePair<P> = fn(&<P as Problem>::Input, [usize; 2]) -> <P as Problem>::Answer;

/// A mistake that learners make.
pub struct Mistake<P: Problem + ?Sized> {
    /// A short name.
    pub name: &'static str,
    /// Completes the sentence "Your output matches a solution that ...".
    pub hint: &'static str,
    /// What such a solution prints, for an input within the judge's constraints.
    pub answer: fn(&P::Input) -> P::Answer,
}

/// Declares `MISTAKES`, `KOREAN_HINTS` and `MISTAKE_PAIR` for the `Solver` in scope, with an enum
/// `Slip` that has a variant for each entry. A mistake answers what `direct::play` does with its slip.
///
/// ```text
/// gridkit::mistakes! {
///     StopsEarly "stops at second 999" "999초에서 멈춥니다",
///     StopsLate "plays second 1001",
/// }
/// ```
///
/// For mistakes that are not played, start the list with `Solver, [Slip], answer:`, where `answer` is
/// a function of an input and a slice of slips. With `Slip` for `[Slip]` it takes one, the hints are
/// in English, and only `MISTAKES` is declared.
#[macro_export]
macro_rules! mistakes {
    ($($slip:ident $hint:literal $($korean:literal)?,)+) => {
        $crate::mistakes! { Solver, [Slip], answer: $($slip $hint $($korean)?,)+ }

        fn answer(
            input: &<Solver as $crate::cli::Problem>::Input,
            slips: &[Slip],
        ) -> <Solver as $crate::cli::Problem>::Answer {
            let outcome = direct::play(input, &mut $crate::cli::Play::with(slips));
            <Solver as $crate::cli::Problem>::answer(&outcome)
        }

        #[test]
        fn no_slip_is_no_mistake() {
            for fixture in $crate::testing::fixtures::<Solver>() {
                assert_eq!(answer(&fixture.input, &[]).to_string(), fixture.answer, "{}", fixture.name);
            }
        }
    };
    ($problem:ty, [$slips:ident], $answer:ident: $($slip:ident $hint:literal $($korean:literal)?,)+) => {
        $crate::mistakes! { $problem, $slips, answer_with_one: $($slip $hint,)+ }

        pub(crate) const KOREAN_HINTS: &[&str] = &[$([$($korean,)? $hint][0]),+];

        fn answer_with_one(
            input: &<$problem as $crate::cli::Problem>::Input,
            slip: $slips,
        ) -> <$problem as $crate::cli::Problem>::Answer {
            $answer(input, &[slip])
        }

        pub(crate) const MISTAKE_PAIR: $crate::cli::MistakePair<$problem> =
            |input, pair| $answer(input, &pair.map(|index| [$($slips::$slip),+][index]));
    };
    ($problem:ty, $slips:ident, $answer:ident: $($slip:ident $hint:literal,)+) => {
        #[derive(Clone, Copy, PartialEq)]
        pub(crate) enum $slips {
            $($slip,)+
        }

        pub(crate) const MISTAKES: &[$crate::cli::Mistake<$problem>] = &[$($crate::cli::Mistake {
            name: stringify!($slip),
            hint: $hint,
            answer: |input| $answer(input, $slips::$slip),
        },)+];
    };
}
