//! What the known mistakes answer on the fixtures.

use itertools::Itertools;

use super::fixtures::{Fixture, fixtures, samples};
use super::parts::needed;
use crate::problem::definition::Problem;
use crate::rules::KnownMistake;

/// Every known mistake fails a fixture, and no two answer alike on all.
pub fn fixtures_catch_every_mistake<P: Problem>() {
    let fixtures = smallest_first::<P>();
    let known = known::<P>();
    let passes = |index, on: &Fixture<P>| answer::<P>(&on.input, &[index]) == on.answer;
    for (index, mistake) in known.iter().enumerate() {
        assert!(
            !fixtures.iter().all(|on| passes(index, on)),
            "nothing catches {}",
            mistake.name
        );
    }
    for (one, other) in (0..known.len()).tuple_combinations() {
        let differs =
            |on: &Fixture<P>| answer::<P>(&on.input, &[one]) != answer::<P>(&on.input, &[other]);
        let (one, other) = (known[one].name, known[other].name);
        assert!(
            fixtures.iter().any(differs),
            "no fixture tells {one} from {other}"
        );
    }
    // Or the code that the mistakes share is wrong, and being caught proves nothing.
    let subtle = (0..known.len()).filter(|&index| fixtures.iter().any(|on| passes(index, on)));
    assert!(
        2 * subtle.count() > known.len(),
        "most mistakes must pass some fixture"
    );
}

/// On the smaller fixtures, any two mistakes give an answer together, and sometimes a new one.
pub fn mistakes_combine<P: Problem>() {
    let indices = 0..known::<P>().len();
    let mut new_answers = 0;
    for Fixture { input, .. } in smallest_first::<P>()
        .into_iter()
        .step_by(4)
        .take(5)
        .chain(samples())
    {
        let alone = indices
            .clone()
            .map(|index| answer::<P>(&input, &[index]))
            .collect_vec();
        let pairs = indices.clone().tuple_combinations();
        let together = pairs.map(|(one, other)| answer::<P>(&input, &[one, other]));
        new_answers += together.filter(|answer| !alone.contains(answer)).count();
    }
    assert!(
        new_answers > 0,
        "two mistakes never answer otherwise than one"
    );
}

/// For each known mistake, the fixtures that it fails and what it answers there, to pin in a snapshot.
pub fn mistaken_answers<P: Problem>() -> String {
    let fixtures = fixtures::<P>();
    let of_one = |(index, mistake): (usize, &KnownMistake)| {
        let failures = fixtures.iter().filter_map(|fixture| {
            let given = answer::<P>(&fixture.input, &[index]);
            (given != fixture.answer)
                .then(|| format!("  {}: {}", fixture.name, given.replace('\n', " ")))
        });
        format!("{}\n{}", mistake.name, failures.format("\n"))
    };
    known::<P>()
        .iter()
        .enumerate()
        .map(of_one)
        .sorted()
        .join("\n")
}

pub(super) fn known<P: Problem>() -> &'static [KnownMistake] {
    needed::<P, _>(P::MISTAKES, "mistakes").known
}

/// Of a solution that makes the mistakes with these indices.
pub(super) fn answer<P: Problem>(input: &P::Input, indices: &[usize]) -> String {
    let outcome = (needed::<P, _>(P::MISTAKES, "mistakes").outcome)(input, indices);
    P::answer(&outcome).to_string().trim().to_owned()
}

fn smallest_first<P: Problem>() -> Vec<Fixture<P>> {
    fixtures()
        .into_iter()
        .sorted_by_key(|fixture: &Fixture<P>| fixture.text.len())
        .collect()
}
