//! The seats. A wall round them gives each four neighbours, so nothing asks about the edge.

use gridkit::{Padded, Pos, Slot};
use itertools::iproduct;

pub(crate) struct Room {
    side: usize,
    is_free: Padded<bool>,
    /// No free seat has more free neighbours than this, and none before `searched` seats has as many.
    most_free: usize,
    searched: usize,
}

impl Room {
    pub(crate) fn new(side: usize) -> Self {
        // Two more rows of wall hold the hallway.
        let mut is_free = Padded::new(side + 2, side, false, false);
        for (row, col) in iproduct!(0..side, 0..side) {
            let seat = is_free.slot(Pos::new(row, col));
            is_free[seat] = true;
        }
        Self {
            side,
            is_free,
            most_free: 4,
            searched: 0,
        }
    }

    /// Where students wait. It touches no seat, so nobody has to ask who is seated yet.
    pub(crate) fn hallway(&self) -> Slot {
        self.is_free.slot(Pos::new(self.side + 1, 0))
    }

    pub(crate) fn free_seats_beside(&self, seat: Slot) -> impl Iterator<Item = Slot> {
        self.is_free
            .around(seat)
            .into_iter()
            .filter(|&next| self.is_free[next])
    }

    /// How many of its neighbours are free.
    pub(crate) fn free_neighbours(&self, seat: Slot) -> usize {
        self.free_seats_beside(seat).count()
    }

    /// How many of its neighbours are among `others`.
    pub(crate) fn count_beside(&self, seat: Slot, others: [Slot; 4]) -> usize {
        self.is_free
            .around(seat)
            .iter()
            .filter(|next| others.contains(next))
            .count()
    }

    /// The winner by rules 2 and 3; some seat must be free. Counts of free neighbours only ever fall,
    /// so the search never goes back within a count, and all calls together cross the room five times.
    pub(crate) fn roomiest_seat(&mut self) -> Slot {
        loop {
            let seat = self.is_free.slot(Pos::new(
                self.searched / self.side,
                self.searched % self.side,
            ));
            if self.is_free[seat] && self.free_neighbours(seat) == self.most_free {
                return seat;
            }
            self.searched += 1;
            if self.searched == self.side * self.side {
                self.most_free -= 1;
                self.searched = 0;
            }
        }
    }

    pub(crate) fn take(&mut self, seat: Slot) {
        self.is_free[seat] = false;
    }

    pub(crate) fn pos(&self, seat: Slot) -> Pos {
        self.is_free.pos(seat)
    }
}
