//! Smaller offices. The format only crops the edges, which cannot bring scattered cameras together.

use gridkit::Cut;
use gridkit::cli::{Format, Rng, Shrinker};

use crate::input::Input;

pub(crate) const SHRINKER: Shrinker<Input> = Shrinker {
    variations,
    ..Input::SHRINKER
};

/// Taking out a row or a column keeps the other cameras in line with what they saw.
fn variations(input: &Input, rng: &mut Rng) -> Vec<Input> {
    let lines = |count: usize| (0..count).filter(move |_| count > 1).map(|at| at..at + 1);
    let rows = lines(input.cells.height()).map(Cut::rows);
    let cols = lines(input.cells.width()).map(Cut::cols);
    let offices = rows.chain(cols).map(|cut| input.cells.without(&cut));
    let mut all = (Input::SHRINKER.variations)(input, rng);
    all.splice(0..0, offices.map(|cells| Input { cells }));
    all
}
