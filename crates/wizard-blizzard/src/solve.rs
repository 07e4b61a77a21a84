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

use crate::Input;
use crate::runs::Runs;

/// How a game went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The sum of all marbles that exploded: the answer.
    pub score: u64,
    /// In the end, from the centre outwards. Past the marbles, it is filled up with 0.
    pub(crate) line: Vec<u8>,
}

/// Makes all casts.
pub fn solve(input: &Input) -> Outcome {
    let side = input.marbles.height();
    let (mut place, mut line) = (Grid::new(side, side, 0), Vec::new());
    for (pos, _) in spiral(side) {
        place[pos] = line.len();
        line.push(input.marbles[pos]);
    }

    let (centre, mut score) = (Pos::new(side / 2, side / 2), 0);
    for (dir, reach) in input.casts() {
        place
            .ray(centre, dir)
            .take(reach)
            .for_each(|pos| line[place[pos]] = 0);
        let mut runs = Runs::join(line.iter().map(|&marble| (1, marble)));
        while let gained @ 1.. = runs.iter().filter(|&(len, _)| len >= 4).map(points).sum() {
            score += gained;
            runs = Runs::join(
                runs.iter()
                    .map(|(len, marble)| (len, if len >= 4 { 0 } else { marble })),
            );
        }
        line.fill(0);
        for (pair, (len, marble)) in line.as_chunks_mut().0.iter_mut().zip(runs.iter()) {
            *pair = [len as u8, marble];
        }
    }
    Outcome { score, line }
}

fn points((len, marble): (u32, u8)) -> u64 {
    u64::from(len) * u64::from(marble)
}
