//! What is done with the numbers of an input that exists.

use std::fmt::{Display, Write};

use super::field::Field;
use super::within::in_range;
use crate::{InputError, Pos};

/// Sees each number in the order of the text, and returns the one to go on with.
pub(super) trait Visitor {
    /// A number of a grid, a list or a record.
    fn in_body(
        &mut self,
        value: i64,
        field: &Field,
        name: &dyn Display,
        ends_line: bool,
    ) -> Result<i64, InputError>;

    fn on_line(&mut self, value: i64, field: &Field, ends_line: bool) -> Result<i64, InputError> {
        self.in_body(value, field, &field.name, ends_line)
    }

    /// A line that has no number.
    fn empty_line(&mut self) {}

    /// Where the part to keep starts, of a grid that has too many rows and columns.
    fn first_cell(&self, _spare_rows: usize, _spare_cols: usize) -> Pos {
        Pos::new(0, 0)
    }

    /// Where the run to drop starts, of a list that has more than `kept` items.
    fn first_dropped(&self, kept: usize) -> usize {
        kept
    }
}

#[derive(Default)]
pub(super) struct Writer {
    pub(super) text: String,
}

impl Visitor for Writer {
    fn in_body(
        &mut self,
        value: i64,
        field: &Field,
        _: &dyn Display,
        ends_line: bool,
    ) -> Result<i64, InputError> {
        match field.letters {
            Some(letters) => self.text.extend(letters.chars().nth(value as usize)),
            None => write!(self.text, "{value}").expect("room in a string"),
        }
        if ends_line || !field.is_joined {
            self.text.push(if ends_line { '\n' } else { ' ' });
        }
        Ok(value)
    }

    fn empty_line(&mut self) {
        self.text.push('\n');
    }
}

pub(super) struct Checker;

impl Visitor for Checker {
    fn in_body(
        &mut self,
        value: i64,
        field: &Field,
        name: &dyn Display,
        _: bool,
    ) -> Result<i64, InputError> {
        in_range(name, value, &field.judged).map_err(|broken| InputError::new("", 0..0, broken))?;
        Ok(value)
    }
}
