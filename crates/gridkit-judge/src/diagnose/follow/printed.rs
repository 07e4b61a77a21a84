//! The boards in what a program printed.

use itertools::Itertools;
use serde_json::Value;

use super::layout::MISSING;
use super::recording::{self, Cell, Rows};

/// A printed grid may have a border, or rows and columns that count from 1.
const MOST_BORDER: usize = 2;
const MOST_PARTS: usize = 3;

/// A line that says that the next board is that of a finished step.
pub(crate) const CHECKPOINT: &str = "@step";

/// Those after a checkpoint or, if there is none, all.
pub(super) fn boards(text: &str, height: usize, width: usize) -> Vec<Rows> {
    let marked = text
        .split(CHECKPOINT)
        .skip(1)
        .filter_map(|rest| all_boards(rest, height, width).into_iter().next());
    if text.contains(CHECKPOINT) {
        marked.collect()
    } else {
        all_boards(text, height, width)
    }
}

fn all_boards(text: &str, height: usize, width: usize) -> Vec<Rows> {
    let (mut boards, mut rows) = (Vec::new(), Rows::new());
    for line in text.lines() {
        let json = json(line);
        let row = json
            .as_ref()
            .and_then(recording::row)
            .or_else(|| spaced(line, width));
        // A row of pairs is no board, even where the board is two cells wide.
        let is_board =
            |it: &Rows| it.len() >= height && it.iter().all(|row| row.len() >= width.max(3));
        let board = json.as_ref().and_then(recording::rows).filter(is_board);
        match (
            board,
            row.filter(|row| (width..=width + MOST_BORDER).contains(&row.len())),
        ) {
            (Some(board), _) => boards.push(board),
            (_, Some(row)) => {
                if rows.first().is_some_and(|first| first.len() != row.len()) {
                    rows.clear();
                }
                let is_last = rows.len() + 1 == height + row.len() - width;
                rows.push(row);
                boards.extend(is_last.then(|| std::mem::take(&mut rows)));
            }
            _ => rows.clear(),
        }
    }
    boards
}

/// A list as Python, Java, JavaScript or Rust prints it, perhaps after a label.
fn json(line: &str) -> Option<Value> {
    let list = line[line.find('[')?..]
        .replace('(', "[")
        .replace(')', "]")
        .replace(",]", "]");
    serde_json::from_str(&list.replace("None", "null").replace("deque", "")).ok()
}

/// Numbers between any signs, with a lone dot, dash or underscore for an empty cell.
fn spaced(line: &str, width: usize) -> Option<Vec<Cell>> {
    let words = line
        .split(|c: char| !(c.is_alphanumeric() || "-._".contains(c)))
        .filter(|it| !it.is_empty());
    let number = |word: &str| {
        if [".", "-", "_", "None", "null"].contains(&word) {
            Some(MISSING)
        } else {
            word.parse().ok()
        }
    };
    let numbers: Vec<i64> = words.map(number).collect::<Option<_>>()?;
    let fits =
        |parts: &usize| (0..=MOST_BORDER).any(|border| numbers.len() == parts * (width + border));
    let parts = (1..=MOST_PARTS)
        .filter(fits)
        .min_by_key(|parts| numbers.len() / parts)?;
    Some(numbers.chunks(parts).map(<[i64]>::to_vec).collect_vec())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str) -> String {
        let cell = |cell: &Cell| cell.iter().join(":");
        let board = |rows: &Rows| {
            rows.iter()
                .map(|row| row.iter().map(cell).join(" "))
                .join("/")
        };
        boards(text, 3, 3).iter().map(board).join(" | ")
    }

    #[test]
    fn reads_boards_as_people_print_them() {
        for text in [
            "step 1\n1 2 3 \n4\t5\t6\n7 8 9\n\n54",
            "[1, 2, 3]\n[4, 5, 6]\n[7, 8, 9]\n-----",
            "board: [[1, 2, 3], [4, 5, 6], [7, 8, 9]]",
        ] {
            assert_eq!(shown(text), "1 2 3/4 5 6/7 8 9", "{text}");
        }
        assert_eq!(
            shown(&"[(1, 4), None, []]\n".repeat(3)),
            "1:4  /1:4  /1:4  "
        );
        assert_eq!(
            shown(&"(1,4) (0,0) (2,3)\n".repeat(3)),
            "1:4 0:0 2:3/1:4 0:0 2:3/1:4 0:0 2:3"
        );
        assert_eq!(
            shown(&"[[1, 4], [0, 0], [2, 3]]\n".repeat(3)),
            "1:4 0:0 2:3/1:4 0:0 2:3/1:4 0:0 2:3"
        );
        assert_eq!(shown(&". 1 .\n".repeat(7)).matches('|').count(), 1);
    }
}
