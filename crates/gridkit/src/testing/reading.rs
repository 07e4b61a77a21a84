//! Reading text that is untidy, damaged or wrong.

use std::fmt::Debug;

use itertools::Itertools;

use super::agreement::answer;
use super::fixtures::{Fixture, fixtures, samples};
use crate::cli::failure::Failure;
use crate::cli::{Problem, Rng, decode};

/// The samples give their answers in every form in which people save or paste them.
pub fn saved_forms_read_alike<P: Problem<Outcome: Debug>>() {
    let cases = samples::<P>().collect_vec();
    assert!(!cases.is_empty(), "{} has no samples", P::NAME);
    for Fixture {
        text,
        answer: expected,
        ..
    } in cases
    {
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let spaced = text.replace(',', ", ");
        let forms = [
            marked
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect_vec(),
            marked
                .encode_utf16()
                .flat_map(u16::to_be_bytes)
                .collect_vec(),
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
    const SCRAPS: &[u8] = b"| |\n|\r|0|1|2|4|-|[|]|,|\0|\xff\xfe|\xc2\xa0|99999999999999999999";
    let scraps = SCRAPS.split(|&byte| byte == b'|').collect_vec();
    let fixtures = fixtures::<P>()
        .into_iter()
        .sorted_by_key(|it| it.text.len())
        .take(10)
        .collect_vec();
    let mut rng = Rng::new(0);
    for _ in 0..5000 {
        let mut bytes = rng.pick(&fixtures).text.clone().into_bytes();
        for _ in 0..rng.within(1..=3) {
            let (start, noise) = (rng.below(bytes.len() + 1), [rng.below(256) as u8]);
            let end = bytes.len().min(start + rng.pick(&[0, 1, 1, 1, 2, 9, 999]));
            let scrap = if rng.percent(80) {
                *rng.pick(&scraps)
            } else {
                &noise
            };
            bytes.splice(start..end, scrap.iter().copied());
        }
        let text = decode(&bytes);
        match P::parse(&text) {
            Ok(_) => drop(answer::<P>(&text)),
            Err(error) => {
                let shown = plain(Failure::in_input("input", &text, &error));
                assert!(
                    shown.chars().all(|c| c == '\n' || !c.is_control()),
                    "{shown:?}"
                );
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

fn plain(failure: Failure) -> String {
    let Failure::Refused(shown) = failure else {
        unreachable!("nothing was written")
    };
    // Only colours are taken out, so that any other control character is still there to be found.
    let mut pieces = shown.split("\x1b[");
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| {
        let after_numbers = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        after_numbers.strip_prefix('m').expect("a colour")
    });
    [first].into_iter().chain(rest).collect()
}
