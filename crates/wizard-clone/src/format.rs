//! The input from text and back. It stands apart from the input's type because one of the judge's
//! constraints is on the answer, and so needs the solution.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{InputError, Pos, tr};

use crate::input::{Input, JUDGED_FISH, MAX_ROUNDS, SIDE};
use crate::solve::solve;

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        text.line("M S");
        let count = text.number(
            |input| input.lines.len(),
            Field::new("M", 1..=10).or(0..=100_000),
        )?;
        let rounds = text.number(|input| input.rounds, Field::new("S", 1..=MAX_ROUNDS))?;
        let [row, col] = ["r", "c"].map(|name| Field::new(name, 1..=SIDE));
        let fields = [row.clone(), col.clone(), Field::new("d", 1..=8)];
        let lines = text.records(
            |input| &input.lines,
            count,
            either("fish", "물고기"),
            fields,
        )?;
        let row = text.line("r c").number(|input| input.shark.row + 1, row)?;
        let col = text.number(|input| input.shark.col + 1, col)?;
        Ok(Self {
            rounds,
            lines,
            shark: Pos::from_one_based([row, col]),
        })
    }

    fn side(&self) -> usize {
        SIDE
    }

    /// Every fish comes back as its copy, so there are never more than in the end.
    fn other_constraints(&self) -> Result<(), String> {
        match solve(self).total {
            ..=JUDGED_FISH => Ok(()),
            total => Err(
                tr!("there are {total} fish in the end, but may be at most {JUDGED_FISH}"
                "물고기는 {JUDGED_FISH}마리 이하여야 하는데 마지막에 {total}마리가 됩니다"),
            ),
        }
    }
}
