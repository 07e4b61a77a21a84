//! A problem behind traits that have no type parameter. All that uses these is compiled once, and not for each problem.

use std::marker::PhantomData;

use super::definition::{Problem, check_constraints};
use super::generation::{lighter, recipes};
use super::origin::{Origin, Place};
use super::replay::clue::ClueResult;
use super::replay::definition::Replay;
use super::simulation::mistakes::KnownMistake;
use crate::InputError;
use crate::bench::workload::Measure;
use crate::bench::{Timings, speedup};
use crate::protocol::{Lightening, Maker, Offer, Recipe};

/// What can be said of a problem without an input.
pub(crate) struct Outline {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) has_exam_form: bool,
    pub(crate) has_constraints: bool,
    pub(crate) has_rules: bool,
    pub(crate) has_generator: bool,
    pub(crate) has_shrinker: bool,
    pub(crate) has_replay: bool,
    pub(crate) has_clues: bool,
    pub(crate) mistakes: &'static [KnownMistake],
}

/// Here and below, `None` means that the problem lacks a part.
pub(crate) trait AnyProblem {
    fn outline(&self) -> &'static Outline;
    fn parse(&self, text: &str) -> Result<Box<dyn AnyInput>, InputError>;
    fn offer(&self) -> Option<Offer>;
    /// The text of an input.
    fn generate(&self, recipe: &Recipe) -> Option<Result<String, String>>;
    fn workloads(&self) -> Vec<(String, Vec<Measure>)>;
    /// The text of an input.
    fn workload(&self, name: &str, size: usize) -> Option<Result<String, String>>;
    fn speedup(&self, name: &str, size: usize) -> Option<Result<Timings, String>>;
}

pub(crate) trait AnyInput {
    fn solve(&self) -> Box<dyn Solved + '_>;
    /// Names the first of the judge's constraints that it breaks.
    fn check(&self) -> Result<(), String>;
    /// In the judge's layout.
    fn written(&self) -> Option<String>;
    fn side(&self) -> Option<usize>;
    fn lighter(&self, how: Lightening) -> Vec<String>;
    /// The answer of a solution that has the known mistakes with these indices.
    fn mistaken(&self, indices: &[usize]) -> Option<String>;
    fn clues(&self) -> Vec<ClueResult>;
    fn maker(&self, place: Place) -> Maker;
    /// The text of the same game with only so many rounds.
    fn cut_short(&self, rounds: usize) -> Option<String>;
}

/// An input with its outcome.
pub(crate) trait Solved {
    fn answer(&self) -> String;
    fn answer_as_json(&self) -> serde_json::Result<String>;
    /// A new one each time.
    fn replay(&self) -> Option<Box<dyn Replay + '_>>;
    fn differs_from_the_rules(&self) -> bool;
}

pub(crate) fn problem<P: Problem>() -> &'static dyn AnyProblem {
    &ProblemOf::<P>(PhantomData)
}

pub(crate) fn solved<P: Problem>(input: &P::Input) -> impl Solved {
    SolvedOf::<P> {
        input,
        outcome: P::solve(input),
    }
}

struct ProblemOf<P>(PhantomData<fn() -> P>);
struct InputOf<P: Problem>(P::Input);
struct SolvedOf<'a, P: Problem> {
    input: &'a P::Input,
    outcome: P::Outcome,
}

impl<P: Problem> AnyProblem for ProblemOf<P> {
    fn outline(&self) -> &'static Outline {
        &const {
            Outline {
                name: P::NAME,
                about: P::ABOUT,
                has_exam_form: P::HAS_EXAM_FORM,
                has_constraints: P::CHECK.is_some(),
                has_rules: P::DIRECT.is_some(),
                has_generator: P::GENERATOR.is_some(),
                has_shrinker: P::SHRINKER.is_some(),
                has_replay: P::REPLAY.is_some(),
                has_clues: P::CLUES.is_some(),
                mistakes: match P::MISTAKES {
                    Some(mistakes) => mistakes.known,
                    None => &[],
                },
            }
        }
    }

    fn parse(&self, text: &str) -> Result<Box<dyn AnyInput>, InputError> {
        Ok(Box::new(InputOf::<P>(P::parse(text)?)))
    }

    fn offer(&self) -> Option<Offer> {
        P::GENERATOR.as_ref().map(recipes::offer::<P>)
    }

    fn generate(&self, recipe: &Recipe) -> Option<Result<String, String>> {
        let generator = P::GENERATOR?;
        Some(recipes::make::<P>(&generator, recipe).map(|input| (generator.write)(&input)))
    }

    fn workloads(&self) -> Vec<(String, Vec<Measure>)> {
        let workloads = P::WORKLOADS.iter();
        workloads
            .map(|it| (it.name.into(), it.measures.to_vec()))
            .collect()
    }

    fn workload(&self, name: &str, size: usize) -> Option<Result<String, String>> {
        let write = P::GENERATOR?.write;
        Some(speedup::workload::<P>(name, size, 0).map(|input| write(&input)))
    }

    fn speedup(&self, name: &str, size: usize) -> Option<Result<Timings, String>> {
        Some(speedup::measure::<P>(P::DIRECT?, name, size))
    }
}

impl<P: Problem> AnyInput for InputOf<P> {
    fn solve(&self) -> Box<dyn Solved + '_> {
        Box::new(solved::<P>(&self.0))
    }

    fn check(&self) -> Result<(), String> {
        check_constraints::<P>(&self.0)
    }

    fn written(&self) -> Option<String> {
        Some((P::GENERATOR?.write)(&self.0))
    }

    fn side(&self) -> Option<usize> {
        (P::SHRINKER?.weight)(&self.0).first().copied()
    }

    fn lighter(&self, how: Lightening) -> Vec<String> {
        lighter::lighter::<P>(&self.0, how)
    }

    fn mistaken(&self, indices: &[usize]) -> Option<String> {
        Some(P::answer(&(P::MISTAKES?.outcome)(&self.0, indices)).to_string())
    }

    fn clues(&self) -> Vec<ClueResult> {
        P::CLUES.map_or_else(Vec::new, |clues| clues(&self.0))
    }

    fn maker(&self, place: Place) -> Maker {
        match P::ORIGIN {
            Some(Origin::Printed(round)) => {
                round(&self.0, place).map_or(Maker::Unknown, Maker::Round)
            }
            Some(Origin::AtTheEnd(_)) => Maker::AllRounds,
            None => Maker::Unknown,
        }
    }

    fn cut_short(&self, rounds: usize) -> Option<String> {
        match P::ORIGIN? {
            Origin::AtTheEnd(cut) => Self(cut(&self.0, rounds)).written(),
            Origin::Printed(_) => None,
        }
    }
}

impl<P: Problem> Solved for SolvedOf<'_, P> {
    fn answer(&self) -> String {
        P::answer(&self.outcome).to_string()
    }

    fn answer_as_json(&self) -> serde_json::Result<String> {
        serde_json::to_string(&P::answer(&self.outcome))
    }

    fn replay(&self) -> Option<Box<dyn Replay + '_>> {
        Some(P::REPLAY?(self.input, &self.outcome))
    }

    fn differs_from_the_rules(&self) -> bool {
        P::DIRECT.is_some_and(|direct| direct(self.input) != self.outcome)
    }
}
