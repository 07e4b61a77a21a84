//! The rules as they read: a cell is one step further than its nearest neighbour.

use crate::input::START;
use crate::{Input, Outcome};

/// Searches the maze, slowly: it goes over all cells until nothing changes.
pub fn solve(input: &Input) -> Outcome {
    let mut distances = input.walls.map(|_| None);
    distances[START] = Some(0);
    loop {
        let before = distances.clone();
        for pos in before.positions().filter(|&pos| pos != START && !input.walls[pos]) {
            let nearest = before.neighbours(pos).filter_map(|next| before[next]).min();
            distances[pos] = nearest.map(|steps| steps + 1);
        }
        if distances == before {
            return Outcome { distances };
        }
    }
}
