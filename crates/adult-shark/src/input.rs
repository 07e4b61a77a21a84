//! The start of a game, from text and back.

use std::ops::RangeInclusive;

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Dir, Grid, InputError, Pos, tr};
use itertools::izip;

/// The last second that is played.
pub(crate) const DEADLINE: u32 = 1000;
pub(crate) const MAX_SIDE: usize = 4096;
pub(crate) const MAX_SHARKS: usize = 100_000;
const MAX_SCENT_LIFE: u32 = 1_000_000_000;
pub(crate) const JUDGED_SIDES: RangeInclusive<usize> = 2..=20;

/// The grid's side N, the life k of a scent, and at least two sharks that each have a first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) side: usize,
    pub(crate) scent_life: u32,
    /// Shark 1 comes first.
    pub(crate) sharks: Vec<Shark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shark {
    pub(crate) pos: Pos,
    pub(crate) facing: Dir,
    /// For each facing, the four directions, best first.
    pub(crate) priorities: [[Dir; 4]; 4],
}

impl Input {
    /// The index of the first shark that has only other sharks' scents around it.
    pub(crate) fn boxed_in(&self) -> Option<usize> {
        let starts = self.sharks.iter().map(|shark| shark.pos);
        boxed_in(&self.grid(), starts, self.scent_life)
    }

    fn grid(&self) -> Grid<u32> {
        let mut grid = Grid::new(self.side, self.side, 0);
        for (number, shark) in (1..).zip(&self.sharks) {
            grid[shark.pos] = number;
        }
        grid
    }
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        text.line("N M k");
        let side = text.number(Self::side, Field::new("N", JUDGED_SIDES).or(2..=MAX_SIDE))?;
        let counts = Field::new("M", 2..=MAX_SHARKS.min(side * side));
        let count = text.number(|input| input.sharks.len(), counts)?;
        let lives = Field::new("k", 1..=1000).or(0..=MAX_SCENT_LIFE);
        let scent_life = text.number(|input| input.scent_life, lives)?;

        let numbers = Field::new(either("the shark", "상어"), 0..=count);
        let grid = text.grid(Self::grid, side, side, numbers)?;
        let starts = starts(&grid, count, scent_life)
            .map_err(|(pos, why)| text.error_at(pos.row * side + pos.col, why))?;

        let code = |dir: Dir| dir as u8 + 1;
        let dir = |code: u8| Dir::ALL[code as usize - 1];
        let codes = Field::new(either("facing", "방향"), 1..=4);
        let facings = text.list(
            |input| input.sharks.iter().map(move |shark| code(shark.facing)),
            count,
            codes,
        )?;
        let lists = text.records(
            |input| {
                input
                    .sharks
                    .iter()
                    .flat_map(|shark| shark.priorities)
                    .map(move |list| list.map(code))
            },
            4 * count,
            either("priority line", "우선순위 줄"),
            [(); 4].map(|()| Field::new(either("a direction", "방향"), 1..=4)),
        )?;
        for (index, list) in lists.iter().enumerate() {
            if let Some(at) = (1..4).find(|&at| list[..at].contains(&list[at])) {
                let number = index / 4 + 1;
                let facing = Dir::ALL[index % 4].word();
                let twice = list[at];
                let why = tr!("shark {number}, facing {facing}: direction {twice} appears twice"
                    "{number}번 상어가 {facing}을 볼 때의 우선순위: {twice}번 방향이 두 번 나옵니다");
                return Err(text.error_at(4 * index + at, why));
            }
        }

        let (lists_by_shark, _) = lists.as_chunks();
        let sharks = izip!(starts, facings, lists_by_shark).map(|(pos, facing, lists)| Shark {
            pos,
            facing: dir(facing),
            priorities: lists.map(|list| list.map(dir)),
        });
        Ok(Self {
            side,
            scent_life,
            sharks: sharks.collect(),
        })
    }

    fn side(&self) -> usize {
        self.side
    }
}

/// Each shark's cell, or what is wrong and where.
fn starts(grid: &Grid<u32>, count: usize, scent_life: u32) -> Result<Vec<Pos>, (Pos, String)> {
    let mut starts = vec![None; count];
    for (pos, &number) in grid
        .positions()
        .zip(grid.cells())
        .filter(|&(_, &number)| number > 0)
    {
        if let Some(first) = starts[number as usize - 1].replace(pos) {
            return Err((
                pos,
                tr!("shark {number} is at both {first} and {pos}"
                "{number}번 상어가 {first} 칸에도 {pos} 칸에도 있습니다"),
            ));
        }
    }
    if let Some(number) = (1..=count).find(|number| starts[number - 1].is_none()) {
        let why = tr!("the grid ends without shark {number} of {count}"
            "상어 {count}마리 중 {number}번이 격자에 없습니다");
        return Err((Pos::new(grid.height() - 1, grid.width() - 1), why));
    }
    let starts: Vec<Pos> = starts.into_iter().flatten().collect();
    let Some(index) = boxed_in(grid, starts.iter().copied(), scent_life) else {
        return Ok(starts);
    };
    let number = index + 1;
    let pos = starts[index];
    Err((
        pos,
        tr!("shark {number} at {pos} is boxed in by other sharks, and has no first move"
        "{pos} 칸의 {number}번 상어는 다른 상어에 둘러싸여 처음부터 움직일 수 없습니다"),
    ))
}

fn boxed_in(grid: &Grid<u32>, mut starts: impl Iterator<Item = Pos>, life: u32) -> Option<usize> {
    starts.position(|pos| life > 0 && grid.neighbours(pos).all(|next| grid[next] > 0))
}
