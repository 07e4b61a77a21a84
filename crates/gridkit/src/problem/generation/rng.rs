//! Random choices that come out the same on every platform.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng};

use crate::problem::format::field::Number;
use crate::{Grid, Pos};

/// A seeded source of choices. They depend on the seed alone: not on the platform, and not on how
/// some version of a library samples a range.
///
/// ```
/// use gridkit::cli::Rng;
///
/// assert_eq!(Rng::new(7).shuffled(1..=9), Rng::new(7).shuffled(1..=9));
/// ```
#[derive(Clone, Debug)]
pub struct Rng(ChaCha8Rng);

impl Rng {
    /// The choices of `seed`.
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A number below `count`. Panics if that is 0.
    pub fn below(&mut self, count: usize) -> usize {
        (self.0.next_u64() % count as u64) as usize
    }

    /// A number in `range`. Panics if that is empty.
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below((range.end() + 1).strict_sub(*range.start()))
    }

    /// A number in `range` of any integer type. Panics if that is empty.
    pub fn number<T: Number>(&mut self, range: RangeInclusive<T>) -> T {
        let (least, most) = (range.start().widen(), range.end().widen());
        T::narrow(least + self.below((most + 1 - least).max(0) as usize) as i64)
    }

    /// Like [`number`](Self::number), but each end of `range` comes up a fifth of the time.
    pub fn often_extreme<T: Number>(&mut self, range: RangeInclusive<T>) -> T {
        match self.below(5) {
            0 => *range.start(),
            1 => *range.end(),
            _ => self.number(range),
        }
    }

    /// An index of `weights`, each as likely as its weight says. Panics if all are 0.
    pub fn weighted<T: Number>(&mut self, weights: &[usize]) -> T {
        let mut left = self.below(weights.iter().sum());
        let is_reached = |&weight| left.checked_sub(weight).map(|rest| left = rest).is_none();
        T::narrow(
            weights
                .iter()
                .position(is_reached)
                .expect("less than the sum") as i64,
        )
    }

    /// `count` different cells of a grid in a random order, or all if there are fewer.
    pub fn cells(&mut self, height: usize, width: usize, count: usize) -> Vec<Pos> {
        let mut cells = self.shuffled(Grid::new(height, width, ()).positions());
        cells.truncate(count);
        cells
    }

    /// The height and the width of a rectangle with these sides, which is tall as often as wide.
    ///
    /// ```
    /// let size = gridkit::cli::Rng::new(7).tall_or_wide(5, 3);
    /// assert!(size == [5, 3] || size == [3, 5]);
    /// ```
    pub fn tall_or_wide(&mut self, longer: usize, shorter: usize) -> [usize; 2] {
        *self.pick(&[[longer, shorter], [shorter, longer]])
    }

    /// The one with the highest `score` of so many `tries` of `draw`. Panics if there are none.
    pub fn best_of<T, K: Ord>(
        &mut self,
        tries: usize,
        mut draw: impl FnMut(&mut Self) -> T,
        score: impl FnMut(&T) -> K,
    ) -> T {
        (0..tries)
            .map(|_| draw(self))
            .max_by_key(score)
            .expect("a try")
    }

    /// True in `percent` of a hundred calls.
    pub fn percent(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// One of `items`. Panics if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// `items` in a random order.
    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }
}
