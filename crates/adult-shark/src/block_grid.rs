//! A square grid whose copies share the cells that they have not changed.
//!
//! A replay keeps the state of each phase of a second, and a grid may have 16 million cells.

use std::ops::{Index, IndexMut};
use std::rc::Rc;

use gridkit::{Dir, Pos};

const BLOCK_LEN: usize = 64;

#[derive(Clone)]
pub(crate) struct BlockGrid<T> {
    side: usize,
    /// The cells in reading order. A block that is shared is copied when it is written to.
    blocks: Vec<Rc<[T; BLOCK_LEN]>>,
}

impl<T: Copy> BlockGrid<T> {
    pub(crate) fn new(side: usize, value: T) -> Self {
        let shared = Rc::new([value; BLOCK_LEN]);
        let blocks = vec![shared; (side * side).div_ceil(BLOCK_LEN)];
        Self { side, blocks }
    }

    pub(crate) fn side(&self) -> usize {
        self.side
    }

    /// The next cell that way, unless the grid ends there.
    pub(crate) fn step(&self, from: Pos, dir: Dir) -> Option<Pos> {
        from.step(dir)
            .filter(|next| next.row < self.side && next.col < self.side)
    }

    fn number_of(&self, pos: Pos) -> usize {
        pos.row * self.side + pos.col
    }
}

impl<T: Copy> BlockGrid<Option<T>> {
    /// Empties the cells whose value `is_removed`, and gives what they held, in reading order.
    pub(crate) fn remove_where(&mut self, is_removed: impl Fn(T) -> bool) -> Vec<(Pos, T)> {
        let mut removed = Vec::new();
        for (first, block) in (0..).step_by(BLOCK_LEN).zip(&self.blocks) {
            for (offset, cell) in block.iter().enumerate() {
                if let Some(value) = *cell
                    && is_removed(value)
                {
                    let number = first + offset;
                    removed.push((Pos::new(number / self.side, number % self.side), value));
                }
            }
        }
        for &(pos, _) in &removed {
            self[pos] = None;
        }
        removed
    }
}

impl<T: Copy> Index<Pos> for BlockGrid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        let number = self.number_of(pos);
        &self.blocks[number / BLOCK_LEN][number % BLOCK_LEN]
    }
}

impl<T: Copy> IndexMut<Pos> for BlockGrid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let number = self.number_of(pos);
        &mut Rc::make_mut(&mut self.blocks[number / BLOCK_LEN])[number % BLOCK_LEN]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_shares_all_but_the_blocks_that_change() {
        let (kept, removed) = (Pos::new(0, 1), Pos::new(19, 18));
        let mut original = BlockGrid::new(20, None);
        original[kept] = Some('k');
        original[removed] = Some('r');

        let mut copy = original.clone();
        assert_eq!(copy.remove_where(|value| value == 'r'), [(removed, 'r')]);
        assert_eq!((original[removed], copy[removed]), (Some('r'), None));
        let pairs = original.blocks.iter().zip(&copy.blocks);
        assert_eq!(pairs.filter(|(old, new)| !Rc::ptr_eq(old, new)).count(), 1);
    }
}
