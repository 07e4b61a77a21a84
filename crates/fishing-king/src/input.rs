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

impl Input {
    /// The cell, the speed, the direction and the size of each.
    pub(crate) fn sharks(&self) -> impl Iterator<Item = (Pos, u32, Dir, u32)> {
        self.lines.iter().map(|&[row, col, speed, dir, size]| {
            let dir = [Dir::Up, Dir::Down, Dir::Right, Dir::Left][dir as usize - 1];
            (
                Pos::new(row as usize - 1, col as usize - 1),
                speed,
                dir,
                size,
            )
        })
    }
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        text.line("R C M");
        let height = text.number(|it| it.height, Field::new("R", 2..=100).or(2..=MAX_SIDE))?;
        let width = text.number(|it| it.width, Field::new("C", 2..=100).or(2..=MAX_SIDE))?;
        let count = text.number(|it| it.lines.len(), Field::new("M", 0..=height * width))?;
        let fields = [
            Field::new("r", 1..=height),
            Field::new("c", 1..=width),
            Field::new("s", 0..=1000).or(0..=10_000),
            Field::new("d", 1..=4),
            Field::new("z", 1..=10_000).or(1..=MAX_SIZE),
        ];
        let lines = text.records(|it| &it.lines, count, either("shark", "상어"), fields)?;

        let input = Self {
            height,
            width,
            lines,
        };
        let (mut has_shark, mut is_used) =
            (Grid::new(height, width, false), vec![false; MAX_SIZE + 1]);
        for (index, (pos, _, _, size)) in input.sharks().enumerate() {
            if std::mem::replace(&mut has_shark[pos], true) {
                let why = tr!("two sharks start at {pos}" "{pos} 칸에 상어가 두 마리 있습니다");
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
