//! Smaller and emptier mazes.

use gridkit::Pos;
use gridkit::cli::{Rng, Shrinker};
use itertools::iproduct;

use crate::Input;

pub(crate) const SHRINKER: Shrinker<Input> = Shrinker { weight, variations };

fn weight(input: &Input) -> Vec<usize> {
    vec![input.side(), input.walls.cells().iter().filter(|&&is_wall| is_wall).count()]
}

fn variations(input: &Input, _: &mut Rng) -> Vec<Input> {
    let (side, walls) = (input.side(), &input.walls);
    let past = |at: usize, cut: usize| at + usize::from(at >= cut);
    let cropped = iproduct!(0..side, 0..side).map(|(row, col)| {
        Input::from_fn(side - 1, |pos| walls[Pos::new(past(pos.row, row), past(pos.col, col))])
    });
    let opened = walls.positions().map(|gap| Input::from_fn(side, |pos| walls[pos] && pos != gap));
    cropped.chain(opened).collect()
}
