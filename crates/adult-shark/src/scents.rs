//! The fast solution's grid of scents, a word for each cell.

use gridkit::{Dir, Padded, Pos, Slot};

use crate::input::{DEADLINE, MAX_SHARKS};
use crate::priorities::Ways;

/// The last second for which a scent counts, above its owner's number with the bits inverted. So the
/// greater mark is the fresher one, and then that of the lower number. An unvisited cell is 0.
type Mark = u32;
const OWNER_BITS: u32 = MAX_SHARKS.ilog2() + 1;
const OWNER: Mark = (1 << OWNER_BITS) - 1;
/// Nobody's scent, which never fades.
const WALL: Mark = !OWNER;

pub(crate) struct Scents {
    marks: Padded<Mark>,
    /// k, cut down to a life that still outlasts any game, so that it fits a mark.
    life: u32,
}

impl Scents {
    pub(crate) fn new(side: usize, life: u32) -> Self {
        Self {
            marks: Padded::new(side, side, 0, WALL),
            life: life.min(2 * DEADLINE),
        }
    }

    /// The last second for whose choices no scent has faded yet, or an earlier one.
    pub(crate) fn none_fade_until(&self) -> u32 {
        self.life
    }

    pub(crate) fn slot(&self, pos: Pos) -> Slot {
        self.marks.slot(pos)
    }

    pub(crate) fn pos(&self, at: Slot) -> Pos {
        self.marks.pos(at)
    }

    pub(crate) fn step(&self, at: Slot, dir: Dir) -> Slot {
        self.marks.step(at, dir)
    }

    /// Marks the cell, unless a lower number has in this same `second`. Says whether it was shared.
    pub(crate) fn leave(&mut self, at: Slot, owner: u32, second: u32) -> bool {
        let (old, fresh) = (self.marks[at], counting_until(second + self.life));
        self.marks[at] = old.max(fresh + (OWNER - owner));
        old >= fresh
    }

    /// Who marked the cell last.
    pub(crate) fn owner(&self, at: Slot) -> u32 {
        !self.marks[at] & OWNER
    }

    /// The neighbours that are clean for the choices of `second`, and those that `owner` marked last.
    pub(crate) fn ways_from(&self, at: Slot, owner: u32, second: u32) -> (Ways, Ways) {
        let marks = self.marks.around(at).map(|next| self.marks[next]);
        let clean = marks.map(|mark| mark < counting_until(second));
        (
            Ways::new(clean),
            Ways::new(marks.map(|mark| !mark & OWNER == owner)),
        )
    }

    /// Who marked this cell last and in which second, though the scent may have faded since.
    pub(crate) fn last_visit(&self, pos: Pos) -> Option<(u32, u32)> {
        let at = self.slot(pos);
        (self.marks[at] != 0).then(|| (self.owner(at), (self.marks[at] >> OWNER_BITS) - self.life))
    }
}

fn counting_until(second: u32) -> Mark {
    second << OWNER_BITS
}
