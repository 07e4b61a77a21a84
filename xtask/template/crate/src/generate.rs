//! Mazes that are aimed at each rule.

use gridkit::cli::{Generator, Kind, Rng};

use crate::Input;
use crate::input::{JUDGED_SIDES, MAX_SIDE};

pub(crate) const GENERATOR: Generator<Input> = Generator {
    sizes: *JUDGED_SIDES.start()..=MAX_SIDE,
    kinds: &[
        Kind::new("scattered", "a quarter of the cells are walls", JUDGED_SIDES, scattered),
        Kind::new(
            "winding",
            "long walls with one gap each, so the way turns back",
            5..=20,
            winding,
        ),
    ],
    write: Input::to_string,
};

pub(crate) fn scattered(rng: &mut Rng, side: usize) -> Input {
    Input::from_fn(side, |_| rng.percent(25))
}

fn winding(rng: &mut Rng, side: usize) -> Input {
    let gaps: Vec<usize> = (0..side).map(|_| rng.below(side)).collect();
    Input::from_fn(side, |pos| pos.row % 2 == 1 && pos.col != gaps[pos.row])
}
