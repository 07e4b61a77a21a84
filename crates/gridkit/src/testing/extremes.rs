//! How far the cases that `judge` always tries drive each quantity.

use std::fmt::Debug;

use itertools::Itertools;

use super::agreement::answer;
use super::fixtures::fixtures;
use super::parts::needed;
use crate::problem::definition::{Problem, check_constraints};

/// Something that a learner might bound, keep in a narrow type, or size an array by.
pub struct Quantity<I> {
    /// Such as "the waves in one cast".
    pub name: &'static str,
    /// The most that it comes to in the game of one input.
    pub measure: fn(&I) -> u64,
    /// How far it goes.
    pub most: Most,
}

/// How far a [`Quantity`] goes.
#[derive(Clone, Copy, Debug)]
pub enum Most {
    /// No legal input takes it past this.
    Legal(u64),
    /// The legal extreme is not known, and a search or a construction got this far.
    Found(u64),
}

/// Every extreme is legal and has an answer on which both solutions agree. Together with the fixtures,
/// they take each of the `quantities` to its most.
pub fn extremes_are_reached<P: Problem<Outcome: Debug>>(quantities: &[Quantity<P::Input>]) {
    let write = needed::<P, _>(P::GENERATOR, "generate").write;
    let mut inputs = fixtures::<P>()
        .into_iter()
        .map(|fixture| fixture.input)
        .collect_vec();
    for extreme in P::EXTREMES {
        let input = (extreme.make)();
        assert_eq!(check_constraints::<P>(&input), Ok(()), "{}", extreme.name);
        answer::<P>(&write(&input));
        inputs.push(input);
    }
    assert!(!quantities.is_empty(), "{} lists no quantities", P::NAME);
    let misses = quantities.iter().filter_map(
        |Quantity {
             name,
             measure,
             most,
         }| {
            let reached = inputs.iter().map(measure).max()?;
            let is_reached = match *most {
                Most::Legal(most) => reached == most,
                Most::Found(most) => reached >= most,
            };
            (!is_reached).then(|| format!("{name}: {reached}, for {most:?}"))
        },
    );
    assert_eq!(misses.collect_vec(), [""; 0]);
}
