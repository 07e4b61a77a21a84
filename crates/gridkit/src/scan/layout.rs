//! Finds the short or long line behind an error, in text whose line breaks are optional.

use std::fmt::Display;
use std::ops::Range;

use crate::lang::either;
use crate::scan::blank::is_line_break;
use crate::tr;
use crate::{InputError, is_blank};

#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    lines_read: usize,
    breaks: Breaks,
    /// So not all that stands on a line is a number.
    pub(super) has_letters: bool,
}

#[derive(Clone, Debug, Default)]
enum Breaks {
    /// Every line so far ended where it should.
    #[default]
    InPlace,
    /// The first line that did not.
    Ragged(InputError),
    /// The breaks mean nothing: everything is on one line, say, or each number on its own.
    Free,
}

impl Layout {
    #[inline]
    pub(super) fn line_read(
        &mut self,
        text: &str,
        span: Range<usize>,
        count: usize,
        name: &dyn Display,
    ) {
        self.lines_read += 1;
        if matches!(self.breaks, Breaks::InPlace) && !ends_line(text, span.end) {
            self.breaks = Line::at(text, span.start).judge(text, count, name, self.has_letters);
        }
    }

    /// Like [`line_read`](Self::line_read), for a row of characters.
    pub(super) fn row_read(&mut self, text: &str, span: Range<usize>, name: &dyn Display) {
        let was_in_place = matches!(self.breaks, Breaks::InPlace);
        self.line_read(text, span, 1, name);
        if was_in_place && let Breaks::Ragged(error) = &mut self.breaks {
            let message = tr!("{name}: the line goes on after its last cell" "{name}: 마지막 칸 뒤에 다른 글자가 더 있습니다");
            *error = InputError::new(text, error.span(), message);
        }
    }

    #[cold]
    pub(super) fn line_failed(
        &mut self,
        text: &str,
        start: usize,
        count: usize,
        name: &dyn Display,
        error: InputError,
    ) -> InputError {
        if matches!(self.breaks, Breaks::InPlace) {
            let line = Line::at(text, start);
            if error.span().start > line.end {
                self.breaks = line.judge(text, count, name, self.has_letters);
            }
        }
        self.first_cause(error)
    }

    #[cold]
    pub(super) fn first_cause(&self, error: InputError) -> InputError {
        match &self.breaks {
            Breaks::Ragged(ragged) if ragged.line() <= error.line() => ragged.clone(),
            _ => error,
        }
    }

    /// A short line and a long one can cancel out, and the numbers then mean something unintended.
    pub(super) fn finish(&self, text: &str) -> Result<(), InputError> {
        let filled_lines = text
            .split(is_line_break)
            .filter(|line| !line.chars().all(is_blank));
        match &self.breaks {
            Breaks::Ragged(ragged) if filled_lines.count() == self.lines_read => {
                Err(ragged.clone())
            }
            _ => Ok(()),
        }
    }
}

#[inline]
fn ends_line(text: &str, at: usize) -> bool {
    text[..at].ends_with(is_line_break)
        || text[at..]
            .chars()
            .find(|&c| is_line_break(c) || !is_blank(c))
            .is_none_or(is_line_break)
}

/// A line without the blanks around it.
struct Line {
    start: usize,
    end: usize,
    numbers: usize,
}

impl Line {
    /// The first line that has anything on it, from `at` on.
    fn at(text: &str, at: usize) -> Self {
        let rest = text[at..].trim_start_matches(is_blank);
        let line = rest
            .split(is_line_break)
            .next()
            .unwrap_or(rest)
            .trim_end_matches(is_blank);
        let start = text.len() - rest.len();
        let numbers = line.split(is_blank).filter(|word| !word.is_empty()).count();
        Self {
            start,
            end: start + line.len(),
            numbers,
        }
    }

    #[cold]
    fn judge(&self, text: &str, count: usize, name: &dyn Display, has_letters: bool) -> Breaks {
        let &Self {
            start,
            end,
            numbers,
        } = self;
        let several_lines_in_one = numbers >= 2 * count && numbers > count + 2;
        let one_number_a_line = numbers == 1 && Self::at(text, end).numbers == 1;
        if numbers == count || several_lines_in_one || one_number_a_line {
            return Breaks::Free;
        }
        let message = tr!(
            "{name}: expected {count} {}, but the line has {numbers}",
            "{name}: {} {count}개가 필요한데 이 줄에는 {numbers}개가 있습니다",
            match count {
                1 => either("number", "수"),
                _ if has_letters => either("values", "값"),
                _ => either("numbers", "수"),
            }
        );
        Breaks::Ragged(InputError::new(text, start..end, message))
    }
}
