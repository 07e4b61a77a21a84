//! The lines in which two texts differ.

use itertools::Itertools;
use similar::{DiffTag, TextDiff};

/// With one line around each change, and with plain line endings.
pub(super) fn unified(name: &str, old: &str, new: &str) -> String {
    let [old, new] = [old, new].map(|text| text.lines().map(|line| format!("{line}\n")).join(""));
    let diff = TextDiff::from_lines(&old, &new);
    diff.unified_diff()
        .context_radius(1)
        .header(name, name)
        .to_string()
}

/// `new`, with each of its changes in turn undone, unless it has only one or very many.
pub(super) fn without_each_change(old: &str, new: &str) -> Vec<String> {
    let diff = TextDiff::from_lines(old, new);
    let [old, new] = [old, new].map(|text| text.split_inclusive('\n').collect_vec());
    let changes = diff
        .ops()
        .iter()
        .filter(|it| it.tag() != DiffTag::Equal)
        .collect_vec();
    let undone = changes
        .iter()
        .filter(|_| (2..=4).contains(&changes.len()))
        .map(|change| {
            let (was, is) = (change.old_range(), change.new_range());
            Some(
                [new.get(..is.start)?, old.get(was)?, new.get(is.end..)?]
                    .concat()
                    .concat(),
            )
        });
    undone.flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_change_is_undone_alone() {
        assert_eq!(
            without_each_change("a\nb\nc\n", "A\nb\nc\nd\n"),
            ["a\nb\nc\nd\n", "A\nb\nc\n"]
        );
        assert!(without_each_change("a\nb\n", "A\nb\n").is_empty());
    }

    #[test]
    fn a_diff_has_no_carriage_returns() {
        assert_eq!(
            unified("a.py", "a\r\nb\r\nc\r\nd", "a\r\nb\r\nc\r\nD"),
            "--- a.py\n+++ a.py\n@@ -3,2 +3,2 @@\n c\n-d\n+D\n"
        );
    }
}
