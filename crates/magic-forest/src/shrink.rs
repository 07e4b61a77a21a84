//! Smaller inputs. The format's own cuts move no golem with the west wall, and seldom drop just the one
//! that does not matter.

use gridkit::cli::{Format, Rng, Shrinker};
use itertools::Itertools;

use crate::input::{Arrival, Input};
use crate::solve::solve;

/// Of more golems, only runs are dropped.
const MOST_DROPPED_SINGLY: usize = 60;
const MOST_FILLINGS: usize = 30;

pub(crate) const SHRINKER: Shrinker<Input> = Shrinker {
    weight: <Input as Format>::SHRINKER.weight,
    variations,
};

fn variations(input: &Input, rng: &mut Rng) -> Vec<Input> {
    let mut all = single_fillings(input);
    all.extend((<Input as Format>::SHRINKER.variations)(input, rng));
    all.extend(without_first_column(input));
    if input.arrivals.len() <= MOST_DROPPED_SINGLY {
        all.extend((0..input.arrivals.len()).map(|index| {
            let mut fewer = input.clone();
            fewer.arrivals.remove(index);
            fewer
        }));
    }
    all
}

/// The golems from one overflow to the next. They play the same without the others.
fn single_fillings(input: &Input) -> Vec<Input> {
    let ends = solve(input)
        .scores
        .into_iter()
        .positions(|score| score == 0)
        .map(|index| index + 1);
    let bounds = [0]
        .into_iter()
        .chain(ends)
        .chain([input.arrivals.len()])
        .dedup();
    let filling = |(start, end)| Input {
        arrivals: input.arrivals[start..end].to_vec(),
        ..*input
    };
    bounds
        .tuple_windows()
        .take(MOST_FILLINGS)
        .map(filling)
        .collect()
}

fn without_first_column(input: &Input) -> Option<Input> {
    let moved = |arrival: &Arrival| Arrival {
        col: (arrival.col - 1).max(2),
        ..*arrival
    };
    (input.width > 3).then(|| Input {
        height: input.height,
        width: input.width - 1,
        arrivals: input.arrivals.iter().map(moved).collect(),
    })
}
