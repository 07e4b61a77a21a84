//! How much fuel a day takes. The fuel has no say in the order of the trips, so inputs can be given
//! just enough, or just too little.

use crate::input::{Input, MAX_FUEL, MOST_JUDGED_FUEL};
use crate::solve::solve;

impl Input {
    /// The least fuel with which the taxi makes every trip that the walls allow.
    pub(crate) fn fuel_needed(&self) -> i32 {
        let with_plenty = Self {
            fuel: MAX_FUEL,
            ..self.clone()
        };
        let (mut needed, mut spent) = (0, 0);
        for trip in solve(&with_plenty).trips {
            spent += trip.fetch_steps + trip.ride_steps;
            needed = needed.max(spent);
            spent -= 2 * trip.ride_steps;
        }
        needed
    }

    /// With the amount nearest to `fuel` that the judge allows.
    pub(crate) fn with_fuel(self, fuel: i32) -> Self {
        Self {
            fuel: fuel.clamp(1, MOST_JUDGED_FUEL),
            ..self
        }
    }

    /// With so much more than is needed, or less if `spare` is negative.
    pub(crate) fn with_spare_fuel(self, spare: i32) -> Self {
        let needed = self.fuel_needed();
        self.with_fuel(needed + spare)
    }
}
