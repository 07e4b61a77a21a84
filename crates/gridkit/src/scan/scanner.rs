//! Whole numbers and letters from text.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use itertools::Itertools;

use super::layout::Layout;
use super::{digits, letters};
use crate::lang::either;
use crate::tr;
use crate::{InputError, is_blank};

/// Reads whole numbers and letters that [blanks](is_blank) separate. Its errors know their line and column.
///
/// ```
/// use gridkit::Scanner;
///
/// let mut scanner = Scanner::new("2\n-7 x");
/// assert_eq!(scanner.number(1..=9, "the count"), Ok(2));
/// assert_eq!(scanner.number(-9..=9, "value 1"), Ok(-7));
/// assert_eq!(
///     scanner.number(-9..=9, "value 2").unwrap_err().to_string(),
///     "line 2, column 4: value 2: expected a number from -9 to 9, found `x`",
/// );
/// ```
#[derive(Clone, Debug)]
pub struct Scanner<'a> {
    text: &'a str,
    /// What follows the last number, and one blank after it if that was ASCII.
    rest: &'a [u8],
    layout: Layout,
}

impl<'a> Scanner<'a> {
    /// A scanner at the start of `text`.
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            rest: text.as_bytes(),
            layout: Layout::default(),
        }
    }

    /// The next number, which must lie in `range`. An error calls it `what`; pass `format_args!`
    /// to build that name only when it is needed.
    #[inline(always)]
    pub fn number<T>(
        &mut self,
        range: RangeInclusive<T>,
        what: impl Display,
    ) -> Result<T, InputError>
    where
        T: Copy + PartialOrd + Display + FromStr + TryFrom<u32>,
    {
        self.number_beyond(&range, &range, what)
    }

    /// Like [`number`](Self::number), where the judge keeps it within a narrower range, which an error names too.
    #[inline(always)]
    pub(crate) fn number_beyond<T>(
        &mut self,
        judged: &RangeInclusive<T>,
        range: &RangeInclusive<T>,
        what: impl Display,
    ) -> Result<T, InputError>
    where
        T: Copy + PartialOrd + Display + FromStr + TryFrom<u32>,
    {
        if let Some((value, len)) = digits::short_number(self.rest)
            && let Ok(value) = T::try_from(value)
            && range.contains(&value)
        {
            self.rest = &self.rest[len..];
            return Ok(value);
        }
        let (value, end) = any_number(self.text, self.mark(), judged, range, &what)
            .map_err(|error| self.layout.first_cause(error))?;
        self.rest = &self.text.as_bytes()[end..];
        Ok(value)
    }

    /// The next word, which must be one of the `letters`, as its index among them.
    ///
    /// ```
    /// let mut scanner = gridkit::Scanner::new("D x");
    /// assert_eq!(scanner.letter("LD", "turn 1"), Ok(1));
    /// let error = scanner.letter("LD", "turn 2").unwrap_err();
    /// assert_eq!(error.message(), "turn 2: expected one of `L` `D`, found `x`");
    /// ```
    pub fn letter(&mut self, letters: &str, what: impl Display) -> Result<usize, InputError> {
        let word = self.word();
        self.layout.has_letters = true;
        let found = letters
            .chars()
            .position(|letter| self.text[word.clone()].chars().eq([letter]));
        found.ok_or_else(|| self.not_a_letter(word, letters, &what))
    }

    /// The next word, which must be `count` of the `letters` with no blanks, as their indices. Errors
    /// call the word `what`.
    pub fn characters(
        &mut self,
        count: usize,
        letters: &str,
        what: impl Display,
    ) -> Result<Vec<usize>, InputError> {
        let word = self.word();
        let index = |(offset, character): (usize, char)| {
            let found = letters.chars().position(|letter| letter == character);
            let start = word.start + offset;
            found.ok_or_else(|| {
                self.not_a_letter(start..start + character.len_utf8(), letters, &what)
            })
        };
        let indices: Vec<_> = self.text[word.clone()]
            .char_indices()
            .map(index)
            .try_collect()?;
        if indices.len() != count {
            let error = letters::wrong_length(self.text, word, count, &what);
            return Err(self.layout.first_cause(error));
        }
        self.layout.row_read(self.text, word, &what);
        Ok(indices)
    }

    /// Passes the next word, and gives its place. At the end of the text, that is empty.
    pub(crate) fn word(&mut self) -> Range<usize> {
        let rest = self.text[self.mark()..].trim_start_matches(is_blank);
        let start = self.text.len() - rest.len();
        let end = start + rest.find(is_blank).unwrap_or(rest.len());
        self.rest = &self.text.as_bytes()[end..];
        start..end
    }

    #[cold]
    fn not_a_letter(&self, found: Range<usize>, letters: &str, what: &dyn Display) -> InputError {
        let error = letters::wrong_letter(self.text, found, letters, what);
        self.layout.first_cause(error)
    }

    /// An error about the character at `index` of the next word.
    #[cfg(feature = "problem")]
    pub(crate) fn error_in_word(mut self, index: usize, message: &dyn Display) -> InputError {
        let word = self.word();
        let (offset, character) = self.text[word.clone()]
            .char_indices()
            .nth(index)
            .unwrap_or_default();
        let start = word.start + offset;
        InputError::new(self.text, start..start + character.len_utf8(), message)
    }

    /// Calls `read` for `count` numbers that are meant to fill a line, which errors call `name`.
    ///
    /// Line breaks may still fall anywhere. But one missing number shifts all that follow, so a
    /// later error is blamed on the first line that was short or long.
    ///
    /// ```
    /// use gridkit::Scanner;
    ///
    /// let mut scanner = Scanner::new("1 2 3\n4 5\n6 7 8");
    /// let sum = |scanner: &mut Scanner| (0..3).map(|_| scanner.number(0..=9, "a cell")).sum();
    /// let sums: Result<Vec<i32>, _> =
    ///     (1..=3).map(|row| scanner.line(3, format_args!("row {row}"), sum)).collect();
    /// assert_eq!(sums.unwrap_err().message(), "row 2: expected 3 numbers, but the line has 2");
    /// ```
    #[inline]
    pub fn line<T>(
        &mut self,
        count: usize,
        name: impl Display,
        read: impl FnOnce(&mut Self) -> Result<T, InputError>,
    ) -> Result<T, InputError> {
        let start = self.mark();
        let read = read(self);
        self.end_line(start, count, &name, read)
    }

    /// Ends a [`line`](Self::line) that began at the mark `start`.
    #[inline]
    pub(crate) fn end_line<T>(
        &mut self,
        start: usize,
        count: usize,
        name: &dyn Display,
        read: Result<T, InputError>,
    ) -> Result<T, InputError> {
        match read {
            Ok(value) => {
                self.layout
                    .line_read(self.text, start..self.mark(), count, name);
                Ok(value)
            }
            Err(error) => Err(self
                .layout
                .line_failed(self.text, start, count, name, error)),
        }
    }

    /// How many of `promised` items, of `numbers_each` numbers, the rest of the text can hold.
    /// Reserve this many, and a header that lies allocates nothing large.
    pub fn capacity(&self, promised: usize, numbers_each: usize) -> usize {
        promised.min(self.rest.len().div_ceil(2) / numbers_each.max(1))
    }

    /// The place of the last number, for an [`error_at`](Self::error_at) that is noticed later.
    #[inline]
    pub fn mark(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    /// An error about the last number.
    #[cold]
    pub fn error(&self, message: impl Display) -> InputError {
        self.error_at(self.mark(), message)
    }

    /// An error about the number at an earlier [`mark`](Self::mark) of this scanner.
    #[cold]
    pub fn error_at(&self, mark: usize, message: impl Display) -> InputError {
        let through = self.text[..mark].trim_end_matches(is_blank);
        let before = through.trim_end_matches(|c| !is_blank(c));
        self.layout.first_cause(InputError::new(
            self.text,
            before.len()..through.len(),
            message,
        ))
    }

    /// Fails if anything follows `last`, the name of what was read last. It also fails if the text
    /// has as many lines as were read with [`line`](Self::line), but one of them is short or long.
    pub fn finish(&self, last: impl Display) -> Result<(), InputError> {
        if self.text[self.mark()..].chars().all(is_blank) {
            return self.layout.finish(self.text);
        }
        let what = tr!("after {last}", "{last} 다음");
        let left_over = InputError::expected(
            self.text,
            self.mark(),
            what,
            either("the end of the input", "입력이 끝날"),
        );
        Err(self.layout.first_cause(left_over.left_over()))
    }
}

/// The slow path, for long or signed numbers, extra blanks and errors. Returns the value and its end.
#[inline(never)]
fn any_number<T: PartialOrd + Display + FromStr>(
    text: &str,
    at: usize,
    judged: &RangeInclusive<T>,
    range: &RangeInclusive<T>,
    what: &dyn Display,
) -> Result<(T, usize), InputError> {
    let rest = text[at..].trim_start_matches(is_blank);
    let len = rest.find(is_blank).unwrap_or(rest.len());
    if let Some(value) = rest[..len]
        .parse()
        .ok()
        .filter(|value| range.contains(value))
    {
        let blank = rest.as_bytes().get(len).is_some_and(u8::is_ascii);
        return Ok((value, text.len() - rest.len() + len + usize::from(blank)));
    }
    let (least, most) = (range.start(), range.end());
    let expected = if judged == range {
        tr!("a number from {least} to {most}" "{least}~{most} 범위의 수가 올")
    } else {
        tr!("a number from {least} to {most} (the solver's range; the judge's is {} to {})"
            "gridkit이 풀 수 있는 {least}~{most} 범위(문제의 제한은 {}~{})의 수가 올", judged.start(), judged.end())
    };
    let is_number = rest[..len].parse::<i128>().is_ok();
    Err(InputError::expected(text, at, what, expected).out_of_range(is_number))
}
