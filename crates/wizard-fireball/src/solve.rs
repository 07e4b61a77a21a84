//! The fast solution, in O(fireballs) a turn.
//!
//! The pieces depend only on a few totals of what met: the count, the mass, the speed, and how many
//! directions were odd. So a cell needs no list. Each fireball adds itself to the totals where it
//! lands, and then the first one on each cell collects them, which also clears the cell for the next
//! turn. Empty cells are never visited.
//!
//! A speed is reduced modulo N only for the flight. The average needs the real one.

use gridkit::{Compass, Grid};

use crate::input::{Fireball, Input};
use crate::rules::Outcome;

#[derive(Clone, Copy, Default)]
struct Totals {
    count: u32,
    odd: u32,
    mass: u32,
    speed: u32,
}

/// Plays all turns.
pub fn solve(input: &Input) -> Outcome {
    let mut cells = Grid::new(input.side, input.side, Totals::default());
    let (mut fireballs, mut next): (Vec<_>, _) = (input.fireballs().collect(), Vec::new());
    for _ in 0..input.turns {
        for ball in &mut fireballs {
            ball.at = cells.wrapped(ball.at, ball.facing, ball.speed as usize);
            let totals = &mut cells[ball.at];
            totals.count += 1;
            totals.odd += ball.facing as u32 % 2;
            totals.mass += ball.mass;
            totals.speed += ball.speed;
        }
        for ball in fireballs.drain(..) {
            let Totals {
                count,
                odd,
                mass,
                speed,
            } = std::mem::take(&mut cells[ball.at]);
            if count == 1 {
                next.push(ball);
            } else if mass >= 5 {
                let first = if odd == 0 || odd == count {
                    Compass::Up
                } else {
                    Compass::UpRight
                };
                let piece = Fireball {
                    mass: mass / 5,
                    speed: speed / count,
                    ..ball
                };
                next.extend([0, 2, 4, 6].map(|eighths| Fireball {
                    facing: first.turned(eighths),
                    ..piece
                }));
            }
        }
        std::mem::swap(&mut fireballs, &mut next);
    }
    fireballs.sort_unstable();
    Outcome {
        mass: fireballs.iter().map(|ball| u64::from(ball.mass)).sum(),
        fireballs,
    }
}
