//! Where the answer stands in an output that has more in it, such as a prompt or a debug print.

use itertools::Itertools;

use crate::difference::lines;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AnswerPlace {
    /// With nothing around it, as a judge wants it.
    Alone,
    /// With this many numbers after it.
    FromEnd(usize),
    Start,
}

impl AnswerPlace {
    pub(crate) const LAST: Self = Self::FromEnd(0);

    /// The likeliest place, unless `output` has no more in it than an answer, right or wrong.
    pub(crate) fn guess(answer: &str, output: &str) -> Option<Self> {
        let (words, wanted) = (
            words(answer, output),
            answer.split_ascii_whitespace().count(),
        );
        let has_more =
            words.len() > wanted || !output.split_ascii_whitespace().eq(words.iter().copied());
        let places = [Self::LAST, Self::Start, Self::FromEnd(1), Self::FromEnd(2)];
        let found = || places.into_iter().find(|place| place.has(answer, output));
        (words.len() >= wanted && has_more).then(|| found().unwrap_or(Self::LAST))
    }

    pub(crate) fn has(self, answer: &str, output: &str) -> bool {
        let wanted = answer.split_ascii_whitespace().collect_vec();
        match self {
            Self::Alone => lines(output).eq(lines(answer)),
            Self::Start => words(answer, output).starts_with(&wanted),
            Self::FromEnd(after) => {
                let words = words(answer, output);
                words[..words.len().saturating_sub(after)].ends_with(&wanted)
            }
        }
    }
}

/// The parts of `output` that are of the same kind as those of `answer`.
fn words<'a>(answer: &str, output: &'a str) -> Vec<&'a str> {
    if answer.contains(char::is_alphabetic) {
        return output.split_ascii_whitespace().collect();
    }
    let runs = output.split(|c: char| !(c.is_ascii_digit() || c == '-' || c == '.'));
    // Dots and dashes are also used to draw lines.
    let runs = runs.flat_map(|run| run.rsplit_once("--").map_or([run, ""], Into::into));
    let numbers = runs.map(|run| run.trim_end_matches(['-', '.']).trim_start_matches('.'));
    numbers.filter(|number| !number.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::AnswerPlace::{self, FromEnd, Start};

    #[test]
    fn finds_the_answer_in_other_output() {
        for (output, place) in [
            ("#1 54", FromEnd(0)),
            ("N을 입력하세요:54", FromEnd(0)),
            ("[[1, 2], [3, 4]]\n-----54.\n", FromEnd(0)),
            ("\u{feff}54", FromEnd(0)),
            ("54\nNone", FromEnd(0)),
            ("54\ntook 0.25 s", Start),
            ("1 2 3\n54\ntook 0.25 s", FromEnd(1)),
        ] {
            assert_eq!(AnswerPlace::guess("54\n", output), Some(place), "{output}");
            assert!(
                place.has("54\n", output) && !place.has("4\n", output),
                "{output}"
            );
        }
        assert!(
            AnswerPlace::LAST.has("-1", "answer=-1") && !AnswerPlace::LAST.has("1", "answer=-1")
        );
    }

    #[test]
    fn a_bare_wrong_answer_has_no_place() {
        for output in ["", "53", "-54", "54.0", "None"] {
            assert_eq!(AnswerPlace::guess("54\n", output), None, "{output}");
        }
    }
}
