//! Which cases a run generates.

use gridkit::protocol::{Offer, Recipe};
use itertools::Itertools;

/// The sizes between the usual small ones and the largest, in eighths of that.
const SPREAD: [usize; 4] = [1, 2, 4, 6];
/// Small inputs meet few situations each, and so tell the situations apart.
const SMALL_SIZES: usize = 4;

/// The seeded cases, which are mostly small, and then those that no run leaves to chance.
pub(super) struct Recipes {
    first_seed: u64,
    seeded: usize,
    certain: Vec<Recipe>,
}

impl Recipes {
    /// With a `count` of 0, there are none at all.
    pub(super) fn new(offer: Option<&Offer>, first_seed: u64, count: usize) -> Self {
        match offer.filter(|_| count > 0) {
            Some(offer) => Self {
                first_seed,
                seeded: count,
                certain: certain(offer, first_seed),
            },
            None => Self::seeded(first_seed, 0),
        }
    }

    pub(super) fn seeded(first_seed: u64, count: usize) -> Self {
        Self {
            first_seed,
            seeded: count,
            certain: Vec::new(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.seeded + self.certain.len()
    }

    pub(super) fn seed(&self, offset: usize) -> u64 {
        self.first_seed.wrapping_add(offset as u64)
    }

    pub(super) fn is_extreme(&self, offset: usize) -> bool {
        let recipe = self.get(offset);
        recipe.kind.is_some() && recipe.size.is_none()
    }

    pub(super) fn get(&self, offset: usize) -> Recipe {
        match offset.checked_sub(self.seeded) {
            None => Recipe::of_seed(self.seed(offset)),
            Some(index) => self.certain[index].clone(),
        }
    }
}

/// A spread of sizes, the largest, and the extremes.
fn certain(offer: &Offer, seed: u64) -> Vec<Recipe> {
    let Some((&largest, smaller)) = offer.judged_sizes.split_last() else {
        return Vec::new();
    };
    let nearest = |eighths| {
        smaller
            .iter()
            .copied()
            .find(|&size| size >= largest * eighths / 8)
    };
    let sized = |size, kind| Recipe {
        seed,
        size: Some(size),
        kind,
    };
    let extreme = |name: &String| Recipe {
        seed,
        size: None,
        kind: Some(name.clone()),
    };
    let spread = SPREAD
        .into_iter()
        .filter_map(nearest)
        .dedup()
        .map(|size| sized(size, None));
    let heaviest = sized(largest, offer.heaviest_kind.clone());
    spread
        .chain([heaviest])
        .chain(offer.extremes.iter().map(extreme))
        .collect()
}

/// The case of `seed` at one of the smallest sizes.
pub(super) fn small(offer: &Offer, seed: u64) -> Recipe {
    let sizes = &offer.small_sizes[..offer.small_sizes.len().min(SMALL_SIZES)];
    Recipe {
        size: Some(sizes[(seed % sizes.len() as u64) as usize]),
        ..Recipe::of_seed(seed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(judged_sizes: Vec<usize>, seed: u64, count: usize) -> Vec<String> {
        let (heaviest_kind, extremes) = (Some("largest".into()), vec!["pile".into()]);
        let offer = Offer {
            judged_sizes,
            small_sizes: Vec::new(),
            heaviest_kind,
            extremes,
        };
        let recipes = Recipes::new(Some(&offer), seed, count);
        (0..recipes.len())
            .map(|offset| recipes.get(offset).to_string())
            .collect()
    }

    #[test]
    fn any_seed_and_count_try_the_largest_size_a_spread_and_the_extremes() {
        let expected = [
            "gen --seed 863",
            "gen --seed 863 --size 63",
            "gen --seed 863 --size 125",
            "gen --seed 863 --size 249",
            "gen --seed 863 --size 375",
            "gen --seed 863 --size 499 --kind largest",
            "gen --seed 863 --kind pile",
        ];
        assert_eq!(named((3..=499).step_by(2).collect(), 863, 1), expected);
    }

    #[test]
    fn one_size_has_no_spread_and_no_count_has_no_cases() {
        assert_eq!(
            named(vec![4], 0, 1)[1..],
            [
                "gen --seed 0 --size 4 --kind largest",
                "gen --seed 0 --kind pile"
            ]
        );
        assert_eq!(named(vec![4], 0, 0), [""; 0]);
    }
}
