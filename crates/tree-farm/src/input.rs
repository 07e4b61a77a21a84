//! The farm, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Grid, InputError, Pos, tr};

pub(crate) const MAX_SIDE: usize = 20;

/// A square farm, the trees that are planted on it, and for how long they grow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// The table A: the food that each cell gains in winter.
    pub(crate) supply: Grid<u32>,
    /// As written: each tree's row and column, from 1, and its age.
    pub(crate) lines: Vec<[u32; 3]>,
    pub(crate) years: usize,
}

impl Input {
    pub(crate) fn new(
        supply: Grid<u32>,
        trees: impl IntoIterator<Item = (Pos, u32)>,
        years: usize,
    ) -> Self {
        let line = |(at, age): (Pos, u32)| [at.row as u32 + 1, at.col as u32 + 1, age];
        Self {
            supply,
            lines: trees.into_iter().map(line).collect(),
            years,
        }
    }

    /// The cell and the age of each planted tree.
    pub(crate) fn trees(&self) -> impl Iterator<Item = (Pos, u32)> {
        self.lines
            .iter()
            .map(|&[row, col, age]| (Pos::from_one_based([row as usize, col as usize]), age))
    }
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        text.line("N M K");
        let side = text.number(Self::side, Field::new("N", 1..=10).or(1..=MAX_SIDE))?;
        let count = text.number(
            |input| input.lines.len(),
            Field::new("M", 1..=side * side).or(0..=1000),
        )?;
        let years = text.number(|input| input.years, Field::new("K", 1..=1000).or(0..=2000))?;
        let amount = Field::new("A", 1..=100).or(0..=100);
        let supply = text.grid(|input| &input.supply, side, side, amount)?;
        let fields = [
            Field::new(either("the row", "행"), 1..=side),
            Field::new(either("the column", "열"), 1..=side),
            Field::new(either("the age", "나이"), 1..=10).or(1..=100),
        ];
        let lines = text.records(|input| &input.lines, count, either("tree", "나무"), fields)?;
        Ok(Self {
            supply,
            lines,
            years,
        })
    }

    fn side(&self) -> usize {
        self.supply.height()
    }

    fn other_constraints(&self) -> Result<(), String> {
        let mut has_tree = self.supply.map(|_| false);
        for (at, _) in self.trees() {
            if std::mem::replace(&mut has_tree[at], true) {
                return Err(
                    tr!("two trees are planted at {at}, but each must have its own cell"
                    "처음 심는 나무는 위치가 모두 달라야 하는데 {at} 칸에 두 그루가 있습니다"),
                );
            }
        }
        Ok(())
    }
}
