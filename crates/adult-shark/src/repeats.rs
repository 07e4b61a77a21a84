//! Notices when a sequence of states comes round again, by Brent's method: keep one state to
//! compare with, and replace it at ever longer intervals.

pub(crate) struct Repeats<T> {
    kept: Vec<T>,
    /// States seen since the kept one.
    age: u32,
    /// The age at which it is replaced. At 0, nothing is kept.
    lifetime: u32,
}

impl<T: PartialEq + Copy> Repeats<T> {
    pub(crate) fn new() -> Self {
        Self {
            kept: Vec::new(),
            age: 0,
            lifetime: 0,
        }
    }

    /// Forgets all states so far.
    pub(crate) fn forget(&mut self) {
        self.lifetime = 0;
    }

    /// Takes the next state. If that is the kept one again, returns how many states ago that was.
    pub(crate) fn period(&mut self, state: impl Iterator<Item = T> + Clone) -> Option<u32> {
        const FIRST_LIFETIME: u32 = 8;
        self.age += 1;
        if self.lifetime > 0 && state.clone().eq(self.kept.iter().copied()) {
            self.forget();
            return Some(self.age);
        }
        if self.age >= self.lifetime {
            self.kept.clear();
            self.kept.extend(state);
            self.age = 0;
            self.lifetime = FIRST_LIFETIME.max(4 * self.lifetime);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::Repeats;

    fn first_period(repeats: &mut Repeats<u32>, states: impl Iterator<Item = u32>) -> Option<u32> {
        states
            .take(1000)
            .find_map(|state| repeats.period([state].into_iter()))
    }

    #[test]
    fn finds_short_and_long_periods_after_a_lead_in() {
        for period in [1, 2, 9, 200] {
            let states = (500..520).chain((0..period).cycle());
            assert_eq!(first_period(&mut Repeats::new(), states), Some(period));
        }
    }

    #[test]
    fn a_forgotten_state_is_no_repeat() {
        let mut repeats = Repeats::new();
        assert_eq!(first_period(&mut repeats, 0..3), None);
        repeats.forget();
        assert_eq!(first_period(&mut repeats, 0..3), None);
    }
}
