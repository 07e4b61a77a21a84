//! The class, from text and back.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use gridkit::cli::within;
use gridkit::lang::either;
use gridkit::tr;
use gridkit::tr_lazy;
use gridkit::{InputError, Scanner};
use itertools::Itertools;

pub(crate) const MAX_SIDE: usize = 2000;
pub(crate) const JUDGED_SIDES: RangeInclusive<usize> = 3..=20;

/// A room's side N, and each of the students 1 to N² once, in seating order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) side: usize,
    pub(crate) students: Vec<Student>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Student {
    pub(crate) number: u32,
    /// As written, so it may hold a repeat or the student's own number.
    pub(crate) likes: [u32; 4],
}

impl Input {
    pub(crate) fn check(&self) -> Result<(), String> {
        within("N", self.side, JUDGED_SIDES)?;
        for &Student { number, likes } in &self.students {
            if likes.contains(&number) {
                return Err(tr!(
                    "student {number} likes themself",
                    "{number}번 학생이 자기 자신을 좋아합니다"
                ));
            }
            if let Some(twice) = likes.iter().duplicates().next() {
                return Err(tr!(
                    "student {number} likes student {twice} twice",
                    "{number}번 학생이 좋아하는 학생 중에 {twice}번이 두 번 있습니다"
                ));
            }
        }
        Ok(())
    }
}

impl FromStr for Input {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut scanner = Scanner::new(text);
        let side = scanner.line(1, either("the line with N", "N이 있는 줄"), |it| {
            it.number(1..=MAX_SIDE, either("N, the room's side", "교실의 한 변 N"))
        })?;
        let count = (side * side) as u32;
        let mut students = Vec::with_capacity(scanner.capacity(count as usize, 5));
        // A bit for each student, so that the largest class stays in the cache.
        let mut listed = vec![0_u8; count as usize / 8 + 1];
        for turn in 1..=count {
            let name = tr_lazy!(
                "a student and the four whom they like",
                "학생과 그 학생이 좋아하는 네 명"
            );
            students.push(scanner.line(5, name, |scanner| {
                let number = scanner.number(
                    1..=count,
                    tr_lazy!("student line {turn} of {count}", "학생 {count}명 중 {turn}번째 줄"),
                )?;
                let (byte, bit) = (&mut listed[number as usize / 8], 1 << (number % 8));
                if std::mem::replace(byte, *byte | bit) & bit != 0 {
                    return Err(scanner.error(tr_lazy!(
                        "student {number} appears twice",
                        "{number}번 학생이 두 번 나옵니다"
                    )));
                }
                let mut likes = [0; 4];
                for liked in &mut likes {
                    *liked = scanner.number(
                        1..=count,
                        tr_lazy!("whom student {number} likes", "{number}번 학생이 좋아하는 학생"),
                    )?;
                }
                Ok(Student { number, likes })
            })?);
        }
        scanner.finish(either("the last student", "마지막 학생"))?;
        Ok(Self { side, students })
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.side)?;
        self.students.iter().try_for_each(|Student { number, likes: [a, b, c, d] }| {
            writeln!(f, "{number} {a} {b} {c} {d}")
        })
    }
}
