//! The rules as they read, with one function for each phase of a move.

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Dir, Grid, Pos, Turn, phases};

use crate::input::Input;

/// The shares in per cent, for a move to the left into the middle of this picture.
const PICTURE: [[u64; 5]; 5] = [
    [0, 0, 2, 0, 0],
    [0, 10, 7, 1, 0],
    [5, 0, 0, 0, 0],
    [0, 10, 7, 1, 0],
    [0, 0, 2, 0, 0],
];

/// Rows down and columns to the right, from the tornado.
pub(crate) type Offset = (isize, isize);

#[derive(Clone)]
pub(crate) struct Desert {
    pub(crate) sand: Grid<u64>,
    /// The sand that has left the grid.
    pub(crate) lost: u64,
    pub(crate) tornado: Pos,
    pub(crate) facing: Dir,
    /// The shares in per cent, turned the way that the tornado faces.
    pub(crate) picture: Grid<u64>,
    pub(crate) moves: usize,
    pub(crate) turns: usize,
    pub(crate) moves_since_turn: usize,
}

pub(crate) enum Event {
    Turned { facing: Dir },
    Moved { from: Pos, to: Pos },
    Lifted { at: Pos, amount: u64 },
    Thrown(Throw),
}

/// One part of a cell's sand, and where it goes.
#[derive(Clone, Copy)]
pub(crate) struct Throw {
    pub(crate) part: Part,
    pub(crate) amount: u64,
    pub(crate) offset: Offset,
    /// `None` is off the grid.
    pub(crate) to: Option<Pos>,
}

#[derive(Clone, Copy)]
pub(crate) enum Part {
    Share { percent: u64 },
    Rest,
}

/// Where the sand ends up.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// What has left the grid: the answer.
    pub lost: u64,
    /// What is left on it, by row.
    pub(crate) row_totals: Vec<u64>,
}

impl Rules for Desert {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![advance, scatter];

    /// The tornado stands on the centre, and faces left.
    fn start(input: &Input) -> Self {
        let middle = input.sand.height() / 2;
        Self {
            sand: input.sand.map(|&amount| amount.into()),
            lost: 0,
            tornado: Pos::new(middle, middle),
            facing: Dir::Left,
            picture: Grid::from_rows(PICTURE).expect("five by five"),
            moves: 0,
            turns: 0,
            moves_since_turn: 0,
        }
    }

    /// It dies out once it has entered every cell but the centre. The top left one is the last.
    fn is_over(&self) -> bool {
        self.moves == self.sand.cells().len() - 1
    }

    fn score(&self) -> Outcome {
        Outcome {
            lost: self.lost,
            row_totals: self.sand.rows().map(|row| row.iter().sum()).collect(),
        }
    }
}

/// The tornado moves one cell along its spiral. At the end of a leg it first turns anticlockwise, and
/// the picture turns with it.
pub(crate) fn advance(desert: &mut Desert, log: &mut Log<Event>) {
    if desert.moves_since_turn == leg_length(desert.turns) {
        desert.facing = desert.facing.turned(-1);
        desert.picture = desert.picture.turned(Turn::ThreeQuarters);
        desert.turns += 1;
        desert.moves_since_turn = 0;
        log.push(Event::Turned {
            facing: desert.facing,
        });
    }
    let from = desert.tornado;
    let to = from.step(desert.facing).expect("a cell of the spiral");
    log.push(Event::Moved { from, to });
    desert.tornado = to;
    desert.moves += 1;
    desert.moves_since_turn += 1;
}

/// All the sand on the tornado's cell is thrown. Each share of the picture is rounded down, and the cell
/// ahead gets the rest.
pub(crate) fn scatter(desert: &mut Desert, log: &mut Log<Event>) {
    let at = desert.tornado;
    let all = desert.sand[at];
    log.push(Event::Lifted { at, amount: all });
    desert.sand[at] = 0;

    let mut rest = all;
    for place in desert.picture.positions() {
        let percent = desert.picture[place];
        if percent > 0 {
            let share = all * percent / 100;
            let part = Part::Share { percent };
            throw(desert, part, share, offset_from_middle(place), log);
            rest -= share;
        }
    }
    let ahead = desert.facing.offset();
    throw(desert, Part::Rest, rest, ahead, log);
}

/// Sand adds to what its cell has, and is lost if it lands off the grid.
fn throw(desert: &mut Desert, part: Part, amount: u64, offset: Offset, log: &mut Log<Event>) {
    let to = desert.sand.shifted(desert.tornado, offset);
    match to {
        Some(cell) => desert.sand[cell] += amount,
        None => desert.lost += amount,
    }
    log.push(Event::Thrown(Throw {
        part,
        amount,
        offset,
        to,
    }));
}

/// The straight legs of the spiral are 1, 1, 2, 2, 3, 3 and so on cells long.
pub(crate) fn leg_length(turns: usize) -> usize {
    turns / 2 + 1
}

/// How far a place in the picture is from its middle, where the tornado stands.
pub(crate) fn offset_from_middle(place: Pos) -> Offset {
    (place.row as isize - 2, place.col as isize - 2)
}
