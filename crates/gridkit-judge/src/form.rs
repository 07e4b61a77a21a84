//! How a case reaches a program, and how its answer comes back.
//!
//! The rest of the judge sees plain cases and plain answers, whatever the form is.

use std::borrow::Cow;

use gridkit::cli::exam;
use gridkit::protocol::Case;
use itertools::Itertools;

use crate::difference::lines;

const FIRST_LABEL: &str = "#1";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Form {
    Plain,
    /// The exam's, with T = 1.
    ExamCase,
    /// The exam's, where the case itself has T and the labels.
    ExamSequence,
}

impl Form {
    pub(crate) fn is_exam(self) -> bool {
        self != Self::Plain
    }

    /// What the program reads.
    pub(crate) fn input(self, case: &str) -> Cow<'_, str> {
        match self {
            Self::ExamCase => exam::input(&[case]).into(),
            _ => case.into(),
        }
    }

    /// What a right program prints.
    pub(crate) fn output(self, answer: &str) -> Cow<'_, str> {
        match self {
            Self::ExamCase => exam::output(&[answer]).into(),
            _ => answer.into(),
        }
    }

    /// What is compared with the answer. `None` if the label is missing.
    pub(crate) fn answer_in(self, printed: &str) -> Option<Cow<'_, str>> {
        match self {
            Self::Plain => Some(printed.into()),
            Self::ExamSequence => Some(with_labels_in_line(printed).into()),
            Self::ExamCase => match printed
                .split_ascii_whitespace()
                .position(|word| word == FIRST_LABEL)?
            {
                0 => Some(printed.trim_ascii_start()[FIRST_LABEL.len()..].into()),
                // It stays, as a part of the other output.
                _ => Some(printed.into()),
            },
        }
    }
}

pub(crate) fn is_label(word: &str) -> bool {
    word.strip_prefix('#')
        .is_some_and(|number| number.parse::<usize>().is_ok())
}

/// An answer may start on the line after its label.
fn with_labels_in_line(printed: &str) -> String {
    let joined = lines(printed).coalesce(|line, next| match line[..] {
        [label] if is_label(label) && !is_label(next[0]) => Ok([line, next].concat()),
        _ => Err((line, next)),
    });
    joined.map(|line| line.join(" ") + "\n").collect()
}

/// One case for a program in the form `ExamSequence`.
pub(crate) fn joined(cases: &[Case]) -> Case {
    Case {
        input: exam::input(&cases.iter().map(|it| &it.input).collect_vec()),
        answer: exam::output(&cases.iter().map(|it| &it.answer).collect_vec()),
        side: cases.iter().filter_map(|it| it.side).max(),
        steps: None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_label_in_its_place_is_taken_off() {
        let answer = |printed| {
            Form::ExamCase
                .answer_in(printed)
                .map(|it| it.trim().to_owned())
        };
        assert_eq!(answer("\n#1 54\r\n").unwrap(), "54");
        assert_eq!(answer("#1\n5\n4").unwrap(), "5\n4");
        assert_eq!(answer("5 #1 4").unwrap(), "5 #1 4");
        for printed in ["", "54", "#0 54", "#154", "# 1 54", "#1: 54"] {
            assert_eq!(answer(printed), None, "{printed}");
        }
    }

    #[test]
    fn in_a_sequence_an_answer_may_start_on_the_next_line() {
        let answer = Form::ExamSequence.answer_in("#1\n1\n2\n#2\n\n#3 4\n5");
        assert_eq!(answer.unwrap(), exam::output(&["1\n2", "", "4\n5"]));
    }
}
