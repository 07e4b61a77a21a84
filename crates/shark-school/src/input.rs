//! The class, from text and back.

use std::ops::RangeInclusive;
use std::sync::Arc;

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{InputError, tr};
use itertools::Itertools;

pub(crate) const MAX_SIDE: usize = 2000;
pub(crate) const JUDGED_SIDES: RangeInclusive<usize> = 3..=20;

/// A room's side N, and each of the students 1 to N² once, in seating order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) side: usize,
    pub(crate) students: Arc<Vec<Student>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Student {
    pub(crate) number: u32,
    /// As written, so it may hold a repeat or the student's own number.
    pub(crate) likes: [u32; 4],
}

impl Input {
    pub(crate) fn new(side: usize, students: Vec<Student>) -> Self {
        Self {
            side,
            students: Arc::new(students),
        }
    }
}

impl Student {
    fn line(&self) -> [u32; 5] {
        let [first, second, third, fourth] = self.likes;
        [self.number, first, second, third, fourth]
    }
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        let side = text
            .line("N")
            .number(Self::side, Field::new("N", JUDGED_SIDES).or(1..=MAX_SIDE))?;
        let (own, liked) = (
            either("the number", "번호"),
            either("a favourite", "좋아하는 학생"),
        );
        let fields =
            [own, liked, liked, liked, liked].map(|name| Field::new(name, 1..=side * side));
        let noun = either("student line", "학생 정보");
        let lines = text.records(
            |input| input.students.iter().map(Student::line),
            side * side,
            noun,
            fields,
        )?;

        let mut is_listed = vec![false; lines.len() + 1];
        for (index, &[number, ..]) in lines.iter().enumerate() {
            if is_listed[number as usize] {
                let why = tr!("student {number} appears twice" "{number}번 학생이 두 번 나옵니다");
                return Err(text.error_at(5 * index, why));
            }
            is_listed[number as usize] = true;
        }
        let students = lines
            .into_iter()
            .map(|[number, likes @ ..]| Student { number, likes });
        Ok(Self::new(side, students.collect()))
    }

    fn side(&self) -> usize {
        self.side
    }

    fn other_constraints(&self) -> Result<(), String> {
        for &Student { number, likes } in self.students.iter() {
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
