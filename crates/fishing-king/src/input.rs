//! The sharks, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Dir, Grid, InputError, Pos, tr};

pub(crate) const MAX_SIDE: usize = 300;
const MAX_SIZE: usize = 100_000;

/// A grid, and sharks that share neither a cell nor a size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) height: usize,
    pub(crate) width: usize,
    /// As written.
    pub(crate) lines: Vec<[u32; 5]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shark {
    pub(crate) at: Pos,
    pub(crate) speed: u32,
    pub(crate) facing: Dir,
    pub(crate) size: u32,
}

impl Input {
    pub(crate) fn sharks(&self) -> impl Iterator<Item = Shark> {
        self.lines
            .iter()
            .map(|&[row, col, speed, dir, size]| Shark {
                at: Pos::from_one_based([row as usize, col as usize]),
                speed,
                facing: [Dir::Up, Dir::Down, Dir::Right, Dir::Left][dir as usize - 1],
                size,
            })
    }
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        text.line("R C M");
        let height = text.number(
            |input| input.height,
            Field::new("R", 2..=100).or(2..=MAX_SIDE),
        )?;
        let width = text.number(
            |input| input.width,
            Field::new("C", 2..=100).or(2..=MAX_SIDE),
        )?;
        let count = text.number(
            |input| input.lines.len(),
            Field::new("M", 0..=height * width),
        )?;
        let fields = [
            Field::new("r", 1..=height),
            Field::new("c", 1..=width),
            Field::new("s", 0..=1000).or(0..=10_000),
            Field::new("d", 1..=4),
            Field::new("z", 1..=10_000).or(1..=MAX_SIZE),
        ];
        let lines = text.records(|input| &input.lines, count, either("shark", "상어"), fields)?;

        let input = Self {
            height,
            width,
            lines,
        };
        let (mut has_shark, mut is_used) =
            (Grid::new(height, width, false), vec![false; MAX_SIZE + 1]);
        for (index, Shark { at, size, .. }) in input.sharks().enumerate() {
            if std::mem::replace(&mut has_shark[at], true) {
                let why = tr!("two sharks start at {at}" "{at} 칸에 상어가 두 마리 있습니다");
                return Err(text.error_at(5 * index, why));
            }
            if std::mem::replace(&mut is_used[size as usize], true) {
                let why =
                    tr!("two sharks have size {size}" "크기가 {size}인 상어가 두 마리 있습니다");
                return Err(text.error_at(5 * index + 4, why));
            }
        }
        Ok(input)
    }

    fn side(&self) -> usize {
        self.height.max(self.width)
    }
}
