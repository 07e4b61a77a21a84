//! What a problem tells the search for a smaller failing input.

use super::rng::Rng;

/// Proposes smaller inputs of the type `I`.
pub struct Shrinker<I> {
    /// The side of an input, and then whatever else makes it harder to follow, in order of weight.
    pub weight: fn(&I) -> Vec<usize>,
    /// Variations of an input, boldest first. Those that are no lighter, or that break the judge's
    /// constraints, are dropped.
    pub variations: fn(&I, &mut Rng) -> Vec<I>,
}
