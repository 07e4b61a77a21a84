//! The seats, ranked so that choosing one takes a constant time on average.

use std::cmp::Reverse;

use gridkit::{Padded, Pos, Slot};

/// Rules 1 and 2 in one byte, so that the better seat is the greater number. From the top: whether
/// the seat is free, its liked neighbours, and its free neighbours.
type Rank = u8;
const FREE: Rank = 1 << 6;
const LIKED_NEIGHBOUR: Rank = 1 << 3;
const FREE_NEIGHBOUR: Rank = 1;
/// Not free, and with enough in its lowest field to count down as a seat's does.
const WALL: Rank = 4 * FREE_NEIGHBOUR;

pub(crate) struct Room {
    side: usize,
    ranks: Padded<Rank>,
    /// No free seat ranks higher than this, and none before `searched_to` ranks as high.
    roomiest: Rank,
    searched_to: Slot,
}

impl Room {
    pub(crate) fn new(side: usize) -> Self {
        // Two more rows of wall hold the hallway.
        let mut ranks = Padded::new(side + 2, side, WALL, WALL);
        let inner = |at: usize| Rank::from(at > 0) + Rank::from(at + 1 < side);
        for row in 0..side {
            for col in 0..side {
                let seat = ranks.slot(Pos::new(row, col));
                ranks[seat] = FREE + (inner(row) + inner(col)) * FREE_NEIGHBOUR;
            }
        }
        let searched_to = ranks.slot(Pos::new(0, 0));
        Self { side, ranks, roomiest: FREE + 4 * FREE_NEIGHBOUR, searched_to }
    }

    /// Where students wait. It touches no seat, so nobody has to ask who is seated yet.
    pub(crate) fn hallway(&self) -> Slot {
        self.ranks.slot(Pos::new(self.side + 1, 0))
    }

    pub(crate) fn pos(&self, seat: Slot) -> Pos {
        self.ranks.pos(seat)
    }

    /// The winner by all three rules, if any free seat touches one of the `liked` seats.
    pub(crate) fn best_seat_beside(&mut self, liked: [Slot; 4]) -> Option<Slot> {
        let around = liked.map(|seat| self.ranks.around(seat));
        let candidates = around.as_flattened();
        candidates.iter().for_each(|&seat| self.ranks[seat] += LIKED_NEIGHBOUR);
        let best = candidates.iter().map(|&seat| (self.ranks[seat], Reverse(seat))).max();
        candidates.iter().for_each(|&seat| self.ranks[seat] -= LIKED_NEIGHBOUR);
        best.filter(|&(rank, _)| rank >= FREE).map(|(_, Reverse(seat))| seat)
    }

    /// The winner by rules 2 and 3; some seat must be free. Ranks only ever fall, so the search
    /// never goes back within a rank, and all calls together cross the room five times.
    pub(crate) fn roomiest_seat(&mut self) -> Slot {
        loop {
            if let Some(seat) = self.ranks.find_from(self.searched_to, |&it| it == self.roomiest) {
                self.searched_to = seat;
                return seat;
            }
            self.roomiest -= FREE_NEIGHBOUR;
            self.searched_to = self.ranks.slot(Pos::new(0, 0));
        }
    }

    pub(crate) fn take(&mut self, seat: Slot) {
        self.ranks[seat] -= FREE;
        for neighbour in self.ranks.around(seat) {
            self.ranks[neighbour] -= FREE_NEIGHBOUR;
        }
    }

    /// How many of `others` touch `seat`.
    pub(crate) fn count_beside(&self, seat: Slot, others: [Slot; 4]) -> usize {
        let around = self.ranks.around(seat);
        others.iter().filter(|other| around.contains(other)).count()
    }
}
