//! The fast solution: while the game goes on, no cell holds more than three pieces, and its last move
//! stacks at most six. So a whole stack fits in one integer, and a move is a few shifts.
//!
//! ```text
//! bytes, lowest first     5 2 7 0      Piece 2 moves: a shift takes off 2 7, and a mask leaves 5.
//! on red                  7 2 0 0      Swapping the bytes turns the group upside down.
//! ```
//!
//! Each piece remembers its cell, so nothing is searched but its own stack. A blue border around the
//! board makes the edge one more blue cell.

use gridkit::Padded;

use crate::input::{BLUE, Input, Piece, RED};
use crate::rules::Outcome;

/// Plays until four pieces are stacked, or to the end of turn 1,000.
pub fn solve(input: &Input) -> Outcome {
    play(input, 1000)
}

pub(crate) fn play(input: &Input, most_turns: usize) -> Outcome {
    let side = input.colours.height();
    let mut colours = Padded::new(side, side, BLUE, BLUE);
    for at in input.colours.positions() {
        let slot = colours.slot(at);
        colours[slot] = input.colours[at];
    }
    let mut stacks = Padded::new(side, side, Stack::EMPTY, Stack::EMPTY);
    let mut pieces = Vec::new();
    for (index, piece) in input.pieces.iter().enumerate() {
        let slot = colours.slot(piece.at);
        stacks[slot] = Stack::of(index);
        pieces.push((slot, piece.facing));
    }

    let (mut last_turn, mut moves) = (None, 0);
    'game: for turn in 1..=most_turns {
        for mover in 0..pieces.len() {
            moves += 1;
            let (from, facing) = pieces[mover];
            let mut to = colours.step(from, facing);
            if colours[to] == BLUE {
                pieces[mover].1 = facing.opposite();
                to = colours.step(from, facing.opposite());
                if colours[to] == BLUE {
                    continue;
                }
            }
            let mut group = stacks[from].take_from(mover);
            if colours[to] == RED {
                group = group.upside_down();
            }
            group.pieces().for_each(|piece| pieces[piece].0 = to);
            stacks[to].put(group);
            if stacks[to].height() >= 4 {
                last_turn = Some(turn);
                break 'game;
            }
        }
    }

    let placed = pieces.iter().enumerate().map(|(index, &(slot, facing))| {
        let at = colours.pos(slot);
        (Piece { at, facing }, stacks[slot].level_of(index) as usize)
    });
    Outcome {
        last_turn,
        moves,
        pieces: placed.collect(),
    }
}

/// Up to eight pieces. Each byte is a piece's index plus 1, and the lowest byte is the bottom.
#[derive(Clone, Copy)]
struct Stack(u64);

impl Stack {
    const EMPTY: Self = Self(0);

    fn of(piece: usize) -> Self {
        Self(piece as u64 + 1)
    }

    fn height(self) -> u32 {
        8 - self.0.leading_zeros() / 8
    }

    /// From the bottom up.
    fn pieces(self) -> impl Iterator<Item = usize> {
        (0..self.height()).map(move |level| usize::from((self.0 >> (8 * level)) as u8) - 1)
    }

    fn level_of(self, piece: usize) -> u32 {
        self.pieces().take_while(|&other| other != piece).count() as u32
    }

    /// Takes off `piece` and all above it.
    fn take_from(&mut self, piece: usize) -> Self {
        let bits_below = 8 * self.level_of(piece);
        let group = Self(self.0 >> bits_below);
        self.0 &= (1 << bits_below) - 1;
        group
    }

    /// It must not be empty.
    fn upside_down(self) -> Self {
        Self(self.0.swap_bytes() >> (64 - 8 * self.height()))
    }

    fn put(&mut self, group: Self) {
        self.0 |= group.0 << (8 * self.height());
    }
}
