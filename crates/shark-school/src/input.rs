//! The class, from text and back.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use gridkit::cli::within;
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
                return Err(format!("student {number} likes themself"));
            }
            if let Some(twice) = likes.iter().duplicates().next() {
                return Err(format!("student {number} likes student {twice} twice"));
            }
        }
        Ok(())
    }
}

impl FromStr for Input {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let mut scanner = Scanner::new(text);
        let side = scanner
            .line(1, "the line with N", |it| it.number(1..=MAX_SIDE, "N, the room's side"))?;
        let count = (side * side) as u32;
        let mut students = Vec::with_capacity(scanner.capacity(count as usize, 5));
        // A bit for each student, so that the largest class stays in the cache.
        let mut listed = vec![0_u8; count as usize / 8 + 1];
        for turn in 1..=count {
            let name = format_args!("a student and the four whom they like");
            students.push(scanner.line(5, name, |scanner| {
                let number =
                    scanner.number(1..=count, format_args!("student line {turn} of {count}"))?;
                let (byte, bit) = (&mut listed[number as usize / 8], 1 << (number % 8));
                if std::mem::replace(byte, *byte | bit) & bit != 0 {
                    return Err(scanner.error(format_args!("student {number} appears twice")));
                }
                let mut likes = [0; 4];
                for liked in &mut likes {
                    *liked =
                        scanner.number(1..=count, format_args!("whom student {number} likes"))?;
                }
                Ok(Student { number, likes })
            })?);
        }
        scanner.finish("the last student")?;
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
