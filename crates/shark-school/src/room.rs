//! The seats. A wall round them gives each four neighbours, so nothing asks about the edge.

use gridkit::{Grid, Padded, Pos, Slot};

const FREE: u32 = 0;
const WALL: u32 = u32::MAX;

pub(crate) struct Room {
    side: usize,
    /// A student's number, [`FREE`] or [`WALL`].
    seats: Padded<u32>,
    /// No free seat has more free neighbours than this, and none before `searched` seats has as many.
    most_free: usize,
    searched: usize,
}

impl Room {
    pub(crate) fn new(side: usize) -> Self {
        Self { side, seats: Padded::new(side, side, FREE, WALL), most_free: 4, searched: 0 }
    }

    pub(crate) fn free_seats_beside(&self, seat: Slot) -> impl Iterator<Item = Slot> {
        self.seats.around(seat).into_iter().filter(|&next| self.seats[next] == FREE)
    }

    /// How many of its neighbours are free.
    pub(crate) fn free(&self, seat: Slot) -> usize {
        self.free_seats_beside(seat).count()
    }

    /// How many of its neighbours are among `likes`.
    pub(crate) fn liked(&self, seat: Slot, likes: [u32; 4]) -> usize {
        self.seats.around(seat).iter().filter(|&&next| likes.contains(&self.seats[next])).count()
    }

    /// The winner by rules 2 and 3; some seat must be free. Counts of free neighbours only ever fall,
    /// so the search never goes back within a count, and all calls together cross the room five times.
    pub(crate) fn roomiest_seat(&mut self) -> Slot {
        loop {
            let seat =
                self.seats.slot(Pos::new(self.searched / self.side, self.searched % self.side));
            if self.seats[seat] == FREE && self.free(seat) == self.most_free {
                return seat;
            }
            self.searched += 1;
            if self.searched == self.side * self.side {
                (self.most_free, self.searched) = (self.most_free - 1, 0);
            }
        }
    }

    pub(crate) fn take(&mut self, seat: Slot, student: u32) {
        self.seats[seat] = student;
    }

    pub(crate) fn seating(&self) -> Grid<u32> {
        Grid::from_fn(self.side, self.side, |pos| self.seats[self.seats.slot(pos)])
    }
}
