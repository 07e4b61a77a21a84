//! The board, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::{Grid, InputError, Pos, tr};

pub(crate) const JUDGED_SIDE: usize = 10;
pub(crate) const MAX_SIDE: usize = 20;
pub(crate) const MOST_MOVES: usize = 10;

const LETTERS: &str = ".#ORB";
const WALL: u8 = 1;
const HOLE: u8 = 2;
const RED: u8 = 3;
const BLUE: u8 = 4;

/// A board with a wall all round it. The hole and the marbles are on three different open cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) walls: Grid<bool>,
    pub(crate) hole: Pos,
    pub(crate) marbles: Marbles,
}

/// A placement: where the two marbles are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Marbles {
    pub(crate) red: Pos,
    pub(crate) blue: Pos,
}

impl Input {
    /// Opens the cells of the three pieces, which must be inside the border. Fails if two share a cell.
    pub(crate) fn new(mut walls: Grid<bool>, [hole, red, blue]: [Pos; 3]) -> Option<Self> {
        for at in [hole, red, blue] {
            walls[at] = false;
        }
        (hole != red && hole != blue && red != blue).then_some(Self {
            walls,
            hole,
            marbles: Marbles { red, blue },
        })
    }

    /// The hole, the red marble and the blue one.
    pub(crate) fn pieces(&self) -> [Pos; 3] {
        [self.hole, self.marbles.red, self.marbles.blue]
    }

    pub(crate) fn transposed(&self) -> Self {
        let [hole, red, blue] = self.pieces().map(|at| Pos::new(at.col, at.row));
        Self {
            walls: self.walls.transposed(),
            hole,
            marbles: Marbles { red, blue },
        }
    }

    fn cells(&self) -> Grid<u8> {
        let mut cells = self.walls.map(|&is_wall| u8::from(is_wall));
        cells[self.hole] = HOLE;
        cells[self.marbles.red] = RED;
        cells[self.marbles.blue] = BLUE;
        cells
    }
}

pub(crate) fn is_on_border(at: Pos, height: usize, width: usize) -> bool {
    at.row == 0 || at.col == 0 || at.row == height - 1 || at.col == width - 1
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        let side = |name| Field::new(name, 3..=JUDGED_SIDE).or(3..=MAX_SIDE);
        text.line("N M");
        let height = text.number(|input| input.walls.height(), side("N"))?;
        let width = text.number(|input| input.walls.width(), side("M"))?;
        let cells = text.characters(Self::cells, height, width, LETTERS)?;
        let error = |at: Pos, why: String| text.error_at(at.row * width + at.col, why);

        let is_gap = |&at: &Pos| is_on_border(at, height, width) && cells[at] != WALL;
        if let Some(at) = cells.positions().find(is_gap) {
            let why = tr!("{at} is on the border, so it must be a wall, `#`"
                "{at} 칸은 가장자리라서 벽(`#`)이어야 합니다");
            return Err(error(at, why));
        }
        let only = |piece: u8| {
            let letter = char::from(LETTERS.as_bytes()[usize::from(piece)]);
            let mut found = cells.find_all(|&cell| cell == piece);
            match (found.next(), found.next()) {
                (Some(at), None) => Ok(at),
                (Some(first), Some(second)) => Err(error(
                    second,
                    tr!("the board must have exactly one `{letter}`, but both {first} and {second} have one"
                        "`{letter}` 글자는 하나만 있어야 하는데 {first} 칸과 {second} 칸에 있습니다"),
                )),
                (None, _) => Err(error(
                    Pos::new(0, 0),
                    tr!("the board must have exactly one `{letter}`, but has none"
                        "`{letter}` 글자가 하나 있어야 하는데 보드에 없습니다"),
                )),
            }
        };
        Ok(Self {
            walls: cells.map(|&cell| cell == WALL),
            hole: only(HOLE)?,
            marbles: Marbles {
                red: only(RED)?,
                blue: only(BLUE)?,
            },
        })
    }

    fn side(&self) -> usize {
        self.walls.height().max(self.walls.width())
    }
}
