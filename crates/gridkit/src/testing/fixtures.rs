//! The cases in `fixtures/`, and what they must show.

use std::ffi::OsStr;
use std::fmt::Debug;
use std::fs;
use std::path::Path;

use itertools::Itertools;

use super::answer;
use crate::cli::{Mistake, Problem, check_constraints, decode};

/// A case in `fixtures/<problem>/`.
pub struct Fixture<P: Problem> {
    /// The file's name, without `.in`.
    pub name: String,
    /// Its text.
    pub text: String,
    /// What that text means.
    pub input: P::Input,
    /// The text of its `.out`, trimmed.
    pub answer: String,
}

/// All fixtures, by name. Cargo runs a test in its crate's folder, two levels below `fixtures/`.
pub fn fixtures<P: Problem>() -> Vec<Fixture<P>> {
    let read = |path: &Path| {
        decode(&fs::read(path).unwrap_or_else(|error| panic!("{path:?}: {error}"))).into_owned()
    };
    let folder =
        fs::read_dir(Path::new("../../fixtures").join(P::NAME)).expect("a fixtures folder");
    let paths = folder.map(|entry| entry.expect("a readable folder").path());
    let fixtures = paths.filter(|path| path.extension() == Some(OsStr::new("in"))).map(|path| {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let text = read(&path);
        let input = P::parse(&text).unwrap_or_else(|error| panic!("{name}: {error}"));
        Fixture { name, text, input, answer: read(&path.with_extension("out")).trim().to_owned() }
    });
    let fixtures = fixtures.sorted_by(|a, b| a.name.cmp(&b.name)).collect_vec();
    assert!(!fixtures.is_empty(), "{} has no fixtures", P::NAME);
    fixtures
}

/// The fixtures whose names start with `sample`.
pub fn samples<P: Problem>() -> impl Iterator<Item = Fixture<P>> {
    fixtures().into_iter().filter(|fixture| fixture.name.starts_with("sample"))
}

/// Every fixture is legal, and both solutions give its `.out`.
pub fn fixtures_are_right<P: Problem<Outcome: Debug>>() {
    for Fixture { name, text, input, answer: expected } in fixtures::<P>() {
        assert_eq!(check_constraints::<P>(&input), Ok(()), "{name}");
        assert_eq!(answer::<P>(&text).to_string().trim(), expected, "{name}");
    }
}

/// Every known mistake fails a fixture, and no two answer alike on all.
pub fn fixtures_catch_every_mistake<P: Problem>() {
    let fixtures = fixtures::<P>().into_iter().sorted_by_key(|it| it.text.len()).collect_vec();
    let answer = |mistake: &Mistake<P>, on: &Fixture<P>| (mistake.answer)(&on.input).to_string();
    let passes = |mistake, on: &Fixture<P>| answer(mistake, on).trim() == on.answer;
    for mistake in P::MISTAKES {
        assert!(!fixtures.iter().all(|on| passes(mistake, on)), "nothing catches {}", mistake.name);
    }
    for (a, b) in P::MISTAKES.iter().tuple_combinations() {
        let differ = fixtures.iter().any(|on| answer(a, on) != answer(b, on));
        assert!(differ, "no fixture tells {} from {}", a.name, b.name);
    }
    // Or the code that the mistakes share is wrong, and being caught proves nothing.
    let subtle = P::MISTAKES.iter().filter(|&it| fixtures.iter().any(|on| passes(it, on))).count();
    assert!(2 * subtle > P::MISTAKES.len(), "most mistakes must pass some fixture");
}

/// On the smaller fixtures, any two mistakes give an answer together, and a mistake twice is itself.
pub fn mistakes_combine<P: Problem>() {
    let together = P::MISTAKE_PAIR.expect("pairs of mistakes");
    let smallest = fixtures::<P>().into_iter().sorted_by_key(|it| it.text.len()).step_by(4).take(5);
    let mut new_answers = 0;
    for Fixture { input, name, .. } in smallest.chain(samples()) {
        let alone = P::MISTAKES.iter().map(|it| (it.answer)(&input).to_string()).collect_vec();
        for (one, answer) in alone.iter().enumerate() {
            assert_eq!(together(&input, [one, one]).to_string(), *answer, "{name}");
            let both = (0..one).map(|other| together(&input, [other, one]).to_string());
            new_answers += both.filter(|answer| !alone.contains(answer)).count();
        }
    }
    assert!(new_answers > 0, "two mistakes never answer otherwise than one");
}
