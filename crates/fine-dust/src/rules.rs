//! The rules as they read, with one function for each phase of a second.

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Dir, Grid, Pos, phases};

use crate::input::{Input, is_purifier};

#[derive(Clone)]
pub(crate) struct Room {
    /// The purifier's cells hold 0.
    pub(crate) dust: Grid<u32>,
    /// The row of the purifier's upper cell.
    pub(crate) purifier_row: usize,
    pub(crate) seconds_passed: usize,
    pub(crate) seconds_left: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ring {
    Upper,
    Lower,
}

pub(crate) enum Event {
    /// A cell with `amount` gave a share to each of so many `receivers`.
    Spread {
        from: Pos,
        amount: u32,
        receivers: u32,
    },
    Moved {
        ring: Ring,
        from: Pos,
        to: Pos,
        amount: u32,
    },
    Purified {
        ring: Ring,
        from: Pos,
        amount: u32,
    },
}

/// The dust that is left.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// All of it: the answer. Only a mistake makes it negative.
    pub total: i32,
    pub(crate) dust: Grid<u32>,
}

impl Rules for Room {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![spread, blow];

    fn start(input: &Input) -> Self {
        Self {
            dust: input.dust.clone(),
            purifier_row: input.purifier_row,
            seconds_passed: 0,
            seconds_left: input.seconds,
        }
    }

    fn is_over(&self) -> bool {
        self.seconds_left == 0
    }

    fn score(&self) -> Outcome {
        Outcome {
            total: self.total() as i32,
            dust: self.dust.clone(),
        }
    }
}

/// Every cell gives a share to each of its receivers. All act at once, so a share comes from what
/// the cell had before any dust moved.
pub(crate) fn spread(room: &mut Room, log: &mut Log<Event>) {
    let mut after = room.dust.clone();
    for from in room.dust.find_all(|&amount| share(amount) > 0) {
        let amount = room.dust[from];
        let mut receivers = 0;
        for to in room.receivers(from) {
            after[from] -= share(amount);
            after[to] += share(amount);
            receivers += 1;
        }
        log.push(Event::Spread {
            from,
            amount,
            receivers,
        });
    }
    room.dust = after;
}

/// The dust on each ring moves on by one cell, and that of the ring's last cell is gone. The cells
/// take their turns from the last to the first, so that the next cell is always empty by then.
pub(crate) fn blow(room: &mut Room, log: &mut Log<Event>) {
    for ring in Ring::BOTH {
        let mut to = room.purifier(ring);
        for from in room.cells_of(ring).into_iter().rev() {
            let amount = room.dust[from];
            room.dust[from] = 0;
            if amount > 0 && room.is_purifier(to) {
                log.push(Event::Purified { ring, from, amount });
            } else if amount > 0 {
                room.dust[to] = amount;
                log.push(Event::Moved {
                    ring,
                    from,
                    to,
                    amount,
                });
            }
            to = from;
        }
    }
    room.end_second();
}

/// What a cell gives to one neighbour: a fifth, rounded down.
pub(crate) fn share(amount: u32) -> u32 {
    amount / 5
}

impl Ring {
    pub(crate) const BOTH: [Self; 2] = [Self::Upper, Self::Lower];

    /// The ways that its wind blows, one after the other.
    fn directions(self) -> [Dir; 4] {
        match self {
            Self::Upper => [Dir::Right, Dir::Up, Dir::Left, Dir::Down],
            Self::Lower => [Dir::Right, Dir::Down, Dir::Left, Dir::Up],
        }
    }
}

impl Room {
    /// The neighbours that are inside the room and are not the purifier.
    pub(crate) fn receivers(&self, from: Pos) -> impl Iterator<Item = Pos> {
        self.dust
            .neighbours(from)
            .filter(|&to| !self.is_purifier(to))
    }

    /// The cells that a ring's wind passes, in order. It leaves the purifier, turns at each wall, and
    /// ends before it is back.
    pub(crate) fn cells_of(&self, ring: Ring) -> Vec<Pos> {
        let (mut at, mut cells) = (self.purifier(ring), Vec::new());
        for dir in ring.directions() {
            while let Some(next) = self.dust.step(at, dir)
                && !self.is_purifier(next)
            {
                cells.push(next);
                at = next;
            }
        }
        cells
    }

    /// The cell of the purifier that drives this ring.
    pub(crate) fn purifier(&self, ring: Ring) -> Pos {
        match ring {
            Ring::Upper => Pos::new(self.purifier_row, 0),
            Ring::Lower => Pos::new(self.purifier_row + 1, 0),
        }
    }

    /// The three cells where a ring's wind turns, in order.
    pub(crate) fn corners(&self, ring: Ring) -> [Pos; 3] {
        let (near_row, last_col) = (self.purifier(ring).row, self.dust.width() - 1);
        let far_row = match ring {
            Ring::Upper => 0,
            Ring::Lower => self.dust.height() - 1,
        };
        [
            Pos::new(near_row, last_col),
            Pos::new(far_row, last_col),
            Pos::new(far_row, 0),
        ]
    }

    pub(crate) fn is_purifier(&self, at: Pos) -> bool {
        is_purifier(at, self.purifier_row)
    }

    pub(crate) fn total(&self) -> u32 {
        self.dust.cells().iter().sum()
    }

    pub(crate) fn end_second(&mut self) {
        self.seconds_passed += 1;
        self.seconds_left -= 1;
    }
}
