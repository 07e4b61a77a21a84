//! What the generator, the shrinker and the workloads make.

use std::fmt::Debug;

use itertools::Itertools;

use super::agreement::answer;
use super::fixtures::fixtures;
use super::mistakes;
use super::parts::needed;
use crate::problem::definition::{Problem, check_constraints};
use crate::problem::generation::generator::Generator;
use crate::problem::generation::lighter::lighter;
use crate::problem::generation::rng::Rng;
use crate::protocol::Lightening;

/// As many as `judge` tries unless it is told otherwise.
const JUDGED_SEEDS: u64 = 200;

/// For `seeds` seeds of each kind, the input is legal and reads back as it was written, and both
/// solutions give the same whole outcome.
pub fn generated_inputs_agree<P: Problem<Outcome: Debug>>(seeds: u64) {
    let generator = generator::<P>();
    let small = generator.smallest_sizes(5);
    for (kind, seed) in generator.kinds.iter().cartesian_product(0..seeds) {
        let size = (seed % 8 != 0).then_some(small[seed as usize % small.len()]);
        let input = generator
            .generate(seed, size, Some(kind.name))
            .expect("a size and a kind");
        let text = (generator.write)(&input);
        assert_eq!(check_constraints::<P>(&input), Ok(()), "{text}");
        assert_eq!(
            P::parse(&text)
                .map(|read| (generator.write)(&read))
                .as_ref(),
            Ok(&text)
        );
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
    generator
        .kinds
        .iter()
        .map(|kind| Some(kind.name))
        .chain([None])
        .map(line)
        .join("\n")
}

/// Without any fixture, the cases that `judge` generates catch every known mistake.
pub fn generated_inputs_catch_every_mistake<P: Problem>() {
    let known = mistakes::known::<P>();
    let mut uncaught = (0..known.len()).collect_vec();
    for (_, input) in judged_cases::<P>() {
        if uncaught.is_empty() {
            break;
        }
        let right = P::answer(&P::solve(&input)).to_string();
        uncaught.retain(|&index| mistakes::answer::<P>(&input, &[index]) == right.trim());
    }
    assert_eq!(
        uncaught
            .iter()
            .map(|&index| known[index].name)
            .collect_vec(),
        [""; 0]
    );
}

/// Each clue fires on some case that `judge` tries, and not on some other. Else it can tell nothing.
pub fn every_clue_fires<P: Problem>() {
    let clues = needed::<P, _>(P::CLUES, "replay");
    let stored = fixtures::<P>()
        .into_iter()
        .map(|fixture| (fixture.text, fixture.input));
    let cases = stored
        .chain(judged_cases::<P>())
        .sorted_by_key(|(text, _)| text.len());
    let mut results = cases.map(|(_, input)| clues(&input));
    let mut unchanged = results.next().expect("a case");
    assert!(!unchanged.is_empty(), "{} has no clues", P::NAME);
    while !unchanged.is_empty()
        && let Some(later) = results.next()
    {
        unchanged.retain(|clue| {
            later
                .iter()
                .any(|same| same.words == clue.words && same.fires == clue.fires)
        });
    }
    let described = unchanged
        .iter()
        .map(|clue| (&clue.words, if clue.fires { "always" } else { "never" }));
    assert_eq!(described.collect_vec(), []);
}

/// What the cases that `judge` generates cover, to pin in a snapshot: the first line of the longest,
/// and for each clue how many of the short ones set it off.
pub fn generated_coverage<P: Problem>() -> String {
    const SHORT: usize = 2000;
    let cases = judged_cases::<P>();
    let short = cases.iter().filter(|(text, _)| text.len() <= SHORT);
    let clues = short.flat_map(|(_, input)| needed::<P, _>(P::CLUES, "replay")(input));
    let rules = clues.filter(|clue| clue.fires).map(|clue| clue.words);
    let counts = rules
        .counts()
        .into_iter()
        .sorted()
        .map(|(rule, count)| format!("{count:3} {rule}"));
    let longest = cases
        .last()
        .and_then(|(text, _)| text.lines().next())
        .unwrap_or_default();
    format!("longest: {longest}\n{}", counts.format("\n"))
}

/// With their texts, the shortest first.
fn judged_cases<P: Problem>() -> Vec<(String, P::Input)> {
    let generator = generator::<P>();
    let inputs =
        (0..JUDGED_SEEDS).map(|seed| generator.generate(seed, None, None).expect("a kind"));
    let cases = inputs.map(|input| ((generator.write)(&input), input));
    cases.sorted_by_key(|(text, _)| text.len()).collect()
}

/// All that shrinking a generated input proposes is legal. The problem's own variations lighten it,
/// and following them alone leads to the smallest side.
pub fn shrinking_stays_legal<P: Problem>() {
    let (generator, shrinker) = (generator::<P>(), needed::<P, _>(P::SHRINKER, "shrink"));
    let sizes = generator.smallest_sizes(2);
    let side =
        |size| (shrinker.weight)(&generator.generate(0, Some(size), None).expect("a size"))[0];
    let mut least_side = usize::MAX;
    for seed in 0..4 {
        let mut input = generator
            .generate(seed, sizes.last().copied(), None)
            .expect("a size");
        let how = Lightening {
            short_replay: 0,
            fresh_sizes: 4,
            fresh_per_size: 40,
        };
        for text in lighter::<P>(&input, how) {
            let input = P::parse(&text).unwrap_or_else(|error| panic!("{error} in:\n{text}"));
            assert_eq!(check_constraints::<P>(&input), Ok(()), "{text}");
        }
        let first = (shrinker.weight)(&input);
        let lightest = |input: &P::Input| {
            let variations = (shrinker.variations)(input, &mut Rng::new(seed)).into_iter();
            let legal = variations.filter(|it| check_constraints::<P>(it).is_ok());
            legal
                .min_by_key(shrinker.weight)
                .filter(|it| (shrinker.weight)(it) < (shrinker.weight)(input))
        };
        while let Some(lighter) = lightest(&input) {
            input = lighter;
        }
        assert!(
            (shrinker.weight)(&input) < first,
            "seed {seed} does not shrink"
        );
        least_side = least_side.min((shrinker.weight)(&input)[0]);
    }
    assert_eq!(least_side, side(sizes[0]));
}

fn generator<P: Problem>() -> Generator<P::Input> {
    needed::<P, _>(P::GENERATOR, "generate")
}
