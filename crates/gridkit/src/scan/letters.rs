//! Errors in letters and in rows of characters, whose cause often cannot be seen.

use std::fmt::Display;
use std::ops::Range;

use itertools::Itertools;

use super::blank::is_line_break;
use crate::{InputError, tr};

/// What stands at `found` is none of the `letters`.
pub(super) fn wrong_letter(
    text: &str,
    found: Range<usize>,
    letters: &str,
    what: &dyn Display,
) -> InputError {
    let listed = letters
        .chars()
        .map(|letter| format!("`{letter}`"))
        .join(" ");
    let expected = tr!("one of {listed}" "{listed} 중 하나가 올");
    let error = InputError::expected(&text[..found.end], found.start, what, expected);
    let remark = match text[found].chars().exactly_one() {
        Ok('0') if letters.contains('O') => {
            tr!("that is the digit zero, not the letter" "알파벳이 아니라 숫자 0입니다")
        }
        Ok(other) if letters.contains(other.to_ascii_uppercase()) => {
            tr!("it must be a capital letter" "대문자로 써야 합니다")
        }
        Ok(other) if !other.is_ascii() && other != char::REPLACEMENT_CHARACTER => {
            tr!("that is U+{:04X}, which is not ASCII" "아스키 문자가 아닌 U+{:04X} 문자입니다", u32::from(other))
        }
        _ => return error,
    };
    InputError::new(
        text,
        error.span(),
        format_args!("{} ({remark})", error.message()),
    )
}

/// The `word` does not have `count` characters.
pub(super) fn wrong_length(
    text: &str,
    word: Range<usize>,
    count: usize,
    what: &dyn Display,
) -> InputError {
    let expected = tr!("{count} characters with no blanks" "공백 없이 글자 {count}개가 올");
    let len = text[word.clone()].chars().count();
    let mut rest_of_line = text[word.end..]
        .chars()
        .take_while(|&c| !is_line_break(c))
        .peekable();
    let found = match rest_of_line.peek().copied() {
        _ if len == 0 => return InputError::expected(text, word.start, what, expected),
        Some(blank) if len < count && !rest_of_line.all(crate::is_blank) => {
            match blank.is_whitespace() {
                true => tr!("a blank follows character {len}" "{len}글자 뒤에 공백이 있습니다"),
                false => {
                    tr!("the invisible U+{:04X} follows character {len}" "{len}글자 뒤에 보이지 않는 U+{:04X} 문자가 있습니다", u32::from(blank))
                }
            }
        }
        _ => tr!("the row has {len}" "{len}개가 있습니다"),
    };
    InputError::new(
        text,
        word,
        tr!("{what}: expected {expected}, but {found}" "{what}: {expected} 자리인데 {found}"),
    )
}
