//! The fast solution, in O(N²) a cast.
//!
//! The grid matters only to say which marbles a cast hits. So unwind the spiral once, and play on a
//! list, where sliding is just removing.
//!
//! Both remaining rules are about runs, so turn the list into runs, and keep it so while they explode:
//!
//! ```text
//! 1 1 2 2 2 2 1 1 3      (2 × 1) (4 × 2) (2 × 1) (1 × 3)
//! the 2s explode         (4 × 1) (1 × 3)                     their neighbours join
//! the 1s explode         (1 × 3)                             which is written as 1 3
//! ```
//!
//! All long runs of a wave explode at once. One that has just been joined waits for the next wave.

use gridkit::{Grid, Pos, spiral};

use crate::input::{Cast, Input};
use crate::rules::Outcome;
use crate::runs::Runs;

/// Makes all casts.
pub fn solve(input: &Input) -> Outcome {
    let side = input.marbles.height();
    let mut place = Grid::new(side, side, 0);
    let mut line = Vec::new();
    for (pos, _) in spiral(side) {
        place[pos] = line.len();
        line.push(input.marbles[pos]);
    }

    let centre = Pos::new(side / 2, side / 2);
    let mut score = 0;
    for Cast { dir, reach } in input.casts() {
        for pos in place.ray(centre, dir).take(reach) {
            line[place[pos]] = 0;
        }
        let mut runs = Runs::join(line.iter().map(|&marble| (1, marble)));
        loop {
            let gained: u64 = runs.iter().filter(|&(len, _)| len >= 4).map(points).sum();
            if gained == 0 {
                break;
            }
            score += gained;
            runs = Runs::join(runs.iter().map(emptied_if_long));
        }
        line.fill(0);
        let (pairs, _) = line.as_chunks_mut();
        for (pair, (len, marble)) in pairs.iter_mut().zip(runs.iter()) {
            *pair = [len as u8, marble];
        }
    }
    Outcome { score, line }
}

fn points((len, marble): (u32, u8)) -> u64 {
    u64::from(len) * u64::from(marble)
}

fn emptied_if_long((len, marble): (u32, u8)) -> (u32, u8) {
    (len, if len >= 4 { 0 } else { marble })
}
