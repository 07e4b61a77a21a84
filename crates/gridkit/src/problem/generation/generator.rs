//! Seeded inputs.

use std::ops::RangeInclusive;

use super::rng::Rng;
use super::size::Size;
use crate::problem::format::within::within;
use crate::tr;

/// Makes inputs of the type `I`. [`generator!`](crate::generator) writes it.
pub struct Generator<I: 'static> {
    /// What `--size` sets.
    pub size: Size,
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
    pub name: &'static str,
    /// One line for `--help`, in English and in Korean.
    pub about: [&'static str; 2],
    /// Without `--size`, it gets one of these, all of which the judge must allow.
    pub usual_sizes: RangeInclusive<usize>,
    /// Takes any of the generator's sizes. If the judge allows the size, it must allow the input.
    pub make: fn(&mut Rng, usize) -> I,
    /// Whether it has the most work for its size. A seed seldom picks such a kind.
    pub is_heaviest: bool,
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
        while picked.is_heaviest && rng.percent(90) {
            picked = rng.pick(self.kinds);
        }
        let named = |name| {
            let found = self.kinds.iter().find(|kind| kind.name == name);
            found.ok_or_else(|| tr!("there is no kind `{name}`" "`{name}` 종류는 없습니다"))
        };
        let kind = kind.map_or(Ok(picked), named)?;
        let usual = usual_size(&mut rng, &kind.usual_sizes);
        let size = size.unwrap_or(usual - usize::from(!self.size.allows(usual)));
        within("--size", size, self.sizes.clone())?;
        if !self.size.allows(size) {
            return Err(
                tr!("--size is {size}, but must be odd" "--size: 홀수여야 하는데 {size}입니다"),
            );
        }
        Ok((kind.make)(&mut rng, size))
    }

    pub(crate) fn largest_judged_size(&self) -> usize {
        let usual = self.kinds.iter().map(|kind| *kind.usual_sizes.end()).max();
        let largest = usual.expect("a kind");
        largest - usize::from(!self.size.allows(largest))
    }

    /// At least one size and at most `count`. They are quick, and have the most edges for their size.
    pub(crate) fn smallest_sizes(&self, count: usize) -> Vec<usize> {
        // Each is twice the one before, so that the third is no longer small.
        let count = if self.size == Size::Exponent {
            count.min(2)
        } else {
            count
        };
        self.sizes
            .clone()
            .filter(|&size| self.size.allows(size))
            .take(count)
            .collect()
    }
}

/// Mostly small, since those run fast and read easily, but now and then the very largest.
fn usual_size(rng: &mut Rng, sizes: &RangeInclusive<usize>) -> usize {
    let smallish = rng.within(sizes.clone()).min(rng.within(sizes.clone()));
    if rng.percent(10) {
        *sizes.end()
    } else {
        smallish
    }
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
/// `largest` is optional. It adds the [heaviest](Kind::is_heaviest) kind for the judge's largest size, and declares
/// `WORKLOADS` to measure that.
#[macro_export]
macro_rules! generator {
    (
        $size:ident $sizes:expr $(, largest $most:expr => $largest:expr)?;
        $($name:literal $usual:expr, $make:expr, $about:literal $($korean:literal)?,)+
    ) => {
        pub(crate) const GENERATOR: $crate::cli::Generator<Input> = $crate::cli::Generator {
            size: $crate::cli::Size::$size,
            sizes: $sizes,
            kinds: &[
                $($crate::cli::Kind {
                    name: $name,
                    about: [$about, [$($korean,)? $about][0]],
                    usual_sizes: $usual,
                    make: $make,
                    is_heaviest: false,
                },)+
                $($crate::cli::Kind {
                    name: "largest",
                    about: ["as much work as the size allows", "그 크기에서 계산량이 가장 많은 입력"],
                    usual_sizes: $most..=$most,
                    make: $largest,
                    is_heaviest: true,
                },)?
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
