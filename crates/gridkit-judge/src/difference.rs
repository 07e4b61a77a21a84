//! Where an answer of several lines or numbers first goes wrong.

use std::fmt;

use gridkit::cli::Place;
use gridkit::lang::either;
use gridkit::tr;
use itertools::Itertools;
use serde::Serialize;

/// Of a longer word, only the start is kept.
const MOST_CHARACTERS: usize = 40;

/// Lines and words count from 1, and blank lines do not count.
#[derive(Debug, PartialEq, Serialize)]
pub struct Difference {
    line: usize,
    word: usize,
    expected: Option<String>,
    got: Option<String>,
    pub(crate) round: Option<Round>,
}

/// The round, from 1, that made the value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum Round {
    PrintsIt(usize),
    /// The game that ends a round earlier has the value right.
    MakesItWrong(usize),
}

impl Difference {
    /// `None` too where there is at most one word to get right.
    pub fn first(expected: &str, got: &str) -> Option<Self> {
        expected.split_ascii_whitespace().nth(1)?;
        let mut pairs = lines(expected)
            .zip_longest(lines(got))
            .map(|pair| pair.or_default())
            .zip(1..);
        let ((expected, got), line) = pairs.find(|((expected, got), _)| expected != got)?;
        let at = expected
            .iter()
            .zip(&got)
            .take_while(|(expected, got)| expected == got)
            .count();
        let word = |words: &[&str]| {
            words
                .get(at)
                .map(|word| word.chars().take(MOST_CHARACTERS).collect())
        };
        Some(Self {
            line,
            word: at + 1,
            expected: word(&expected),
            got: word(&got),
            round: None,
        })
    }

    pub(crate) fn place(&self) -> Place {
        Place {
            line: self.line,
            word: self.word,
        }
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, word, .. } = self;
        let [expected, got] = [&self.expected, &self.got]
            .map(|word| word.as_deref().unwrap_or(either("nothing", "없음")));
        f.write_str(&tr!("The first difference is on line {line}, at value {word}: expected {expected}, got {got}."
            "출력의 {line}번 줄, {word}번 값부터 다릅니다. 정답: {expected}, 내 출력: {got}"))?;
        self.round.map_or(Ok(()), |round| write!(f, "\n{round}"))
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::PrintsIt(round) => tr!("That place belongs to round {round}. The cause is there or earlier."
                "{round}회차에 출력하는 값입니다. 원인은 이 회차나 그 이전에 있습니다."),
            Self::MakesItWrong(1) => tr!("That value is wrong after round 1 already."
                "이 값은 1회차가 끝났을 때 이미 틀립니다."),
            Self::MakesItWrong(round) => tr!("That value is right if the game stops after round {}, and wrong after round {round}."
                "이 값은 {}회차까지만 진행하면 맞고, {round}회차까지 진행하면 틀립니다.", round - 1),
        })
    }
}

/// The word at `place`.
pub(crate) fn value_at(text: &str, place: Place) -> Option<&str> {
    lines(text)
        .nth(place.line - 1)?
        .get(place.word - 1)
        .copied()
}

/// The words of each line that has any.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Vec<&str>> {
    let lines = text
        .split(['\n', '\r'])
        .map(|line| line.split_ascii_whitespace().collect_vec());
    lines.filter(|words| !words.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_the_first_word_that_differs_is_missing_or_is_too_many() {
        let first = |got| Difference::first("1 2\n3 4\n", got).map(|found| found.to_string());
        for (got, place) in [
            ("1 2\r\n\r\n3 5 6", "line 2, at value 2: expected 4, got 5."),
            ("1 2", "line 2, at value 1: expected 3, got nothing."),
            ("1 2 3 4", "line 1, at value 3: expected nothing, got 3."),
        ] {
            assert!(first(got).unwrap().ends_with(place), "{got}");
        }
        assert_eq!(first(" 1 2 \n3 4"), None);
        assert_eq!(Difference::first("1\n", "2\n"), None);
    }
}
