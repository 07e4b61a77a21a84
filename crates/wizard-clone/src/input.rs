//! The fish and the shark, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Compass, InputError, Pos, tr};

pub(crate) const SIDE: usize = 4;
/// The fish at most double in a round, so that a `u128` always counts them.
pub(crate) const MAX_ROUNDS: usize = 100;
pub(crate) const JUDGED_FISH: u128 = 1_000_000;

/// The fish, the shark, and the number of rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) rounds: usize,
    /// As written.
    pub(crate) lines: Vec<[usize; 3]>,
    pub(crate) shark: Pos,
}

impl Input {
    pub(crate) fn fish(&self) -> impl Iterator<Item = (Pos, Compass)> {
        self.lines.iter().map(|&[row, col, dir]| {
            (
                Pos::new(row - 1, col - 1),
                Compass::Left.turned(dir as isize - 1),
            )
        })
    }
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        text.line("M S");
        let count = text.number(|it| it.lines.len(), Field::new("M", 1..=10).or(0..=100_000))?;
        let rounds = text.number(|it| it.rounds, Field::new("S", 1..=MAX_ROUNDS))?;
        let [row, col] = ["r", "c"].map(|name| Field::new(name, 1..=SIDE));
        let fields = [row.clone(), col.clone(), Field::new("d", 1..=8)];
        let lines = text.records(|it| &it.lines, count, either("fish", "물고기"), fields)?;
        let row = text.line("r c").number(|it| it.shark.row + 1, row)?;
        let col = text.number(|it| it.shark.col + 1, col)?;
        Ok(Self {
            rounds,
            lines,
            shark: Pos::new(row - 1, col - 1),
        })
    }

    fn side(&self) -> usize {
        SIDE
    }

    /// Every fish comes back as its copy, so there are never more than in the end.
    fn other_constraints(&self) -> Result<(), String> {
        match crate::solve(self).total {
            ..=JUDGED_FISH => Ok(()),
            total => Err(
                tr!("there are {total} fish in the end, but may be at most {JUDGED_FISH}"
                "물고기가 {JUDGED_FISH}마리 이하여야 하는데 {total}마리가 됩니다"),
            ),
        }
    }
}
