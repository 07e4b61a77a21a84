//! What the generator, the shrinker and the workloads make.

use std::fmt::Debug;
use std::hint::black_box;

use itertools::Itertools;

use super::answer;
use crate::cli::lighter::lighter;
use crate::cli::{Generator, Measure, Problem, Rng, check_constraints};

/// For `seeds` seeds of each kind, the input is legal and reads back as it was written, and both
/// solutions give the same whole outcome.
pub fn generated_inputs_agree<P: Problem<Outcome: Debug>>(seeds: u64) {
    let generator = generator::<P>();
    let smallest = *generator.sizes.start();
    for (kind, seed) in generator.kinds.iter().cartesian_product(0..seeds) {
        // Most are small: they are quick, and have the most edges for their size.
        let size = (seed % 8 != 0).then_some(smallest + seed as usize % 5);
        let input = generator.generate(seed, size, Some(kind.name)).expect("a size and a kind");
        let text = (generator.write)(&input);
        assert_eq!(check_constraints::<P>(&input), Ok(()), "{text}");
        assert_eq!(P::parse(&text).map(|read| (generator.write)(&read)).as_ref(), Ok(&text));
        answer::<P>(&text);
    }
}

/// A line for each kind with a checksum of what it generates, to pin in a snapshot.
pub fn generated_checksums<P: Problem>() -> String {
    let generator = generator::<P>();
    let line = |kind: Option<&str>| {
        let mut checksum = flate2::Crc::new();
        for seed in [0, 1, 2, u64::MAX] {
            let input = generator.generate(seed, None, kind).expect("a kind");
            checksum.update((generator.write)(&input).as_bytes());
        }
        format!("{:08x} {}", checksum.sum(), kind.unwrap_or("(seed only)"))
    };
    generator.kinds.iter().map(|kind| Some(kind.name)).chain([None]).map(line).join("\n")
}

/// Shrinking a generated input gives only legal inputs, and can reach the smallest side.
pub fn shrinking_stays_legal<P: Problem>() {
    let (generator, shrinker) = (generator::<P>(), P::SHRINKER.expect("a shrinker"));
    let smallest = *generator.sizes.start();
    for seed in 0..4 {
        let input = generator.generate(seed, Some(smallest + 1), None).expect("a size");
        let variations = (shrinker.variations)(&input, &mut Rng::new(seed));
        assert!(variations.iter().any(|it| (shrinker.weight)(it) < (shrinker.weight)(&input)));
        let sides = lighter::<P>(&input).into_iter().map(|text| {
            let input = P::parse(&text).unwrap_or_else(|error| panic!("{error} in:\n{text}"));
            assert_eq!(check_constraints::<P>(&input), Ok(()), "{text}");
            (shrinker.weight)(&input)[0]
        });
        assert_eq!(sides.min(), Some(smallest));
    }
}

/// Hands `bench` a name and the work for parsing and for solving each workload.
pub fn for_each_benchmark<P: Problem>(mut bench: impl FnMut(&str, &mut dyn FnMut())) {
    for workload in P::WORKLOADS {
        let sizes = workload.measures.iter().map(|&measure| match measure {
            Measure::Startup { size } | Measure::Speedup { size, .. } => size,
            Measure::Growth { from, .. } => from,
        });
        for size in sizes.unique() {
            let input = (workload.make)(&mut Rng::new(0), size);
            let text = (generator::<P>().write)(&input);
            let name = |part| format!("{part}/{}/{size}", workload.name);
            bench(&name("parse"), &mut || drop(black_box(P::parse(black_box(&text)))));
            bench(&name("solve"), &mut || drop(black_box(P::solve(black_box(&input)))));
        }
    }
}

fn generator<P: Problem>() -> Generator<P::Input> {
    P::GENERATOR.expect("a generator")
}
