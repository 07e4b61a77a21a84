//! Smaller inputs to try in place of a failing one.

use itertools::Itertools;

use super::{Problem, Rng, check_constraints};

/// Cutting a simulation down changes all that happens in it, so fresh inputs of the smallest sides
/// often get further than variations do.
const FRESH_SIDES: usize = 4;
const FRESH_PER_SIDE: u64 = 40;

/// Legal inputs that are lighter than `input`, as text, the most promising first.
pub(crate) fn lighter<P: Problem>(input: &P::Input) -> Vec<String> {
    let Some((generator, shrinker)) = P::GENERATOR.zip(P::SHRINKER) else {
        return Vec::new();
    };
    let weight = (shrinker.weight)(input);
    let sides = (*generator.sizes.start()..weight.first().copied().unwrap_or(0)).take(FRESH_SIDES);
    sides
        .cartesian_product(0..FRESH_PER_SIDE)
        .filter_map(|(side, seed)| generator.generate(seed, Some(side), None).ok())
        .chain((shrinker.variations)(input, &mut Rng::new(0)))
        .filter(|other| (shrinker.weight)(other) < weight)
        .filter(|other| check_constraints::<P>(other).is_ok())
        .map(|other| (generator.write)(&other))
        .unique()
        .collect()
}
