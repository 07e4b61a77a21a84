//! Finds the two arrays in pasted text, and tells the board from the table.

use gridkit::lang::either;
use gridkit::tr;
use gridkit::{Grid, InputError, is_blank};

use crate::array;

const BOARD: &str = "game_board";
const TABLE: &str = "table";

pub(crate) fn board_and_table(text: &str) -> Result<(Grid<bool>, Grid<bool>), InputError> {
    let first_at = next_array(text, 0).ok_or_else(|| missing(text, 0, BOARD))?;
    let first_label = label(&text[..first_at]);
    let first_name = first_label.map_or(BOARD, |label| label.name);
    let (first, first_end) = array::read(text, first_at, first_name)?;

    let second_at = next_array(text, first_end);
    let second_at = second_at.ok_or_else(|| missing(text, first_end, other(first_name)))?;
    let second_name = match (first_label, label(&text[first_end..second_at])) {
        (Some(first), Some(second)) if first.name == second.name => {
            let message = tr!(
                "both arrays are named {}",
                "두 배열의 이름이 모두 {}입니다",
                first.name
            );
            return Err(InputError::new(text, second_at..second_at + 1, message));
        }
        (_, Some(second)) => second.name,
        // In `game_board, table = A, B`, the name next to A is that of B.
        (Some(first), None) if first.ends_a_pair => first.name,
        (_, None) => other(first_name),
    };
    let (second, second_end) = array::read(text, second_at, second_name)?;

    if let Some(at) = next_array(text, second_end) {
        let message = tr!(
            "a third array starts here; expected only {BOARD} and {TABLE}",
            "여기서 세 번째 배열이 시작됩니다. {BOARD}, {TABLE} 두 배열만 있어야 합니다"
        );
        return Err(InputError::new(text, at..at + 1, message));
    }
    Ok(if second_name == TABLE {
        (first, second)
    } else {
        (second, first)
    })
}

fn other(name: &str) -> &'static str {
    if name == BOARD { TABLE } else { BOARD }
}

fn missing(text: &str, at: usize, name: &str) -> InputError {
    InputError::expected(
        text,
        at,
        name,
        either(
            "an array such as [[0,1],[1,0]]",
            "[[0,1],[1,0]] 같은 배열이 올",
        ),
    )
}

/// The next `[` that opens rows or numbers. Those of `int[][]` or `[Test 1]` are text.
fn next_array(text: &str, from: usize) -> Option<usize> {
    text[from..]
        .match_indices('[')
        .map(|(offset, _)| from + offset)
        .find(|&at| {
            text[at + 1..]
                .trim_start_matches(is_blank)
                .starts_with(|c: char| c == '[' || c.is_ascii_digit())
        })
}

#[derive(Clone, Copy)]
struct Label {
    name: &'static str,
    /// The other name and a comma stand right before it.
    ends_a_pair: bool,
}

/// The name that the text `before` an array gives it.
///
/// A type or a call may stand between the two, as in `table: Grid = np.array(`, but not the end of
/// a line, an argument or a statement: then the name belongs to something else.
fn label(before: &str) -> Option<Label> {
    let before = before.trim_end_matches(is_blank);
    let clause = before
        .rfind(['\n', '\r', ',', ';', ')'])
        .map_or(0, |at| at + 1);
    before[clause..]
        .rmatch_indices([':', '='])
        .find_map(|(sign, _)| {
            let (rest, name) = split_name(&before[..clause + sign])?;
            let listed = rest
                .trim_end_matches(is_blank)
                .strip_suffix(',')
                .and_then(split_name);
            Some(Label {
                name,
                ends_a_pair: listed.is_some_and(|(_, first)| first != name),
            })
        })
}

/// Takes a whole name, quoted or not, off the end of `text`.
fn split_name(text: &str) -> Option<(&str, &'static str)> {
    let text = text.trim_end_matches(|c| is_blank(c) || "\"'`“”‘’".contains(c));
    let rest = text.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    [BOARD, TABLE]
        .into_iter()
        .find(|&name| name == &text[rest.len()..])
        .map(|name| (rest, name))
}
