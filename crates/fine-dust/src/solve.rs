//! The fast solution: a cell collects what its neighbours give, and writes to none of them.
//!
//! ```text
//!       up
//! left  own  right      new amount = amount + up + down + left + right - own * receivers
//!      down             where each of the five is that cell's amount / 5
//! ```
//!
//! Walls and the purifier hold 0, so they give nothing, and the sum asks no question about them. A
//! second is then two straight passes over one array, which the compiler does for many cells at once.

use std::mem::replace;

use gridkit::{Grid, Pos};

use crate::input::Input;
use crate::rules::Outcome;

/// Lets the seconds pass.
pub fn solve(input: &Input) -> Outcome {
    let ([height, width], upper) = (input.size(), input.purifier_row);
    let mut room = FlatRoom::new(input);
    let rings = [
        room.ring(upper, (1..upper).rev(), 0),
        room.ring(upper + 1, upper + 2..height - 1, height - 1),
    ];
    for _ in 0..input.seconds {
        room.spread();
        rings.iter().for_each(|ring| room.blow(ring));
    }
    let dust = Grid::from_fn(height, width, |at| u32::from(room.dust[room.index(at)]));
    Outcome {
        total: dust.cells().iter().sum::<u32>() as i32,
        dust,
    }
}

/// The rows end to end, with one wall between two of them, and a row of walls above and below.
///
/// 16 bits are enough: spreading takes no cell more than 4 past the greatest amount of the input.
struct FlatRoom {
    /// From a cell to the one below it.
    stride: usize,
    dust: Vec<u16>,
    shares: Vec<u16>,
    /// How many neighbours a cell gives to. It is 0 just for walls and the purifier.
    receivers: Vec<u16>,
}

impl FlatRoom {
    fn new(input: &Input) -> Self {
        let stride = input.dust.width() + 1;
        let zeros = vec![0; (input.dust.height() + 2) * stride];
        let mut is_open = zeros.clone();
        let mut room = Self {
            stride,
            dust: zeros.clone(),
            shares: zeros.clone(),
            receivers: zeros,
        };
        for (at, &amount) in input.dust.iter() {
            let index = room.index(at);
            (room.dust[index], is_open[index]) = (amount as u16, 1);
        }
        let purifier = room.index(Pos::new(input.purifier_row, 0));
        (is_open[purifier], is_open[purifier + stride]) = (0, 0);
        for at in stride..is_open.len() - stride {
            let around = [at - stride, at + stride, at - 1, at + 1].map(|next| is_open[next]);
            room.receivers[at] = is_open[at] * around.iter().sum::<u16>();
        }
        room
    }

    fn index(&self, at: Pos) -> usize {
        (at.row + 1) * self.stride + at.col
    }

    /// The indices in the wind's order: out along the purifier's row, and back along the `far` one.
    fn ring(
        &self,
        near: usize,
        between: impl DoubleEndedIterator<Item = usize> + Clone,
        far: usize,
    ) -> Vec<usize> {
        let (width, index) = (self.stride - 1, |row, col| self.index(Pos::new(row, col)));
        let mut ring = Vec::new();
        ring.extend((1..width).map(|col| index(near, col)));
        ring.extend(between.clone().map(|row| index(row, width - 1)));
        ring.extend((0..width).rev().map(|col| index(far, col)));
        ring.extend(between.rev().map(|row| index(row, 0)));
        ring
    }

    fn spread(&mut self) {
        for (share, amount) in self.shares.iter_mut().zip(&self.dust) {
            *share = amount / 5;
        }
        // Slices of one length need no check of an index.
        let (stride, len) = (self.stride, self.dust.len() - 2 * self.stride);
        let shares = |first: usize| &self.shares[first..][..len];
        let (up, down) = (shares(0), shares(2 * stride));
        let (left, own, right) = (shares(stride - 1), shares(stride), shares(stride + 1));
        let receivers = &self.receivers[stride..][..len];
        let dust = &mut self.dust[stride..][..len];
        for at in 0..len {
            let received = up[at] + down[at] + left[at] + right[at];
            let amount = dust[at] + received - own[at] * receivers[at];
            dust[at] = if receivers[at] == 0 { 0 } else { amount };
        }
    }

    /// Clean air comes in at the start, and what is carried off the end is gone.
    fn blow(&mut self, ring: &[usize]) {
        let mut carried = 0;
        for &at in ring {
            carried = replace(&mut self.dust[at], carried);
        }
    }
}
