//! The fast solution: a border can open only beside a country whose population changed yesterday.
//!
//! If it was open yesterday, its two countries are now equal. If it was shut and neither changed,
//! it still is. So each day's searches start only from the changed countries, and a day costs as
//! much as its unions and those of the day before, whatever the size of the grid.
//!
//! ```text
//! 9 9 [9] 10 10 10      With L = R = 1, only the 9 in brackets has just changed. The search from
//!                       it finds today's one union, and no other country is a start.
//! ```

use gridkit::{Grid, Padded, Slot};

use crate::input::{Input, MAX_POPULATION};
use crate::rules::Outcome;

/// Lets people move until no border opens.
pub fn solve(input: &Input) -> Outcome {
    let mut map = Map::new(input);
    let everywhere = input.populations.positions();
    let mut starts: Vec<Slot> = everywhere.map(|at| map.countries.slot(at)).collect();
    let (mut changed, mut members) = (Vec::new(), Vec::new());
    let (mut days, mut unions) = (0, 0);

    loop {
        let today = days + 1;
        for start in starts.drain(..) {
            let total = map.gather(start, today, &mut members);
            if members.len() > 1 {
                // Sharing at once is safe, as no later search of today enters these countries.
                let each = total / members.len() as u32;
                for &member in &members {
                    if map.countries[member].population != each {
                        map.countries[member].population = each;
                        changed.push(member);
                    }
                }
                unions += 1;
            }
        }
        // The members of a union are never all equal, so no change means no union.
        if changed.is_empty() {
            break;
        }
        std::mem::swap(&mut starts, &mut changed);
        days = today;
    }

    let side = input.populations.height();
    let population = |at| map.countries[map.countries.slot(at)].population;
    Outcome {
        days,
        unions,
        populations: Grid::from_fn(side, side, population),
    }
}

#[derive(Clone, Copy)]
struct Country {
    population: u32,
    /// The last day on which a search reached it. Unlike a flag, it needs no clearing.
    reached_on: u32,
}

/// The countries, inside a rim so populous that no border with it ever opens.
struct Map {
    countries: Padded<Country>,
    low: u32,
    high: u32,
}

impl Map {
    fn new(input: &Input) -> Self {
        let side = input.populations.height();
        let rim = Country {
            population: MAX_POPULATION + input.high + 1,
            reached_on: 0,
        };
        let mut countries = Padded::new(side, side, rim, rim);
        for (at, &population) in input.populations.iter() {
            let slot = countries.slot(at);
            countries[slot].population = population;
        }
        Self {
            countries,
            low: input.low,
            high: input.high,
        }
    }

    /// Fills `members` with all that open borders join to `start`, and gives their total. There are
    /// none if a search has already reached `start` today.
    fn gather(&mut self, start: Slot, today: u32, members: &mut Vec<Slot>) -> u32 {
        members.clear();
        if self.countries[start].reached_on != today {
            self.countries[start].reached_on = today;
            members.push(start);
        }
        let (mut searched, mut total) = (0, 0);
        while let Some(&member) = members.get(searched) {
            let own = self.countries[member].population;
            for slot in self.countries.around(member) {
                let neighbour = &mut self.countries[slot];
                let opens = (self.low..=self.high).contains(&own.abs_diff(neighbour.population));
                if opens && neighbour.reached_on != today {
                    neighbour.reached_on = today;
                    members.push(slot);
                }
            }
            total += own;
            searched += 1;
        }
        total
    }
}
