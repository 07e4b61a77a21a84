//! Sets of cells, compared wherever they lie and however they are turned.

mod tile;

use std::fmt;
use std::ops::Range;

use itertools::Itertools;

use crate::{Grid, Pos, Rect, Turn};
use tile::{Tile, Tiles};

/// A set of cells of any size, shifted to touch row 0 and column 0.
///
/// It is held as the 8 x 8 tiles that it touches, so a shape within 8 x 8 needs no heap, and a turn
/// takes O(tiles log tiles).
///
/// ```
/// use gridkit::{Pos, Shape, Turn};
///
/// let ell = Shape::new([(5, 5), (6, 5), (7, 5), (7, 6)].map(|(row, col)| Pos::new(row, col)));
/// assert_eq!(ell.to_string(), "#.\n#.\n##\n");
/// assert_eq!(ell.turned(Turn::Quarter).to_string(), "###\n#..\n");
/// assert_eq!(ell.canonical(), ell.turned(Turn::Half).canonical());
/// assert_ne!(ell.canonical(), ell.flipped_top_bottom().canonical());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shape {
    height: usize,
    width: usize,
    tiles: Tiles,
}

/// What a shape has in common with its turns, and with no other shape.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Canonical(Form);

/// Apart from the rest, a single tile hashes and compares as one word.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Form {
    Small(u64),
    Large(Box<[Tile]>),
}

/// How a shape lies, compared with its [`Canonical`] form. See [`Shape::classify`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    /// Bit `q` says that `q` quarter turns give the canonical form.
    canonical_turns: u8,
}

impl Shape {
    /// The shape of `cells`, in any order and with any repeats. They need not be connected.
    ///
    /// Panics if its height or width overflows `usize`.
    pub fn new(cells: impl IntoIterator<Item = Pos>) -> Self {
        let cells: smallvec::SmallVec<[Pos; 64]> = cells.into_iter().collect();
        let rows = cells.iter().map(|pos| pos.row).minmax().into_option();
        let cols = cells.iter().map(|pos| pos.col).minmax().into_option();
        let Some(((top, bottom), (left, right))) = rows.zip(cols) else {
            return Self::default();
        };
        let parts = cells
            .iter()
            .map(|pos| Tile::strip(pos.row - top, pos.col - left, 1));
        let (height, width) = ((bottom - top).strict_add(1), (right - left).strict_add(1));
        Self {
            height,
            width,
            tiles: tile::merge(parts),
        }
    }

    /// The shape of the tile `bits`, if its `bounds` fit one.
    #[inline]
    pub(crate) fn from_tile(Rect { height, width, .. }: Rect, bits: u64) -> Option<Self> {
        let tiles = || Tiles::from_buf([Tile::first(bits)]);
        (height.max(width) <= tile::SIDE).then(|| Self {
            height,
            width,
            tiles: tiles(),
        })
    }

    /// `runs` come in reading order, and `bounds` is their bounding box.
    #[inline(never)]
    pub(crate) fn from_runs(
        bounds: Rect,
        runs: impl Iterator<Item = (usize, Range<usize>)>,
    ) -> Self {
        let Rect {
            top_left: Pos { row, col },
            height,
            width,
        } = bounds;
        let shift =
            |(at, cols): (usize, Range<usize>)| (at - row, cols.start - col..cols.end - col);
        Self {
            height,
            width,
            tiles: tile::cover(width, runs.map(shift)),
        }
    }

    /// The number of rows from its first cell to its last.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns from its leftmost cell to its rightmost.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of cells.
    #[inline]
    pub fn size(&self) -> usize {
        self.tiles
            .iter()
            .map(|tile| tile.bits.count_ones() as usize)
            .sum()
    }

    /// Its cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + use<> {
        self.tiles.iter().flat_map(|tile| tile.cells()).sorted()
    }

    /// A copy, turned clockwise.
    #[must_use]
    pub fn turned(&self, turn: Turn) -> Self {
        (0..turn as u8).fold(self.clone(), |shape, _| shape.quarter_turned())
    }

    /// Its mirror image, upside down.
    #[must_use]
    pub fn flipped_top_bottom(&self) -> Self {
        Self {
            tiles: tile::flip(&self.tiles, self.height),
            ..*self
        }
    }

    /// A value that two shapes share exactly if one is a turn of the other.
    pub fn canonical(&self) -> Canonical {
        self.classify().0
    }

    /// Its canonical form, and how it lies.
    ///
    /// ```
    /// use gridkit::{Pos, Shape, Turn};
    ///
    /// let bar = Shape::new([Pos::new(0, 0), Pos::new(0, 1)]);
    /// let (_, lying) = bar.classify();
    /// let (_, standing) = bar.turned(Turn::ThreeQuarters).classify();
    /// assert_eq!(lying.turn_to(standing), Turn::Quarter);
    /// ```
    #[inline(always)]
    pub fn classify(&self) -> (Canonical, Pose) {
        let [only] = self.tiles[..] else {
            return self.classify_large();
        };
        let (least, pose) = least(tile::four_turns(only.bits, self.height, self.width));
        (Canonical(Form::Small(least)), pose)
    }

    fn classify_large(&self) -> (Canonical, Pose) {
        let quarter = self.quarter_turned();
        let half = quarter.quarter_turned();
        let three_quarters = half.quarter_turned();
        let (least, pose) = least([self, &quarter, &half, &three_quarters].map(|it| &it.tiles[..]));
        (Canonical(Form::Large(least.into())), pose)
    }

    fn quarter_turned(&self) -> Self {
        let tiles = tile::transposed(tile::flip(&self.tiles, self.height));
        Self {
            height: self.width,
            width: self.height,
            tiles,
        }
    }
}

impl Pose {
    /// The smallest turn that takes a shape in this pose to `target`, which must be the pose of a
    /// shape with the same canonical form.
    #[inline]
    pub fn turn_to(self, target: Self) -> Turn {
        // Turning by q and then on by the target's turn has to be one of this shape's own turns.
        let twice_round = self.canonical_turns | self.canonical_turns << 4;
        let fitting = twice_round >> target.canonical_turns.trailing_zeros();
        Turn::ALL[fitting.trailing_zeros() as usize]
    }
}

/// Rows of `#` and `.`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut picture = Grid::new(self.height, self.width, '.');
        self.cells().for_each(|pos| picture[pos] = '#');
        picture
            .rows()
            .try_for_each(|row| writeln!(f, "{}", row.iter().format("")))
    }
}

#[inline]
fn least<T: Ord + Copy>(turns: [T; 4]) -> (T, Pose) {
    let least = turns[0].min(turns[1]).min(turns[2].min(turns[3]));
    let canonical_turns = (0..4)
        .map(|turn| u8::from(turns[turn] == least) << turn)
        .sum();
    (least, Pose { canonical_turns })
}
