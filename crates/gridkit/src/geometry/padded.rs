//! A grid with a border, so that a hot loop never asks whether a neighbour exists.

use std::ops::{Index, IndexMut};

use crate::{Dir, Pos};

/// A grid inside a border that is one cell wide. Every inner cell has four neighbours, each one
/// addition away.
///
/// ```
/// use gridkit::{Padded, Pos};
///
/// let room = Padded::new(2, 3, '.', '#');
/// let corner = room.slot(Pos::new(0, 0));
/// assert_eq!(room.around(corner).map(|slot| room[slot]), ['#', '.', '#', '.']);
/// ```
#[derive(Clone, Debug)]
pub struct Padded<T> {
    stride: u32,
    cells: Vec<T>,
}

/// A place in a [`Padded`] grid, its border included. Slots sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot(u32);

impl<T: Clone> Padded<T> {
    /// A grid full of `inner`, inside a `border`. Panics if that makes 2³² cells or more.
    pub fn new(height: usize, width: usize, inner: T, border: T) -> Self {
        let stride = width.strict_add(2);
        let count = u32::try_from(height.strict_add(2).strict_mul(stride));
        let mut cells = vec![border; count.expect("fewer than 2^32 cells") as usize];
        for row in cells.chunks_mut(stride).skip(1).take(height) {
            row[1..=width].fill(inner.clone());
        }
        Self {
            stride: stride as u32,
            cells,
        }
    }
}

impl<T> Padded<T> {
    /// The slot of `pos`, which must be an inner cell.
    pub fn slot(&self, pos: Pos) -> Slot {
        Slot((pos.row as u32 + 1) * self.stride + pos.col as u32 + 1)
    }

    /// The position of `slot`, which must be an inner cell.
    pub fn pos(&self, slot: Slot) -> Pos {
        Pos::new(
            (slot.0 / self.stride - 1) as usize,
            (slot.0 % self.stride - 1) as usize,
        )
    }

    /// The four neighbours of the inner cell `slot`, in the order of [`Dir::ALL`].
    pub fn around(&self, Slot(at): Slot) -> [Slot; 4] {
        [at - self.stride, at + self.stride, at - 1, at + 1].map(Slot)
    }

    /// The neighbour of the inner cell `slot` towards `dir`.
    pub fn step(&self, slot: Slot, dir: Dir) -> Slot {
        let offsets = [self.stride.wrapping_neg(), self.stride, u32::MAX, 1];
        Slot(slot.0.wrapping_add(offsets[dir as usize]))
    }
}

impl<T> Index<Slot> for Padded<T> {
    type Output = T;

    fn index(&self, slot: Slot) -> &T {
        &self.cells[slot.0 as usize]
    }
}

impl<T> IndexMut<Slot> for Padded<T> {
    fn index_mut(&mut self, slot: Slot) -> &mut T {
        &mut self.cells[slot.0 as usize]
    }
}
