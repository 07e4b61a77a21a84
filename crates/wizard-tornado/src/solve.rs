//! The fast solution, in O(N²).
//!
//! The picture need not be turned. Write each share as so many cells ahead and so many to the side,
//! and one table serves all four directions:
//!
//! ```text
//! ahead     2    1    0   -1
//! side 2    .    .    2%   .
//!      1    .   10%   7%   1%      and the same on the other side
//!      0    5%  rest  y    x
//! ```
//!
//! No share needs a test for the edge, either. With a margin of two cells, all sand lands somewhere,
//! and the answer is what lies in the margin in the end.

use gridkit::{Compass, Pos, spiral};

use crate::input::Input;
use crate::rules::Outcome;

const MARGIN: usize = 2;
/// Cells ahead, cells to either side, and per cent.
const SIDE_SHARES: [(isize, isize, u64); 4] = [(1, 1, 10), (0, 1, 7), (0, 2, 2), (-1, 1, 1)];

/// Lets the tornado run.
pub fn solve(input: &Input) -> Outcome {
    let side = input.sand.height();
    let width = side + 2 * MARGIN;
    let index = |Pos { row, col }| (row + MARGIN) * width + col + MARGIN;
    let distance = |dir: Compass| {
        let (down, right) = dir.offset();
        down * width as isize + right
    };
    let mut sand = vec![0_u32; width * width];
    for (row, amounts) in input.sand.rows().enumerate() {
        let cells = sand[index(Pos::new(row, 0))..].iter_mut();
        for (cell, &amount) in cells.zip(amounts) {
            *cell = amount.into();
        }
    }

    spiral(side).for_each(|(pos, dir)| {
        let y = index(pos);
        let dir = Compass::from(dir);
        let ahead = distance(dir);
        let aside = distance(dir.turned(2));
        let all = u64::from(std::mem::take(&mut sand[y]));
        let mut throw = |by: isize, amount: u64| sand[y.wrapping_add_signed(by)] += amount as u32;
        let mut rest = all - all * 5 / 100;
        throw(2 * ahead, all * 5 / 100);
        for &(forwards, sideways, percent) in &SIDE_SHARES {
            let share = all * percent / 100;
            throw(forwards * ahead + sideways * aside, share);
            throw(forwards * ahead - sideways * aside, share);
            rest -= 2 * share;
        }
        throw(ahead, rest);
    });

    let total = |cells: &[u32]| u64::from(cells.iter().sum::<u32>());
    let rows = (0..side).map(|row| total(&sand[index(Pos::new(row, 0))..][..side]));
    let row_totals: Vec<u64> = rows.collect();
    Outcome {
        lost: total(&sand) - row_totals.iter().sum::<u64>(),
        row_totals,
    }
}
