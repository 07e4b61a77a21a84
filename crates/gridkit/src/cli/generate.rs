//! Seeded inputs.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::Rng;
use crate::lang::either;
use crate::tr;

/// Makes inputs of the type `I`.
pub struct Generator<I: 'static> {
    /// The sides that `--size` takes: from the judge's smallest to the solver's largest.
    pub sizes: RangeInclusive<usize>,
    /// At least one kind.
    pub kinds: &'static [Kind<I>],
    /// Writes an input in the judge's exact layout.
    pub write: fn(&I) -> String,
}

/// A family of inputs that is aimed at one rule.
pub struct Kind<I> {
    /// What `--kind` calls it.
    pub(crate) name: &'static str,
    /// One line for `--help`.
    about: &'static str,
    korean: &'static str,
    usual_sizes: RangeInclusive<usize>,
    make: fn(&mut Rng, usize) -> I,
}

impl<I> Kind<I> {
    /// Without `--size`, it gets one of the `usual_sizes`, all of which the judge must allow. `make`
    /// takes any of the generator's sides, and if the judge allows the side, it must allow the input.
    pub const fn new(
        name: &'static str,
        about: &'static str,
        usual_sizes: RangeInclusive<usize>,
        make: fn(&mut Rng, usize) -> I,
    ) -> Self {
        Self { name, about, korean: about, usual_sizes, make }
    }

    /// Adds its line for `--help` in Korean.
    #[must_use]
    pub const fn in_korean(mut self, about: &'static str) -> Self {
        self.korean = about;
        self
    }

    pub(super) fn about(&self) -> &'static str {
        either(self.about, self.korean)
    }
}

impl<I> Generator<I> {
    /// The input of `seed`, which also picks the `size` and the `kind` where they are not given.
    /// Fails on a size or a kind that the generator does not have.
    pub fn generate(
        &self,
        seed: u64,
        size: Option<usize>,
        kind: Option<&str>,
    ) -> Result<I, String> {
        let mut rng = Rng::new(seed);
        let picked = rng.pick(self.kinds);
        let kind = kind.map_or(Ok(picked), |name| self.kind(name))?;
        let size = size.unwrap_or(usual_size(&mut rng, &kind.usual_sizes));
        super::within("--size", size, self.sizes.clone())?;
        Ok((kind.make)(&mut rng, size))
    }

    fn kind(&self, name: &str) -> Result<&Kind<I>, String> {
        self.kinds.iter().find(|kind| kind.name == name).ok_or_else(|| {
            let names = self.kinds.iter().map(|kind| kind.name).join(", ");
            tr!(
                "there is no kind `{name}`; the kinds are {names}",
                "`{name}` 종류는 없습니다. 쓸 수 있는 종류: {names}"
            )
        })
    }
}

/// Mostly small, since those run fast and read easily, but now and then the very largest.
fn usual_size(rng: &mut Rng, sizes: &RangeInclusive<usize>) -> usize {
    let smallish = rng.within(sizes.clone()).min(rng.within(sizes.clone()));
    if rng.percent(10) { *sizes.end() } else { smallish }
}
