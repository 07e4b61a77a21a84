//! Whom the usual breadth-first search meets first. Many learners trust it to break a tie, which it
//! does not.

use gridkit::{Dir, Pos};

use crate::rules::City;

pub(crate) const UP_LEFT_RIGHT_DOWN: [Dir; 4] = [Dir::Up, Dir::Left, Dir::Right, Dir::Down];

/// The first `wanted` cell of a search from the taxi that tries the directions in this `order`.
pub(crate) fn first_met(city: &City, order: [Dir; 4], wanted: impl Fn(Pos) -> bool) -> Option<Pos> {
    let mut is_closed = city.walls.clone();
    is_closed[city.taxi] = true;
    let (mut met, mut done) = (vec![city.taxi], 0);
    while let Some(&from) = met.get(done) {
        if wanted(from) {
            return Some(from);
        }
        for dir in order {
            if let Some(next) = city.walls.step(from, dir)
                && !is_closed[next]
            {
                is_closed[next] = true;
                met.push(next);
            }
        }
        done += 1;
    }
    None
}
