//! The checks that every solver's tests share. Each panics if it fails, or if the problem lacks a
//! part that it needs.

use std::ffi::OsStr;
use std::fmt::Debug;
use std::fs;
use std::hint::black_box;
use std::path::Path;

use itertools::Itertools;

use crate::cli::failure::{ALARM, Failure};
use crate::cli::replay::{self, Format, Showing};
use crate::cli::shrink::lighter;
use crate::cli::{Generator, Measure, Mistake, Problem, Rng, decode};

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

/// The answer to `text`, on which the fast and the direct solution must agree.
pub fn answer<P: Problem<Outcome: Debug>>(text: &str) -> P::Answer {
    let input = P::parse(text).unwrap_or_else(|error| panic!("{error} in:\n{text}"));
    let outcome = P::solve(&input);
    if let Some(direct) = P::DIRECT {
        assert_eq!(outcome, direct(&input), "fast (left) and direct disagree on:\n{text}");
    }
    P::answer(&outcome)
}

/// Every fixture is legal, and both solutions give its `.out`.
pub fn fixtures_are_right<P: Problem<Outcome: Debug>>() {
    for Fixture { name, text, input, answer: expected } in fixtures::<P>() {
        assert_eq!(P::CHECK.map_or(Ok(()), |check| check(&input)), Ok(()), "{name}");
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
        assert_eq!(P::CHECK.map_or(Ok(()), |check| check(&input)), Ok(()), "{text}");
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
            assert_eq!(P::CHECK.map_or(Ok(()), |check| check(&input)), Ok(()), "{text}");
            (shrinker.weight)(&input)[0]
        });
        assert_eq!(sides.min(), Some(smallest));
    }
}

/// The samples give their answers in every form in which people save or paste them.
pub fn saved_forms_read_alike<P: Problem<Outcome: Debug>>() {
    let cases = samples::<P>().collect_vec();
    assert!(!cases.is_empty(), "{} has no samples", P::NAME);
    for Fixture { text, answer: expected, .. } in cases {
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let spaced = text.replace(',', ", ");
        let forms = [
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect_vec(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect_vec(),
            marked.into(),
            spaced.replace(' ', "\t").into(),
            spaced.replace(' ', "\u{a0}").into(),
            text.replace('\n', " \n\n  ").into(),
            text.replace('\n', "\r").into(),
            text.replace('\n', " ").into(),
            text.trim_end().into(),
        ];
        for form in forms {
            assert_eq!(answer::<P>(&decode(&form)).to_string().trim(), expected);
        }
    }
}

/// Damages the small fixtures at random. Each result is refused with an error that can be shown, or
/// has an outcome on which both solutions agree.
pub fn no_bytes_panic<P: Problem<Outcome: Debug>>() {
    const SCRAPS: [&[u8]; 16] = [
        b"",
        b" ",
        b"\n",
        b"\r",
        b"0",
        b"1",
        b"2",
        b"4",
        b"-",
        b"[",
        b"]",
        b",",
        b"\0",
        b"\xff\xfe",
        b"\xc2\xa0",
        b"99999999999999999999",
    ];
    let fixtures =
        fixtures::<P>().into_iter().sorted_by_key(|it| it.text.len()).take(10).collect_vec();
    let mut rng = Rng::new(0);
    for _ in 0..5000 {
        let mut bytes = rng.pick(&fixtures).text.clone().into_bytes();
        for _ in 0..rng.within(1..=3) {
            let (start, noise) = (rng.below(bytes.len() + 1), [rng.below(256) as u8]);
            let end = bytes.len().min(start + rng.pick(&[0, 1, 1, 1, 2, 9, 999]));
            let scrap = if rng.percent(80) { *rng.pick(&SCRAPS) } else { &noise };
            bytes.splice(start..end, scrap.iter().copied());
        }
        let text = decode(&bytes);
        match P::parse(&text) {
            Ok(_) => drop(answer::<P>(&text)),
            Err(error) => {
                let shown = plain(Failure::in_input("input", &text, &error));
                assert!(shown.chars().all(|c| c == '\n' || !c.is_control()), "{shown:?}");
            }
        }
    }
}

/// The error for each of some named bad inputs as the binary shows it, to pin in a snapshot.
pub fn errors<P: Problem>(inputs: &[(&str, &str)]) -> String {
    let show = |&(name, text): &(&str, &str)| match P::parse(text) {
        Ok(_) => panic!("`{name}` was accepted"),
        Err(error) => plain(Failure::in_input(name, text, &error)),
    };
    inputs.iter().map(show).join("\n\n")
}

/// What `explain` prints.
pub fn explain_text<P: Problem>(input: &P::Input) -> String {
    explain::<P>(input, Format::Text, None)
}

/// What `explain --format json` prints.
pub fn explain_json<P: Problem>(input: &P::Input) -> String {
    explain::<P>(input, Format::Json, None)
}

/// On the smaller fixtures, a step shown alone is the step of the whole replay.
pub fn steps_stand_alone<P: Problem>() {
    let json = |text: String| serde_json::from_str::<serde_json::Value>(&text).expect("JSON");
    for fixture in fixtures::<P>().iter().filter(|it| it.text.len() < 200) {
        let whole = json(explain_json::<P>(&fixture.input));
        let steps = whole["steps"].as_array().expect("steps");
        for step in [0, steps.len() / 2, steps.len() - 1] {
            let alone = json(explain::<P>(&fixture.input, Format::Json, Some(step)));
            assert_eq!(alone["steps"][0], steps[step], "{}", fixture.name);
            assert_eq!(steps[step]["step"], step, "{}", fixture.name);
        }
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

fn explain<P: Problem>(input: &P::Input, format: Format, step: Option<usize>) -> String {
    let mut out = Vec::new();
    let showing = Showing { format, step, name: "input", colour: false };
    replay::show::<P>(input, &showing, &mut out).expect("a replay");
    String::from_utf8(out).expect("UTF-8")
}

fn generator<P: Problem>() -> Generator<P::Input> {
    P::GENERATOR.expect("a generator")
}

fn plain(failure: Failure) -> String {
    let Failure::Refused(shown) = failure else { unreachable!("nothing was written") };
    shown.replace(&format!("{ALARM}"), "").replace(&format!("{ALARM:#}"), "")
}
