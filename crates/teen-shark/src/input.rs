//! The sixteen fish, from text and back.

use gridkit::cli::{Field, Fields, Format};
use gridkit::lang::either;
use gridkit::{Compass, InputError, tr};

pub(crate) const SIDE: usize = 4;

/// Each of the fish 1 to 16 once, with its direction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    /// As written: four pairs of a number and a direction in each.
    pub(crate) rows: Vec<[u8; 2 * SIDE]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fish {
    pub(crate) number: u8,
    pub(crate) facing: Compass,
}

impl Input {
    /// In reading order.
    pub(crate) fn fish(&self) -> impl Iterator<Item = Fish> {
        let (pairs, _) = self.rows.as_flattened().as_chunks();
        pairs.iter().map(|&[number, dir]| Fish {
            number,
            facing: Compass::Up.turned(1 - isize::from(dir)),
        })
    }
}

gridkit::from_str_and_display!(Input);

impl Format for Input {
    fn fields(text: &mut Fields<'_, Self>) -> Result<Self, InputError> {
        let fields = std::array::from_fn(|index| match index % 2 {
            0 => Field::new(either("a fish", "물고기"), 1..=16),
            _ => Field::new(either("a direction", "방향"), 1..=8),
        });
        let input = Self {
            rows: text.records(|input| &input.rows, SIDE, either("row", "행"), fields)?,
        };
        let mut is_listed = [false; 17];
        for (index, Fish { number, .. }) in input.fish().enumerate() {
            if std::mem::replace(&mut is_listed[usize::from(number)], true) {
                let why = tr!("fish {number} appears twice" "{number}번 물고기가 두 번 나옵니다");
                return Err(text.error_at(2 * index, why));
            }
        }
        Ok(input)
    }

    fn side(&self) -> usize {
        SIDE
    }
}
