//! Parts of texts that are too long to show.

use gridkit::tr;
use itertools::Itertools;

pub(super) fn start(text: &str, bytes: usize) -> String {
    let (kept, cut) = text.split_at(text.floor_char_boundary(bytes));
    if cut.is_empty() {
        kept.to_owned()
    } else {
        tr!(
            "{kept}[... {} more bytes]",
            "{kept}[... {}바이트 생략]",
            cut.len()
        )
    }
}

/// A compiler's first lines matter most, and a traceback's last.
pub(super) fn ends(text: &str, lines_each: usize) -> String {
    const LINE_BYTES: usize = 500;
    let (count, lines) = (
        text.lines().count(),
        text.lines().map(|line| start(line, LINE_BYTES)),
    );
    let hidden = count.saturating_sub(2 * lines_each);
    if hidden <= 1 {
        return lines.clone().join("\n");
    }
    let gap = tr!("[... {hidden} more lines]", "[... {hidden}줄 생략]");
    let last = text
        .lines()
        .skip(count - lines_each)
        .map(|line| start(line, LINE_BYTES));
    lines.take(lines_each).chain([gap]).chain(last).join("\n")
}

pub(super) fn one_line(text: &str) -> String {
    const MOST_CHARACTERS: usize = 60;
    let joined = text.trim().lines().take(MOST_CHARACTERS).join(" / ");
    let shown: String = joined.chars().take(MOST_CHARACTERS).collect();
    if shown == joined {
        shown
    } else {
        shown + "..."
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn says_how_much_is_left_out() {
        assert_eq!(start("가나다", 4), "가[... 6 more bytes]");
        assert_eq!(
            ends("1\n2\n3\n4\n5\n6\n", 2),
            "1\n2\n[... 2 more lines]\n5\n6"
        );
        assert!(ends(&"x".repeat(100_500), 2).ends_with("x[... 100000 more bytes]"));
    }
}
