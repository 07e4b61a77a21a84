//! The cases in `fixtures/`, and what they must show.

use std::ffi::OsStr;
use std::fmt::Debug;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::agreement::answer;
use super::parts::needed;
use crate::cli::decode;
use crate::problem::definition::{Problem, check_constraints};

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

/// All fixtures, by name.
pub fn fixtures<P: Problem>() -> Vec<Fixture<P>> {
    let fixture = |(name, text): (String, String)| {
        let input = P::parse(&text).unwrap_or_else(|error| panic!("{name}: {error}"));
        let answer = read(&folder(P::NAME).join(format!("{name}.out")))
            .trim()
            .to_owned();
        Fixture {
            name,
            text,
            input,
            answer,
        }
    };
    fixture_texts(P::NAME).into_iter().map(fixture).collect()
}

/// The name and the text of each fixture of a problem, by name.
pub fn fixture_texts(problem: &str) -> Vec<(String, String)> {
    let entries = fs::read_dir(folder(problem)).expect("a fixtures folder");
    let paths = entries.map(|entry| entry.expect("a readable folder").path());
    let inputs = paths.filter(|path| path.extension() == Some(OsStr::new("in")));
    let name = |path: &Path| {
        path.file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    };
    let texts = inputs
        .map(|path| (name(&path), read(&path)))
        .sorted()
        .collect_vec();
    assert!(!texts.is_empty(), "{problem} has no fixtures");
    texts
}

/// Cargo runs a test in its crate's folder, two levels below `fixtures/`.
fn folder(problem: &str) -> PathBuf {
    Path::new("../../fixtures").join(problem)
}

fn read(path: &Path) -> String {
    decode(&fs::read(path).unwrap_or_else(|error| panic!("{path:?}: {error}"))).into_owned()
}

/// The fixtures whose names start with `sample`.
pub fn samples<P: Problem>() -> impl Iterator<Item = Fixture<P>> {
    fixtures()
        .into_iter()
        .filter(|fixture| fixture.name.starts_with("sample"))
}

/// Every fixture is legal, and both solutions give its `.out`.
pub fn fixtures_are_right<P: Problem<Outcome: Debug>>() {
    for Fixture {
        name,
        text,
        input,
        answer: expected,
    } in fixtures::<P>()
    {
        assert_eq!(check_constraints::<P>(&input), Ok(()), "{name}");
        assert_eq!(answer::<P>(&text).to_string().trim(), expected, "{name}");
    }
}

/// The rules give the fast solution's whole outcome on every fixture.
pub fn rules_agree_on_the_fixtures<P: Problem<Outcome: Debug>>() {
    needed::<P, _>(P::DIRECT, "rules");
    for (_, text) in fixture_texts(P::NAME) {
        answer::<P>(&text);
    }
}

/// Each sample with the answer that the solution gives, to pin in a snapshot.
pub fn sample_answers<P: Problem>() -> String {
    let shown = |Fixture {
                     name, text, input, ..
                 }: Fixture<P>| {
        format!(
            "== {name} ==\n{}\n-- answer --\n{}",
            text.trim_end(),
            P::answer(&P::solve(&input))
        )
    };
    samples().map(shown).join("\n\n")
}
