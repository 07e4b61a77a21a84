//! The order in which the usual breadth-first search meets the cells. Many learners trust it to
//! break a tie, which it does not.

use gridkit::{Dir, Grid, Pos};

pub(crate) const UP_LEFT_RIGHT_DOWN: [Dir; 4] = [Dir::Up, Dir::Left, Dir::Right, Dir::Down];

/// Each cell that can be reached from `start`, with its steps, in the order in which it is met.
pub(crate) fn cells_as_met(
    fish: &Grid<u32>,
    start: Pos,
    can_pass: impl Fn(u32) -> bool,
) -> Vec<(Pos, u32)> {
    let mut is_open = fish.map(|&size| can_pass(size));
    is_open[start] = false;
    let (mut met, mut done) = (vec![(start, 0)], 0);
    while let Some(&(from, steps)) = met.get(done) {
        for dir in UP_LEFT_RIGHT_DOWN {
            if let Some(next) = fish.step(from, dir)
                && is_open[next]
            {
                is_open[next] = false;
                met.push((next, steps + 1));
            }
        }
        done += 1;
    }
    met
}
