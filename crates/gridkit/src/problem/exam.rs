//! The exam's form: T and then T cases, whose answers are each printed after `#t`.

use std::ops::Range;

use itertools::Itertools;

use crate::lang::either;
use crate::{InputError, Scanner, is_blank, tr};

/// The largest T.
pub const MOST_CASES: usize = 1000;

/// From the text of each case.
pub fn input(cases: &[impl AsRef<str>]) -> String {
    let lines = cases.iter().map(|case| case.as_ref().trim_end());
    format!("{}\n{}\n", cases.len(), lines.format("\n"))
}

/// From the answer of each case.
pub fn output(answers: &[impl AsRef<str>]) -> String {
    let labelled = |(number, answer): (usize, &str)| {
        format!("#{number} {answer}").trim_end().to_owned() + "\n"
    };
    (1..)
        .zip(answers.iter().map(AsRef::as_ref))
        .map(labelled)
        .collect()
}

/// The error for `--exam` on a problem whose judge calls a function.
pub fn lacked_by(problem: &str) -> String {
    tr!("{problem} reads no standard input, so it has no exam's form; leave out --exam"
        "{problem} 문제는 표준 입력을 읽지 않는 함수형 문제라 시험 형식이 없습니다. --exam 옵션을 빼세요")
}

/// Where each case stands in `text`. `read` fails on a text that is not exactly one case.
pub(crate) fn split(
    text: &str,
    read: &dyn Fn(&str) -> Result<(), InputError>,
) -> Result<Vec<Range<usize>>, InputError> {
    let mut scanner = Scanner::new(text);
    let count = scanner.number(
        1..=MOST_CASES,
        either("T, the number of cases", "테스트 케이스의 수 T"),
    )?;
    let (mut start, mut cases) = (scanner.mark(), Vec::new());
    for number in 1..=count {
        if text[start..].chars().all(is_blank) {
            let end = text.trim_end_matches(is_blank).len();
            let message = tr!("T is {count}, but the input ends before case {number}"
                "T가 {count}인데 {number}번 케이스가 나오기 전에 입력이 끝납니다");
            return Err(InputError::new(text, end..end, message));
        }
        let end = match read(&text[start..]) {
            Ok(()) => text.len(),
            Err(error) if error.is_left_over() && number < count => start + error.span().start,
            Err(error) => {
                let span = start + error.span().start..start + error.span().end;
                let message = tr!("case {number} of {count}: {}" "{number}번 케이스 (T = {count}): {}", error.message());
                return Err(InputError::new(text, span, message));
            }
        };
        cases.push(start..end);
        start = end;
    }
    Ok(cases)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A case is N, and then N digits.
    fn cases(text: &str) -> Result<Vec<&str>, String> {
        let read = |text: &str| {
            let mut scanner = Scanner::new(text);
            for _ in 0..scanner.number(1..=9, "N")? {
                scanner.number(0..=9, "a digit")?;
            }
            scanner.finish("the digits")
        };
        let places = split(text, &read).map_err(|error| error.to_string())?;
        Ok(places.into_iter().map(|it| text[it].trim()).collect())
    }

    #[test]
    fn cases_come_back_as_they_went_in() {
        let all = ["2\n1 2", "1\n7", "1\n0"];
        assert_eq!(cases(&input(&all)).unwrap(), all);
        assert_eq!(cases("2 1 7\r\n\r\n1 8").unwrap(), ["1 7", "1 8"]);
        assert_eq!(output(&["5\n", "", "1 2\n3\n"]), "#1 5\n#2\n#3 1 2\n3\n");
    }

    #[test]
    fn an_error_names_its_case_and_its_place_in_the_whole_text() {
        for (text, start) in [
            ("2\n1 7\n1 x", "line 3, column 3: case 2 of 2: a digit"),
            (
                "3\n1 7\n1 8\n",
                "line 3, column 4: T is 3, but the input ends before case 3",
            ),
            (
                "1\n1 7\n1 8",
                "line 3, column 1: case 1 of 1: after the digits",
            ),
            ("1001", "line 1, column 1: T, the number of cases"),
        ] {
            let error = cases(text).unwrap_err();
            assert!(error.starts_with(start), "{error}");
        }
    }
}
