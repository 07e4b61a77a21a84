//! Smaller inputs to try in place of a failing one.

use itertools::Itertools;

use super::protocol::SHORT_REPLAY;
use super::{Problem, Rng, check_constraints};

/// Cutting a simulation down changes all that happens in it, so fresh inputs of the smallest sides
/// often get further than variations do.
const FRESH_SIDES: usize = 4;
const FRESH_PER_SIDE: u64 = 40;

/// Legal inputs that are lighter than `input`, as text, the most promising first. A shorter replay
/// counts most, and then the problem's own weight.
pub(crate) fn lighter<P: Problem>(input: &P::Input) -> Vec<String> {
    let Some((generator, shrinker)) = P::GENERATOR.zip(P::SHRINKER) else {
        return Vec::new();
    };
    let weight = |input: &P::Input| {
        let steps = P::REPLAY.map(|start| start(input, &P::solve(input)).last_step());
        (steps.max(Some(SHORT_REPLAY)), (shrinker.weight)(input))
    };
    let (own, smallest) = (weight(input), *generator.sizes.start());
    let side = own.1.first().copied().unwrap_or(0);
    let fresh = (smallest..=side).take(FRESH_SIDES).cartesian_product(0..FRESH_PER_SIDE);
    let fresh = fresh.filter_map(|(side, seed)| generator.generate(seed, Some(side), None).ok());
    // At the same side, a fresh input is worth a run only for its shorter replay.
    let fresh = fresh.filter(|other| {
        let (steps, weight) = weight(other);
        steps < own.0 || weight.first() < Some(&side)
    });
    fresh
        .chain((shrinker.variations)(input, &mut Rng::new(0)))
        .filter(|other| check_constraints::<P>(other).is_ok() && weight(other) < own)
        .map(|other| (generator.write)(&other))
        .unique()
        .collect()
}
