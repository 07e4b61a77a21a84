//! Holes have numbers and pieces have letters, so that nobody takes one for the other.

/// From 1. It is also the hole's step.
pub(super) fn hole_number(hole: usize) -> usize {
    hole + 1
}

/// A to Z, then AA, AB and so on.
pub(super) fn piece_letters(piece: usize) -> String {
    let mut letters = (piece / 26)
        .checked_sub(1)
        .map_or_else(String::new, piece_letters);
    letters.push(char::from(b'A' + (piece % 26) as u8));
    letters
}

#[test]
fn letters_go_on_after_z() {
    let letters = [0, 25, 26, 27, 52, 701, 702].map(piece_letters);
    assert_eq!(letters, ["A", "Z", "AA", "AB", "BA", "ZZ", "AAA"]);
}
