//! Seeded inputs.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{Rng, Size};
use crate::lang::either;
use crate::tr;

/// Makes inputs of the type `I`.
pub struct Generator<I: 'static> {
    /// The [sizes](Size) that `--size` takes: from the judge's smallest to the solver's largest.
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
    size: Size,
    is_rare: bool,
    usual_sizes: RangeInclusive<usize>,
    make: fn(&mut Rng, usize) -> I,
}

impl<I> Kind<I> {
    /// Without `--size`, it gets one of the `usual_sizes`, all of which the judge must allow. `make`
    /// takes any of the generator's sizes, and if the judge allows the size, it must allow the input.
    pub const fn new(
        name: &'static str,
        about: &'static str,
        usual_sizes: RangeInclusive<usize>,
        make: fn(&mut Rng, usize) -> I,
    ) -> Self {
        Self { name, about, korean: about, size: Size::Side, is_rare: false, usual_sizes, make }
    }

    /// Adds its line for `--help` in Korean.
    #[must_use]
    pub const fn in_korean(mut self, about: &'static str) -> Self {
        self.korean = about;
        self
    }

    /// Says what its size is, if not the side. That is the same for all kinds of a generator.
    #[must_use]
    pub const fn sized_by(mut self, size: Size) -> Self {
        self.size = size;
        self
    }

    /// Makes a seed pick it far less often than the others, since its inputs take long to judge.
    #[must_use]
    pub const fn rare(mut self) -> Self {
        self.is_rare = true;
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
        let mut picked = rng.pick(self.kinds);
        while picked.is_rare && rng.percent(90) {
            picked = rng.pick(self.kinds);
        }
        let kind = kind.map_or(Ok(picked), |name| self.kind(name))?;
        let usual = usual_size(&mut rng, &kind.usual_sizes);
        let size = size.unwrap_or(usual - usize::from(!kind.size.allows(usual)));
        super::within("--size", size, self.sizes.clone())?;
        if !kind.size.allows(size) {
            return Err(
                tr!("--size is {size}, but must be odd" "--size: 홀수여야 하는데 {size}입니다"),
            );
        }
        Ok((kind.make)(&mut rng, size))
    }

    pub(super) fn size(&self) -> Size {
        self.kinds.first().map_or(Size::Side, |kind| kind.size)
    }

    pub(super) fn largest_judged_size(&self) -> usize {
        let usual = self.kinds.iter().map(|kind| *kind.usual_sizes.end()).max();
        let largest = usual.expect("a kind");
        largest - usize::from(!self.size().allows(largest))
    }

    /// At least one size and at most `count`. They are quick, and have the most edges for their size.
    pub(crate) fn smallest_sizes(&self, count: usize) -> Vec<usize> {
        // Each is twice the one before, so that the third is no longer small.
        let count = if self.size() == Size::Exponent { count.min(2) } else { count };
        self.sizes.clone().filter(|&size| self.size().allows(size)).take(count).collect()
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

/// Declares `GENERATOR` for the `Input` in scope, from a [`Size`], all sizes, and the kinds. Each
/// kind has its name, its usual sizes, its function, and what it is aimed at, perhaps in Korean too.
///
/// ```text
/// gridkit::generator! {
///     OddSide 3..=999, largest 49 => full;
///     "random" 3..=15, random, "any amounts" "아무 양",
/// }
/// ```
///
/// `largest` is optional. It adds a [rare](Kind::rare) kind for the judge's largest size, and declares
/// `WORKLOADS` to measure that.
#[macro_export]
macro_rules! generator {
    (
        $size:ident $sizes:expr $(, largest $most:expr => $largest:expr)?;
        $($name:literal $usual:expr, $make:expr, $about:literal $($korean:literal)?,)+
    ) => {
        pub(crate) const GENERATOR: $crate::cli::Generator<Input> = $crate::cli::Generator {
            sizes: $sizes,
            kinds: &[
                $($crate::cli::Kind::new($name, $about, $usual, $make)
                    $(.in_korean($korean))?
                    .sized_by($crate::cli::Size::$size),)+
                $($crate::cli::Kind::new("largest", "as much work as the size allows", $most..=$most, $largest)
                    .in_korean("그 크기에서 계산량이 가장 많은 입력")
                    .sized_by($crate::cli::Size::$size)
                    .rare(),)?
            ],
            write: Input::to_string,
        };

        $(pub(crate) const WORKLOADS: &[$crate::cli::Workload<Input>] = &[$crate::cli::Workload {
            name: "largest",
            make: $largest,
            measures: &[$crate::cli::Measure::Startup { size: $most }],
        }];)?
    };
}
