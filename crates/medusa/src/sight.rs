//! What Medusa sees, as the rules read.
//!
//! ```text
//! - - * - * * *      M  Medusa, who faces up
//!   W * - * *        W  a warrior in her sight
//!     * W *          *  any other cell in her sight
//!       M            -  a cell of her cone that a warrior hides
//! ```

use gridkit::{Dir, Grid, Pos};

/// What a cell is to her.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum View {
    OutsideCone,
    InSight,
    Hidden,
}

/// Where a cell lies for one who faces some way.
#[derive(Clone, Copy)]
pub(crate) struct Offset {
    pub(crate) ahead: isize,
    /// Negative on one side of her, and positive on the other.
    pub(crate) aside: isize,
}

impl Offset {
    pub(crate) fn of(cell: Pos, medusa: Pos, facing: Dir) -> Self {
        let down = cell.row as isize - medusa.row as isize;
        let right = cell.col as isize - medusa.col as isize;
        let (ahead, aside) = match facing {
            Dir::Up => (-down, right),
            Dir::Down => (down, right),
            Dir::Left => (-right, down),
            Dir::Right => (right, down),
        };
        Self { ahead, aside }
    }

    /// The cone has both diagonals, but not her own cell.
    pub(crate) fn is_in_cone(self) -> bool {
        self.ahead >= 1 && self.aside.abs() <= self.ahead
    }

    /// A warrior straight ahead of her hides the line behind him. Any other hides a wedge, from that
    /// line to the diagonal that leads outwards.
    pub(crate) fn hides(self, cell: Self) -> bool {
        let behind = cell.ahead - self.ahead;
        let outwards = cell.aside.abs() - self.aside.abs();
        let is_on_his_side = cell.aside.signum() == self.aside.signum();
        behind > 0 && is_on_his_side && (0..=behind).contains(&outwards)
    }
}

/// Her cone for one facing, with the warriors in it.
pub(crate) struct Cone {
    medusa: Pos,
    facing: Dir,
    warriors: Vec<Offset>,
}

impl Cone {
    pub(crate) fn new(medusa: Pos, facing: Dir, warriors: impl Iterator<Item = Pos>) -> Self {
        let offsets = warriors.map(|at| Offset::of(at, medusa, facing));
        let warriors = offsets.filter(|offset| offset.is_in_cone()).collect();
        Self {
            medusa,
            facing,
            warriors,
        }
    }

    pub(crate) fn view(&self, cell: Pos) -> View {
        let cell = Offset::of(cell, self.medusa, self.facing);
        if !cell.is_in_cone() {
            View::OutsideCone
        } else if self.warriors.iter().any(|warrior| warrior.hides(cell)) {
            View::Hidden
        } else {
            View::InSight
        }
    }

    pub(crate) fn views(&self, side: usize) -> Grid<View> {
        Grid::from_fn(side, side, |cell| self.view(cell))
    }
}
