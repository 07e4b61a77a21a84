//! Smaller inputs to try in place of a failing one.

use std::collections::HashSet;

use super::rng::Rng;
use crate::problem::definition::{Problem, check_constraints};
use crate::protocol::Lightening;

/// Legal inputs that are lighter than `input`, as text, the most promising first. A shorter replay
/// counts most, and then the problem's own weight.
pub(crate) fn lighter<P: Problem>(input: &P::Input, how: Lightening) -> Vec<String> {
    let Some((generator, shrinker)) = P::GENERATOR.zip(P::SHRINKER) else {
        return Vec::new();
    };
    let weight = |input: &P::Input| {
        let steps = P::REPLAY.map(|start| start(input, &P::solve(input)).last_step());
        (steps.max(Some(how.short_replay)), (shrinker.weight)(input))
    };
    let own = weight(input);
    let (mut lighter, mut seen) = (Vec::new(), HashSet::new());
    let mut consider = |other: P::Input, is_fresh: bool| {
        let text = (generator.write)(&other);
        if seen.insert(text.clone()) && check_constraints::<P>(&other).is_ok() {
            let weight = weight(&other);
            // At the same side, a fresh input is worth a run only for its shorter replay.
            let is_worth_it = !is_fresh || weight.0 < own.0 || weight.1.first() < own.1.first();
            lighter.extend((weight < own && is_worth_it).then_some(text));
        }
    };
    'fresh: for size in generator.smallest_sizes(how.fresh_sizes) {
        for other in
            (0..how.fresh_per_size).flat_map(|seed| generator.generate(seed, Some(size), None))
        {
            if (shrinker.weight)(&other).first() > own.1.first() {
                break 'fresh;
            }
            consider(other, true);
        }
    }
    for other in (shrinker.variations)(input, &mut Rng::new(0)) {
        consider(other, false);
    }
    lighter
}
