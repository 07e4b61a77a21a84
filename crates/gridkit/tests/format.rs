//! Formats with letters and rows of characters, and several cases in one text.

use gridkit::cli::{Field, Fields, Format};
use gridkit::{Grid, InputError, Scanner};

#[derive(Debug, PartialEq)]
struct Maze {
    cells: Grid<u8>,
    turns: Vec<[u8; 2]>,
}

impl Format for Maze {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        text.line("N K");
        let side = text.number(Self::side, Field::new("N", 1..=9))?;
        let count = text.number(|maze| maze.turns.len(), Field::new("K", 0..=9))?;
        let cells = text.characters(|maze| &maze.cells, side, side, ".#")?;
        let fields = [
            Field::new("the time", 0..=99),
            Field::letter("the way", "LD"),
        ];
        let turns = text.records(|maze| &maze.turns, count, "turn", fields)?;
        Ok(Self { cells, turns })
    }

    fn side(&self) -> usize {
        self.cells.height()
    }
}

const TEXT: &str = "2 2\n.#\n#.\n3 D\n15 L\n";

#[test]
fn letters_are_read_as_their_indices_and_written_back() {
    let maze = Maze::read(TEXT).unwrap();
    assert_eq!(
        (maze.cells.cells(), &maze.turns[..]),
        (&[0, 1, 1, 0][..], &[[3, 1], [15, 0]][..])
    );
    assert_eq!(maze.write(), TEXT);
    for saved in [
        TEXT.replace('\n', " \r\n\r\n"),
        TEXT.replace('\n', "\t"),
        TEXT.trim().into(),
    ] {
        assert_eq!(Maze::read(&saved).unwrap(), maze, "{saved:?}");
    }
}

#[test]
fn a_wrong_letter_or_row_is_named() {
    for (text, place, found) in [
        ("2 0\n.#\n#x\n", "row 2", "x"),
        ("2 0\n.#.\n#.\n", "row 1", "the row has 3"),
        ("2 0\n. #\n#.\n", "row 1", "a blank follows character 1"),
        ("2 0\n.\u{200b}#\n#.\n", "row 1", "invisible U+200B"),
        ("2 0\n.# #\n#.\n", "row 1", "goes on after its last cell"),
        ("2 0\n＃.\n#.\n", "row 1", "found `＃` (that is U+FF03"),
        ("1 2\n.\n3\n4 L\n", "turn 1", "2 values, but the line has 1"),
        ("1 1\n.\n3 d\n", "the way of turn 1", "a capital letter"),
        ("1 1\n.\n3 R\n", "the way of turn 1", "R"),
    ] {
        let error = Maze::read(text).unwrap_err();
        assert!(
            error.message().contains(place) && error.message().contains(found),
            "{error}"
        );
    }
}

#[test]
fn cases_are_read_one_by_one_from_the_front() {
    let text = format!("{TEXT}1 0\n#\n7");
    let mut scanner = Scanner::new(&text);
    let written = [(); 2].map(|()| Maze::read_from(&mut scanner).unwrap().write());
    assert_eq!(written, [TEXT, "1 0\n#\n"]);
    assert_eq!(scanner.number(0..=9_u32, "the rest"), Ok(7));
    assert!(Maze::read(&text).is_err());
}

#[derive(Debug, PartialEq)]
struct Guards {
    places: Vec<[u8; 2]>,
    gate: u8,
}

impl Format for Guards {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        let count = Field::new("M", 0..=9);
        let count = text.line("M").number(|it| it.places.len(), count)?;
        let fields = [
            Field::new("the row", 0..=3),
            Field::new("the column", 0..=5),
        ];
        let places = text.records_on_one_line(|it| &it.places, count, "guard", fields)?;
        let gate = text
            .line("G")
            .number(|it| it.gate, Field::new("G", 0..=9))?;
        Ok(Self { places, gate })
    }

    fn side(&self) -> usize {
        6
    }
}

#[test]
fn records_share_a_line_that_is_empty_without_them() {
    let guards = Guards::read("2\n0 5 3 1\n7\n").unwrap();
    assert_eq!(guards.places, [[0, 5], [3, 1]]);
    assert_eq!(guards.write(), "2\n0 5 3 1\n7\n");
    for text in ["0\n\n7\n", "0\n7\n"] {
        assert_eq!(Guards::read(text).unwrap().write(), "0\n\n7\n");
    }
    assert_eq!(
        Guards::read("2\n0 5 5 1\n7\n").unwrap_err().message(),
        "the row of guard 2: expected a number from 0 to 3, found `5`"
    );
}
