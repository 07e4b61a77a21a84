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

use gridkit::{Dir, Slot};

use crate::input::{DEADLINE, Input};
use crate::priorities::Priorities;
use crate::repeats::Repeats;
use crate::rules::{Eviction, Outcome, Survivor};
use crate::scents::Scents;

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

/// A game in progress. The replay uses it to reach a late second.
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
        let survivor = |swimmer: &Swimmer| Survivor {
            shark: swimmer.number,
            at: self.scents.pos(swimmer.at),
            facing: swimmer.facing,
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
    use gridkit::rules::Rules;

    use super::*;
    use crate::generate::GENERATOR;
    use crate::rules::Sea;

    #[test]
    fn skipped_rounds_change_nothing() {
        // Dense, with long scents: the sharks circle, and the walls fade before the end.
        let games = (0..60).map(|seed| {
            GENERATOR
                .generate(seed, Some(3 + seed as usize % 4), Some("scattered"))
                .unwrap()
        });
        let skipping: Vec<_> = games
            .filter(|input| Game::new(input).play_until(DEADLINE) > 0)
            .collect();
        assert!(skipping.len() >= 30, "only {} skip", skipping.len());
        for input in &skipping {
            assert_eq!(solve(input), Sea::play(input), "{input}");
        }
    }
}
