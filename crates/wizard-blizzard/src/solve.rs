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
use itertools::Itertools;

use crate::Input;

/// How a game went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The sum of all marbles that exploded: the answer.
    pub score: u64,
    /// In the end, from the centre outwards. Past the marbles, it is filled up with 0.
    pub(crate) line: Vec<u8>,
}

/// A length, and the number on its marbles.
type Run = (usize, u8);

/// Makes all casts.
pub fn solve(input: &Input) -> Outcome {
    let side = input.marbles.height();
    let (mut place, mut line) = (Grid::new(side, side, 0), Vec::new());
    for (pos, _) in spiral(side) {
        place[pos] = line.len();
        line.push(input.marbles[pos]);
    }

    let (centre, capacity, mut score) = (Pos::new(side / 2, side / 2), line.len(), 0);
    for (dir, reach) in input.casts() {
        place.ray(centre, dir).take(reach).for_each(|pos| line[place[pos]] = 0);
        let mut runs = line.drain(..).filter(|&marble| marble > 0).dedup_with_count().collect();
        score += explode(&mut runs);
        line.extend(runs.iter().flat_map(|&(len, marble)| [len as u8, marble]).take(capacity));
        line.resize(capacity, 0);
    }
    Outcome { score, line }
}

/// Wave after wave, until only short runs are left. Returns the score.
fn explode(runs: &mut Vec<Run>) -> u64 {
    let mut score = 0;
    while runs.iter().any(|&(len, _)| len >= 4) {
        let long = runs.extract_if(.., |&mut (len, _)| len >= 4);
        score += long.map(|(len, marble)| len as u64 * u64::from(marble)).sum::<u64>();
        runs.dedup_by(|later, earlier| {
            let joins = later.1 == earlier.1;
            earlier.0 += if joins { later.0 } else { 0 };
            joins
        });
    }
    score
}
