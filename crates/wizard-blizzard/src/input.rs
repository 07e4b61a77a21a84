//! The marbles and the casts, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Dir, Grid, InputError, Pos, spiral, tr};
use itertools::Itertools;

pub(crate) const MAX_SIDE: usize = 299;

/// A square of marbles round an empty centre, and casts that stay within it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) marbles: Grid<u8>,
    /// As written.
    pub(crate) lines: Vec<[usize; 2]>,
}

/// Which way the shark casts a blizzard, and how many cells far.
#[derive(Clone, Copy)]
pub(crate) struct Cast {
    pub(crate) dir: Dir,
    pub(crate) reach: usize,
}

impl Input {
    pub(crate) fn casts(&self) -> impl Iterator<Item = Cast> {
        self.lines.iter().map(|&[dir, reach]| Cast {
            dir: Dir::ALL[dir - 1],
            reach,
        })
    }
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        text.line("N M");
        let side = text.number(Self::side, Field::new("N", 3..=49).or(3..=MAX_SIDE))?;
        let count = text.number(
            |input| input.lines.len(),
            Field::new("M", 1..=100).or(0..=2000),
        )?;
        if side % 2 == 0 {
            return Err(text.error_at(0, either("N must be odd", "N은 홀수여야 합니다")));
        }
        let marbles = text.grid(
            |input| &input.marbles,
            side,
            side,
            Field::new(either("the marble", "구슬"), 0..=3),
        )?;
        if marbles.cells()[side * side / 2] != 0 {
            let why = either(
                "the centre is the shark's, and must be 0",
                "상어가 있는 가운데 칸은 0이어야 합니다",
            );
            return Err(text.error_at(side * side / 2, why));
        }
        let fields = [Field::new("d", 1..=4), Field::new("s", 1..=side / 2)];
        Ok(Self {
            marbles,
            lines: text.records(|input| &input.lines, count, either("cast", "마법"), fields)?,
        })
    }

    fn side(&self) -> usize {
        self.marbles.height()
    }

    fn other_constraints(&self) -> Result<(), String> {
        let line = || spiral(self.side()).map(|(pos, _)| (pos, self.marbles[pos]));
        let has_marble = |&(_, marble): &(Pos, u8)| marble > 0;
        if let Some((pos, _)) = line().skip_while(has_marble).find(has_marble) {
            return Err(
                tr!("the marble at {pos} comes after a gap" "{pos} 칸의 구슬 앞에 빈칸이 있습니다"),
            );
        }
        match line()
            .dedup_by_with_count(|(_, marble), (_, next)| marble == next)
            .find(|(len, first)| *len >= 4 && has_marble(first))
        {
            Some((len, (pos, _))) => Err(
                tr!("a run of {len} starts at {pos}" "{pos} 칸부터 같은 구슬 {len}개가 이어집니다"),
            ),
            None => Ok(()),
        }
    }
}
