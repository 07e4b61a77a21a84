//! The fast solution, in O(1) for each shark and second.
//!
//! A shark that swims to and fro along L cells is back where it was, facing as it did, after
//! 2(L − 1) steps. So unfold its line into a circle, on which it never turns:
//!
//! ```text
//! cell      0 1 2 3 2 1      A second adds its speed, modulo 6. The cell is the lesser of
//! in lap    0 1 2 3 4 5      that number and 6 less that number.
//! ```
//!
//! That is a [`Bounce`]. No two sharks have one size, so a grid of the largest size that has landed
//! on each cell says who is left, whatever the order in which they moved.

use gridkit::{Bounce, Compass, Grid, Pos};

use crate::input::Input;
use crate::rules::Outcome;

struct Shark {
    row: Bounce,
    col: Bounce,
    size: u32,
}

impl Shark {
    fn pos(&self) -> Pos {
        Pos::new(self.row.cell(), self.col.cell())
    }
}

/// Walks the angler across.
pub fn solve(input: &Input) -> Outcome {
    let (mut sizes, mut caught) = (Grid::new(input.height, input.width, 0), 0);
    let mut landed = sizes.clone();
    let sharks = input.sharks().map(|shark| {
        sizes[shark.at] = shark.size;
        let (down, right) = Compass::from(shark.facing).offset();
        let speed = shark.speed as i32;
        Shark {
            row: Bounce::new(input.height, shark.at.row, down as i32 * speed),
            col: Bounce::new(input.width, shark.at.col, right as i32 * speed),
            size: shark.size,
        }
    });
    let mut sharks: Vec<Shark> = sharks.collect();

    for col in 0..input.width {
        let mut column = (0..input.height).map(|row| Pos::new(row, col));
        if let Some(nearest) = column.find(|&pos| sizes[pos] > 0) {
            caught += u64::from(std::mem::take(&mut sizes[nearest]));
        }
        sharks.retain_mut(|shark| {
            let is_alive = sizes[shark.pos()] == shark.size;
            if is_alive {
                shark.row.advance();
                shark.col.advance();
                landed[shark.pos()] = landed[shark.pos()].max(shark.size);
            }
            is_alive
        });
        std::mem::swap(&mut sizes, &mut landed);
        landed.cells_mut().fill(0);
    }
    Outcome { caught, sizes }
}
