//! The board and the pieces, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Dir, Grid, InputError, Pos, tr};

pub(crate) const MAX_SIDE: usize = 100;
const MAX_PIECES: usize = 100;

pub(crate) const WHITE: u8 = 0;
pub(crate) const RED: u8 = 1;
pub(crate) const BLUE: u8 = 2;

/// Directions 1 to 4.
pub(crate) const DIRECTIONS: [Dir; 4] = [Dir::Right, Dir::Left, Dir::Up, Dir::Down];

/// A square board, and pieces on different cells of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) colours: Grid<u8>,
    /// Piece 1 is at index 0.
    pub(crate) pieces: Vec<Piece>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub(crate) at: Pos,
    pub(crate) facing: Dir,
}

impl Piece {
    fn from_line([row, col, direction]: [usize; 3]) -> Self {
        Self {
            at: Pos::from_one_based([row, col]),
            facing: DIRECTIONS[direction - 1],
        }
    }

    fn line(&self) -> [usize; 3] {
        let earlier = DIRECTIONS.iter().take_while(|&&dir| dir != self.facing);
        [self.at.row + 1, self.at.col + 1, earlier.count() + 1]
    }
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        text.line("N K");
        let side = text.number(Self::side, Field::new("N", 4..=12).or(1..=MAX_SIDE))?;
        let count = text.number(
            |input| input.pieces.len(),
            Field::new("K", 4..=10).or(1..=MAX_PIECES),
        )?;
        let colour = Field::new(either("the colour", "색"), WHITE..=BLUE);
        let colours = text.grid(|input| &input.colours, side, side, colour)?;
        let lines = text.records(
            |input| input.pieces.iter().map(Piece::line),
            count,
            either("piece", "말"),
            [
                Field::new(either("the row", "행"), 1..=side),
                Field::new(either("the column", "열"), 1..=side),
                Field::new(either("the direction", "방향"), 1..=4),
            ],
        )?;

        let pieces: Vec<Piece> = lines.into_iter().map(Piece::from_line).collect();
        for (index, &Piece { at, .. }) in pieces.iter().enumerate() {
            if pieces[..index].iter().any(|other| other.at == at) {
                let why = tr!("two pieces start at {at}" "{at} 칸에서 시작하는 말이 두 개입니다");
                return Err(text.error_at(3 * index, why));
            }
        }
        Ok(Self { colours, pieces })
    }

    fn side(&self) -> usize {
        self.colours.height()
    }
}
