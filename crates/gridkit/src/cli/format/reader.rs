//! The parts of a format, from text.

use std::fmt::Display;

use super::{Field, Number};
use crate::lang::either;
use crate::{InputError, Scanner, tr_lazy};

pub(super) struct Reader<'a> {
    scanner: Scanner<'a>,
    /// As it stood before the last line, grid, list or records.
    before_part: Scanner<'a>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { scanner: Scanner::new(text), before_part: Scanner::new(text) }
    }

    pub(super) fn start_part(&mut self) {
        self.before_part = self.scanner.clone();
    }

    pub(super) fn on_line(
        &mut self,
        names: &str,
        is_last: bool,
        field: &Field,
    ) -> Result<i64, InputError> {
        let read = self.scanner.number(field.allowed.clone(), field.name);
        if read.is_ok() && !is_last {
            return read;
        }
        let (count, name) =
            (names.split(' ').count(), tr_lazy!("the line `{names}`" "`{names}` 줄"));
        self.scanner.end_line(self.before_part.mark(), count, &name, read)
    }

    /// The numbers of `height` lines of `width` each.
    pub(super) fn lines<'f, T: Number, L: Display, N: Display>(
        &mut self,
        [height, width]: [usize; 2],
        field: impl Fn(usize) -> &'f Field,
        line: impl Fn(usize) -> L,
        name: impl Fn(usize, usize) -> N,
    ) -> Result<Vec<T>, InputError> {
        self.start_part();
        let mut numbers = Vec::with_capacity(self.scanner.capacity(height * width, 1));
        for row in 0..height {
            self.scanner.line(width, line(row), |scanner| {
                for col in 0..width {
                    let number = scanner.number(field(col).allowed.clone(), name(row, col))?;
                    numbers.push(T::narrow(number));
                }
                Ok(())
            })?;
        }
        Ok(numbers)
    }

    pub(super) fn records<T: Number, L: Display, N: Display, const K: usize>(
        &mut self,
        count: usize,
        fields: &[Field; K],
        line: impl Fn(usize) -> L,
        name: impl Fn(usize, usize) -> N,
    ) -> Result<Vec<[T; K]>, InputError> {
        self.start_part();
        let mut records = Vec::with_capacity(self.scanner.capacity(count, K));
        for row in 0..count {
            records.push(self.scanner.line(K, line(row), |scanner| {
                let mut record = [T::narrow(0); K];
                for (col, field) in fields.iter().enumerate() {
                    record[col] = T::narrow(scanner.number(field.allowed.clone(), name(row, col))?);
                }
                Ok(record)
            })?);
        }
        Ok(records)
    }

    pub(super) fn error_at(&self, index: usize, message: &dyn Display) -> InputError {
        let mut again = self.before_part.clone();
        (0..=index).for_each(|_| drop(again.number(i64::MIN..=i64::MAX, "")));
        // A short or long line explains more than a fault in the numbers that it has shifted.
        self.scanner.error_at(again.mark(), message)
    }

    pub(super) fn finish(&self) -> Result<(), InputError> {
        self.scanner.finish(either("the last line", "마지막 줄"))
    }
}
