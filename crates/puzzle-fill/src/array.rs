//! Reads one JSON array of rows of 0 and 1. It has two levels and no recursion, so deeper nesting
//! is an error like any other.

use std::fmt::Display;

use gridkit::lang::either;
use gridkit::tr;
use gridkit::tr_lazy;
use gridkit::{Grid, InputError, is_blank};

pub(crate) const MAX_SIDE: usize = 4096;

/// The grid whose `[` is at byte `start`, and the byte after its `]`.
pub(crate) fn read(
    text: &str,
    start: usize,
    name: &str,
) -> Result<(Grid<bool>, usize), InputError> {
    let mut reader = Reader {
        text,
        at: start + 1,
        cells: Vec::new(),
    };
    let (mut height, mut width) = (0, 0);
    loop {
        height += 1;
        let number = height;
        let row = &tr_lazy!("{name}, row {number}", "{name}, {number}행");
        if !reader.eat(b'[') {
            return Err(reader.expected(
                row,
                either("`[` to open the row", "행을 여는 `[` 기호가 올"),
            ));
        }
        let row_start = reader.at - 1;
        let len = reader.row(row)?;
        if height == 1 {
            width = len;
        }
        let refuse = |why: String| {
            Err(InputError::new(
                text,
                row_start..reader.at,
                format!("{row}: {why}"),
            ))
        };
        if height.max(len) > MAX_SIDE {
            return refuse(tr!(
                "a side is longer than the limit of {MAX_SIDE}",
                "한 변이 한도인 {MAX_SIDE}칸보다 깁니다"
            ));
        } else if len != width {
            return refuse(tr!(
                "expected {width} cells, as in row 1, but it has {len}",
                "1행처럼 {width}칸이어야 하는데 {len}칸입니다"
            ));
        } else if reader.closes(row)? {
            let grid = Grid::from_vec(height, width, reader.cells).expect("rows of one length");
            return Ok((grid, reader.at));
        }
    }
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
    cells: Vec<bool>,
}

impl Reader<'_> {
    /// Reads cells through the row's `]`, or until there are too many, and counts them.
    fn row(&mut self, name: impl Display + Copy) -> Result<usize, InputError> {
        let before = self.cells.len();
        while self.cells.len() - before <= MAX_SIDE {
            match self.text.as_bytes()[self.at..] {
                // The usual case, with the comma and with the start of the next cell in sight.
                [digit @ (b'0' | b'1'), b',', b'0' | b'1', ..] => {
                    self.cells.push(digit == b'1');
                    self.at += 2;
                }
                _ => {
                    self.cell(name)?;
                    if self.closes(name)? {
                        break;
                    }
                }
            }
        }
        Ok(self.cells.len() - before)
    }

    fn cell(&mut self, name: impl Display) -> Result<(), InputError> {
        self.skip_blanks();
        match self.text.as_bytes()[self.at..] {
            [digit @ (b'0' | b'1'), ref rest @ ..]
                if !rest.first().is_some_and(u8::is_ascii_digit) =>
            {
                self.cells.push(digit == b'1');
                self.at += 1;
                Ok(())
            }
            _ => Err(self.expected(name, either("0 or 1", "0 또는 1이 올"))),
        }
    }

    /// After an item: whether its list ends. A comma may trail, as formatters leave it.
    fn closes(&mut self, name: impl Display) -> Result<bool, InputError> {
        match (self.eat(b','), self.eat(b']')) {
            (false, false) => {
                Err(self.expected(name, either("`,` or `]`", "`,` 또는 `]` 기호가 올")))
            }
            (_, closed) => Ok(closed),
        }
    }

    fn eat(&mut self, wanted: u8) -> bool {
        self.skip_blanks();
        let found = self.text.as_bytes().get(self.at) == Some(&wanted);
        self.at += usize::from(found);
        found
    }

    fn skip_blanks(&mut self) {
        self.at = self.text.len() - self.text[self.at..].trim_start_matches(is_blank).len();
    }

    fn expected(&self, name: impl Display, expected: &str) -> InputError {
        InputError::expected(self.text, self.at, name, expected)
    }
}
