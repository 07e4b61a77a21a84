//! The fast solution, in O(sharks alive) a second.
//!
//! Nothing has to visit the grid to make scents fade. A cell stores the last second for which its
//! scent counts, and the clock does the rest:
//!
//! ```text
//! left at second 4, k = 3:   counts for seconds 5, 6 and 7   ->   store 7
//! ```
//!
//! The scents settle the fights too: where several arrive, the lowest number's scent stays, and a
//! shark that stands on another's scent has lost.
//!
//! With a long k, the sharks are soon walled in, and go round in circles until the first scent
//! fades. Once they are all back where they were, the clock skips those rounds.

use gridkit::{Dir, Pos, Slot};
use serde::Serialize;

use crate::Input;
use crate::input::DEADLINE;
use crate::priorities::Priorities;
use crate::repeats::Repeats;
use crate::scents::Scents;

/// How a game went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The second at which only shark 1 was left, unless others outlasted second 1000.
    pub ended_at: Option<u32>,
    /// Who left, by second and then by number.
    pub evictions: Vec<Eviction>,
    /// Who was there at the end, by number.
    pub survivors: Vec<Survivor>,
}

/// A shark's leaving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Eviction {
    /// When.
    pub second: u32,
    /// The number of the shark that left.
    pub shark: u32,
    /// The number of the shark that stayed.
    pub by: u32,
    /// Where they met.
    pub at: Pos,
}

/// A shark that is on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Survivor {
    /// Its number.
    pub shark: u32,
    /// Its cell.
    pub at: Pos,
    /// The way that it moved last.
    pub facing: Dir,
}

/// Plays the game.
pub fn solve(input: &Input) -> Outcome {
    let mut game = Game::new(input);
    game.play_until(DEADLINE);
    let survivors = game.survivors().collect();
    Outcome {
        ended_at: game.ended_at(),
        survivors,
        evictions: game.evictions,
    }
}

/// A game in progress. The replay steps through this one too.
pub(crate) struct Game {
    pub(crate) second: u32,
    pub(crate) scents: Scents,
    pub(crate) evictions: Vec<Eviction>,
    /// In order of number.
    swimmers: Vec<Swimmer>,
}

struct Swimmer {
    number: u32,
    at: Slot,
    facing: Dir,
    priorities: Priorities,
}

impl Game {
    pub(crate) fn new(input: &Input) -> Self {
        let mut scents = Scents::new(input.side, input.scent_life);
        let swimmers = (1..).zip(&input.sharks).map(|(number, shark)| {
            let at = scents.slot(shark.pos);
            scents.leave(at, number, 0);
            Swimmer {
                number,
                at,
                facing: shark.facing,
                priorities: Priorities::new(shark.priorities),
            }
        });
        let swimmers = swimmers.collect();
        Self {
            second: 0,
            scents,
            evictions: Vec::with_capacity(input.sharks.len()),
            swimmers,
        }
    }

    /// Plays on to the end of `second`, or of the game. Returns how many seconds it skipped.
    pub(crate) fn play_until(&mut self, second: u32) -> u32 {
        let (mut repeats, mut skipped) = (Repeats::new(), 0);
        while self.second < second && self.ended_at().is_none() {
            self.second += 1;
            let any_found_clean = self.move_all();
            if self.leave_scents() {
                self.evict();
            }
            let stances = self.swimmers.iter().map(|shark| (shark.at, shark.facing));
            if any_found_clean {
                repeats.forget();
            } else if let Some(period) = repeats.period(stances) {
                skipped += self.skip_rounds(period, second);
            }
        }
        skipped
    }

    pub(crate) fn ended_at(&self) -> Option<u32> {
        (self.swimmers.len() == 1).then_some(self.second)
    }

    pub(crate) fn survivors(&self) -> impl Iterator<Item = Survivor> {
        let survivor = |it: &Swimmer| Survivor {
            shark: it.number,
            at: self.scents.pos(it.at),
            facing: it.facing,
        };
        self.swimmers.iter().map(survivor)
    }

    /// No scent changes here, so all choose from the grid as it stood. Says whether any shark found
    /// a clean cell.
    fn move_all(&mut self) -> bool {
        let mut any_found_clean = false;
        for shark in &mut self.swimmers {
            let (clean, own) = self.scents.ways_from(shark.at, shark.number, self.second);
            let open = if clean.is_empty() { own } else { clean };
            shark.facing = shark.priorities.best(shark.facing, open);
            shark.at = self.scents.step(shark.at, shark.facing);
            any_found_clean |= !clean.is_empty();
        }
        any_found_clean
    }

    /// Leaves one round before `limit` to be played, which brings the scents on it up to date.
    fn skip_rounds(&mut self, period: u32, limit: u32) -> u32 {
        let quiet_seconds = limit
            .min(self.scents.none_fade_until())
            .saturating_sub(self.second);
        let skipped = (quiet_seconds / period).saturating_sub(1) * period;
        self.second += skipped;
        skipped
    }

    /// Says whether any sharks met.
    fn leave_scents(&mut self) -> bool {
        let mut any_met = false;
        for shark in &self.swimmers {
            any_met |= self.scents.leave(shark.at, shark.number, self.second);
        }
        any_met
    }

    fn evict(&mut self) {
        let Self {
            second,
            scents,
            evictions,
            swimmers,
        } = self;
        let losers = swimmers.extract_if(.., |shark| scents.owner(shark.at) != shark.number);
        evictions.extend(losers.map(|Swimmer { number, at, .. }| Eviction {
            second: *second,
            shark: number,
            by: scents.owner(at),
            at: scents.pos(at),
        }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::direct;
    use crate::generate::GENERATOR;

    #[test]
    fn skipped_rounds_change_nothing() {
        // Dense, with long scents: the sharks circle, and the walls fade before the end.
        let games = (0..60).map(|seed| {
            GENERATOR
                .generate(seed, Some(3 + seed as usize % 4), Some("scattered"))
                .unwrap()
        });
        let skipping: Vec<_> = games
            .filter(|it| Game::new(it).play_until(DEADLINE) > 0)
            .collect();
        assert!(skipping.len() >= 30, "only {} skip", skipping.len());
        skipping
            .iter()
            .for_each(|input| assert_eq!(solve(input), direct::solve(input), "{input}"));
    }
}
