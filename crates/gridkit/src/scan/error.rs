//! An error that knows its place in the input.

use std::fmt;
use std::ops::Range;

use crate::scan::blank::{is_blank, is_line_break};
use crate::tr;

/// What is wrong with an input, and where.
///
/// ```
/// use gridkit::InputError;
///
/// let error = InputError::new("1 2\n3 x", 6..7, "not a number");
/// assert_eq!(error.to_string(), "line 2, column 3: not a number");
/// ```
#[derive(Clone, Debug, Eq)]
pub struct InputError(Box<Details>);

/// Boxed, so that a `Result` of a number fits in registers.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    message: String,
    span: Range<usize>,
    line: usize,
    column: usize,
    is_out_of_range: bool,
    is_left_over: bool,
}

impl InputError {
    /// An error about the bytes `span` of `text`. Panics if `span` starts inside a character.
    #[cold]
    pub fn new(text: &str, span: Range<usize>, message: impl fmt::Display) -> Self {
        let before = &text[..span.start];
        let breaks = before.matches(is_line_break).count() - before.matches("\r\n").count();
        let column = before
            .chars()
            .rev()
            .take_while(|&c| !is_line_break(c))
            .count()
            + 1;
        let (message, line) = (message.to_string(), breaks + 1);
        Self(Box::new(Details {
            message,
            span,
            line,
            column,
            is_out_of_range: false,
            is_left_over: false,
        }))
    }

    /// An error that reads "`what`: expected `expected`", and says what stands at byte `at` instead.
    ///
    /// If only blanks are left, it points to where the text stops.
    #[cold]
    pub fn expected(
        text: &str,
        at: usize,
        what: impl fmt::Display,
        expected: impl fmt::Display,
    ) -> Self {
        Self::expected_instead(text, at, &what, &expected)
    }

    /// Apart, so that it is compiled once.
    fn expected_instead(
        text: &str,
        at: usize,
        what: &dyn fmt::Display,
        expected: &dyn fmt::Display,
    ) -> Self {
        const SHOWN: usize = 20;
        let rest = text[at..].trim_start_matches(is_blank);
        let word: String = rest
            .chars()
            .take_while(|&c| !is_blank(c))
            .take(SHOWN + 1)
            .collect();
        let start = match rest {
            "" => text.trim_end_matches(is_blank).len(),
            _ => text.len() - rest.len(),
        };
        let found = if word.is_empty() && start == 0 {
            tr!("but the input is empty", "입력이 비어 있습니다")
        } else if word.is_empty() {
            tr!("but the input ends here", "입력이 여기서 끝납니다")
        } else if word.contains(['\0', char::REPLACEMENT_CHARACTER]) {
            tr!(
                "found bytes that are not text; save the input as UTF-8",
                "읽을 수 없는 문자가 있습니다. UTF-8로 저장해 주세요"
            )
        } else {
            let shown: String = word.chars().take(SHOWN).collect();
            let cut = if shown == word { "" } else { "..." };
            tr!("found `{}{cut}`", "`{}{cut}`입니다", shown.escape_debug())
        };
        let span = start..start + word.len();
        Self::new(
            text,
            span,
            tr!(
                "{what}: expected {expected}, {found}",
                "{what}: {expected} 자리인데 {found}"
            ),
        )
    }

    /// Says whether it is about a whole number that is too small or too large.
    pub(crate) fn out_of_range(mut self, is_so: bool) -> Self {
        self.0.is_out_of_range = is_so;
        self
    }

    /// No text that follows can mend such an error.
    #[cfg(feature = "cli")]
    pub(crate) fn is_out_of_range(&self) -> bool {
        self.0.is_out_of_range
    }

    /// Says that a whole input stands before it.
    pub(crate) fn left_over(mut self) -> Self {
        self.0.is_left_over = true;
        self
    }

    #[cfg(feature = "problem")]
    pub(crate) fn is_left_over(&self) -> bool {
        self.0.is_left_over
    }

    /// What is wrong, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The bytes of the text that it is about.
    pub fn span(&self) -> Range<usize> {
        self.0.span.clone()
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// The character within the line, from 1.
    pub fn column(&self) -> usize {
        self.0.column
    }
}

impl PartialEq for InputError {
    fn eq(&self, other: &Self) -> bool {
        self.span() == other.span() && self.to_string() == other.to_string()
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}",
            tr!(
                "line {}, column {}: {}",
                "{}번 줄 {}번 글자: {}",
                self.line(),
                self.column(),
                self.message()
            )
        )
    }
}

impl std::error::Error for InputError {}
