//! The parts of a format, from text.

use std::fmt::Display;

use super::field::{Field, Number};
use crate::{InputError, Scanner, tr_lazy};

pub(super) struct Reader<'a> {
    pub(super) scanner: Scanner<'a>,
    /// As it stood before the last line, grid, list or records.
    before_part: Scanner<'a>,
    /// How many characters each word of that part has, if it is rows of them.
    row_width: Option<usize>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(scanner: Scanner<'a>) -> Self {
        Self {
            before_part: scanner.clone(),
            scanner,
            row_width: None,
        }
    }

    pub(super) fn start_part(&mut self) {
        self.before_part = self.scanner.clone();
        self.row_width = None;
    }

    pub(super) fn on_line(
        &mut self,
        names: &str,
        is_last: bool,
        field: &Field,
    ) -> Result<i64, InputError> {
        let read = value(&mut self.scanner, field, field.name);
        if read.is_ok() && !is_last {
            return read;
        }
        let (count, name) = (
            names.split(' ').count(),
            tr_lazy!("the line `{names}`" "`{names}` 줄"),
        );
        self.scanner
            .end_line(self.before_part.mark(), count, &name, read)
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
                    let number = value(scanner, field(col), name(row, col))?;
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
                    record[col] = T::narrow(value(scanner, field, name(row, col))?);
                }
                Ok(record)
            })?);
        }
        Ok(records)
    }

    /// The indices of `height` words of `width` letters each.
    pub(super) fn characters<T: Number, L: Display>(
        &mut self,
        [height, width]: [usize; 2],
        letters: &str,
        line: impl Fn(usize) -> L,
    ) -> Result<Vec<T>, InputError> {
        self.start_part();
        self.row_width = Some(width);
        let mut cells = Vec::new();
        for row in 0..height {
            let indices = self.scanner.characters(width, letters, line(row))?;
            cells.extend(indices.into_iter().map(|index| T::narrow(index as i64)));
        }
        Ok(cells)
    }

    pub(super) fn error_at(&self, index: usize, message: &dyn Display) -> InputError {
        let mut again = self.before_part.clone();
        if let Some(width) = self.row_width {
            (0..index / width).for_each(|_| _ = again.word());
            return again.error_in_word(index % width, message);
        }
        (0..=index).for_each(|_| _ = again.word());
        // A short or long line explains more than a fault in the numbers that it has shifted.
        self.scanner.error_at(again.mark(), message)
    }
}

#[inline(always)]
fn value(scanner: &mut Scanner<'_>, field: &Field, name: impl Display) -> Result<i64, InputError> {
    match field.letters {
        None => scanner.number_beyond(&field.judged, &field.allowed, name),
        Some(letters) => scanner.letter(letters, name).map(|index| index as i64),
    }
}
