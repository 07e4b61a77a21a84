//! The fireballs, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Compass, InputError, Pos, tr};
use itertools::Itertools;
use serde::Serialize;

pub(crate) const MAX_SIDE: usize = 100;

/// A square, its fireballs, and the number of turns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) side: usize,
    pub(crate) turns: usize,
    /// As written.
    pub(crate) lines: Vec<[u32; 5]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Fireball {
    pub(crate) at: Pos,
    pub(crate) mass: u32,
    pub(crate) speed: u32,
    pub(crate) facing: Compass,
}

impl Fireball {
    /// The number of its direction: 0 is up, and the others follow clockwise.
    pub(crate) fn direction(self) -> usize {
        self.facing as usize
    }

    /// The row and the column, from 0, at which it would land if the grid had no edges.
    pub(crate) fn unwrapped_landing(self) -> [i64; 2] {
        let (down, right) = self.facing.offset();
        let along = |start: usize, sign: isize| start as i64 + sign as i64 * i64::from(self.speed);
        [along(self.at.row, down), along(self.at.col, right)]
    }
}

impl Input {
    pub(crate) fn fireballs(&self) -> impl Iterator<Item = Fireball> {
        self.lines.iter().map(|&[row, col, mass, speed, dir]| {
            let at = Pos::from_one_based([row as usize, col as usize]);
            Fireball {
                at,
                mass,
                speed,
                facing: Compass::ALL[dir as usize],
            }
        })
    }
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        text.line("N M K");
        let side = text.number(Self::side, Field::new("N", 4..=50).or(1..=MAX_SIDE))?;
        let count = text.number(|input| input.lines.len(), Field::new("M", 0..=side * side))?;
        let turns = text.number(|input| input.turns, Field::new("K", 1..=1000).or(0..=5000))?;
        let [row, col] = ["r", "c"].map(|name| Field::new(name, 1..=side));
        let [mass, speed] = ["m", "s"].map(|name| Field::new(name, 1..=1000).or(1..=100_000));
        let fields = [row, col, mass, speed, Field::new("d", 0..=7)];
        let lines = text.records(
            |input| &input.lines,
            count,
            either("fireball", "파이어볼"),
            fields,
        )?;
        Ok(Self { side, turns, lines })
    }

    fn side(&self) -> usize {
        self.side
    }

    fn other_constraints(&self) -> Result<(), String> {
        match self.fireballs().map(|ball| ball.at).duplicates().next() {
            Some(at) => {
                Err(tr!("two fireballs start at {at}" "{at} 칸에 파이어볼이 두 개 있습니다"))
            }
            None => Ok(()),
        }
    }
}
