//! The forest's size and the golems, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Dir, InputError};

pub(crate) const MAX_SIDE: usize = 150;
const MAX_GOLEMS: usize = 5000;

/// North is up.
pub(crate) const NORTH: Dir = Dir::Up;
pub(crate) const EAST: Dir = Dir::Right;
pub(crate) const SOUTH: Dir = Dir::Down;
pub(crate) const WEST: Dir = Dir::Left;

/// An empty forest that has room for a golem, and the golems that come to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) height: usize,
    pub(crate) width: usize,
    pub(crate) arrivals: Vec<Arrival>,
}

/// How one golem starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrival {
    /// Of its centre, from 1. It is neither the first nor the last.
    pub(crate) col: usize,
    pub(crate) exit: Dir,
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        let side = |name| Field::new(name, 5..=70).or(3..=MAX_SIDE);
        text.line("R C K");
        let height = text.number(|input| input.height, side("R"))?;
        let width = text.number(|input| input.width, side("C"))?;
        let count = Field::new("K", 1..=1000).or(0..=MAX_GOLEMS);
        let count = text.number(|input| input.arrivals.len(), count)?;
        let fields = [
            Field::new(either("the column c", "열 c"), 2..=width - 1),
            Field::new(either("the exit d", "출구 방향 d"), 0..=3),
        ];
        let noun = either("golem", "골렘");
        let lines = text.records(|input| input.arrivals.iter().map(line), count, noun, fields)?;
        let arrival = |[col, code]: [usize; 2]| Arrival {
            col,
            exit: Dir::CLOCKWISE[code],
        };
        Ok(Self {
            height,
            width,
            arrivals: lines.into_iter().map(arrival).collect(),
        })
    }

    fn side(&self) -> usize {
        self.height.max(self.width)
    }
}

/// How the input writes a golem.
fn line(arrival: &Arrival) -> [usize; 2] {
    [arrival.col, arrival.exit.clockwise_index()]
}
