//! The start of a game, from text and back.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use gridkit::cli::within;
use gridkit::lang::either;
use gridkit::tr;
use gridkit::tr_lazy;
use gridkit::{Dir, Grid, InputError, Pos, Scanner};
use itertools::Itertools;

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
    /// A boxed-in shark never gets as far as this: it is an error in any input.
    pub(crate) fn check(&self) -> Result<(), String> {
        within("N", self.side, JUDGED_SIDES)?;
        within("k", self.scent_life as usize, 1..=1000)
    }

    /// The index of the first shark that has only other sharks' scents around it.
    pub(crate) fn boxed_in(&self) -> Option<usize> {
        let mut scented = Grid::new(self.side, self.side, false);
        self.sharks.iter().for_each(|shark| scented[shark.pos] = self.scent_life > 0);
        self.sharks.iter().position(|shark| scented.neighbours(shark.pos).all(|pos| scented[pos]))
    }
}

impl FromStr for Input {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let scanner = &mut Scanner::new(text);
        let (side, count, scent_life) = scanner.line(
            3,
            either("the line with N, M and k", "N, M, k가 있는 줄"),
            |scanner| {
                let side =
                    scanner.number(2..=MAX_SIDE, either("N, the grid's side", "격자의 한 변 N"))?;
                let count = scanner.number(
                    2..=MAX_SHARKS.min(side * side),
                    either("M, the number of sharks", "상어의 수 M"),
                )?;
                Ok((
                    side,
                    count,
                    scanner.number(
                        0..=MAX_SCENT_LIFE,
                        either("k, the life of a scent", "냄새가 남는 시간 k"),
                    )?,
                ))
            },
        )?;
        let starts = read_starts(scanner, side, count)?;
        let mut sharks = Vec::with_capacity(count);
        scanner.line(count, either("the sharks' directions", "상어들의 방향"), |scanner| {
            for (number, &(pos, _)) in (1..).zip(&starts) {
                let facing = read_dir(
                    scanner,
                    tr_lazy!("the direction of shark {number}", "{number}번 상어의 방향"),
                )?;
                sharks.push(Shark { pos, facing, priorities: [Dir::ALL; 4] });
            }
            Ok(())
        })?;
        for (number, shark) in (1..).zip(&mut sharks) {
            for (facing, list) in Dir::ALL.iter().zip(&mut shark.priorities) {
                *list = read_priorities(
                    scanner,
                    tr_lazy!(
                        "shark {number}, facing {}",
                        "{number}번 상어가 {}을 볼 때의 우선순위",
                        facing.word()
                    ),
                )?;
            }
        }
        scanner.finish(tr_lazy!("the priorities of shark {count}", "{count}번 상어의 우선순위"))?;

        let input = Self { side, scent_life, sharks };
        let Some(index) = input.boxed_in() else { return Ok(input) };
        let (number, (pos, mark)) = (index + 1, starts[index]);
        let message = tr!(
            "shark {number} at {pos} is boxed in by other sharks, and has no first move",
            "{pos} 칸의 {number}번 상어는 다른 상어에 둘러싸여 처음부터 움직일 수 없습니다"
        );
        Err(scanner.error_at(mark, message))
    }
}

/// Each shark's cell, and the mark of its number in the text.
fn read_starts(
    scanner: &mut Scanner,
    side: usize,
    count: usize,
) -> Result<Vec<(Pos, usize)>, InputError> {
    let mut starts = vec![None; count];
    for row in 0..side {
        scanner.line(
            side,
            tr_lazy!("row {} of the grid", "격자의 {}행", row + 1),
            |scanner| {
                for pos in (0..side).map(|col| Pos::new(row, col)) {
                    let number = scanner
                        .number(0..=count, tr_lazy!("the shark at {pos}", "{pos} 칸의 상어"))?;
                    let Some(index) = number.checked_sub(1) else { continue };
                    if let Some((first, _)) = starts[index].replace((pos, scanner.mark())) {
                        return Err(scanner.error(tr!(
                            "shark {number} is at both {first} and {pos}",
                            "{number}번 상어가 {first} 칸에도 {pos} 칸에도 있습니다"
                        )));
                    }
                }
                Ok(())
            },
        )?;
    }
    let missing = |number| {
        scanner.error(tr!(
            "the grid ends without shark {number} of {count}",
            "상어 {count}마리 중 {number}번이 격자에 없습니다"
        ))
    };
    (1..).zip(starts).map(|(number, start)| start.ok_or_else(|| missing(number))).collect()
}

fn read_priorities(scanner: &mut Scanner, name: impl fmt::Display) -> Result<[Dir; 4], InputError> {
    scanner.line(4, &name, |scanner| {
        let (mut list, mut listed) = (Dir::ALL, [false; 4]);
        for dir in &mut list {
            *dir = read_dir(scanner, &name)?;
            if std::mem::replace(&mut listed[*dir as usize], true) {
                return Err(scanner.error(tr!(
                    "{name}: direction {} appears twice",
                    "{name}: {}번 방향이 두 번 나옵니다",
                    code(*dir)
                )));
            }
        }
        Ok(list)
    })
}

fn read_dir(scanner: &mut Scanner, name: impl fmt::Display) -> Result<Dir, InputError> {
    Ok(Dir::ALL[scanner.number(1..=4, name)? - 1])
}

fn code(dir: Dir) -> usize {
    dir as usize + 1
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut grid = Grid::new(self.side, self.side, 0_u32);
        (1..).zip(&self.sharks).for_each(|(number, shark)| grid[shark.pos] = number);
        write!(f, "{} {} {}\n{grid}", self.side, self.sharks.len(), self.scent_life)?;
        writeln!(f, "{}", self.sharks.iter().map(|shark| code(shark.facing)).format(" "))?;
        let mut lists = self.sharks.iter().flat_map(|shark| shark.priorities);
        lists.try_for_each(|list| writeln!(f, "{}", list.into_iter().map(code).format(" ")))
    }
}
