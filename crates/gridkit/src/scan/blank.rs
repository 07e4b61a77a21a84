//! The characters that separate numbers and lines.

/// Whether `c` separates numbers: any white space, or one of the invisible characters that come
/// along when text is copied from a web page.
#[inline]
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

pub(crate) fn is_line_break(c: char) -> bool {
    c == '\n' || c == '\r'
}
