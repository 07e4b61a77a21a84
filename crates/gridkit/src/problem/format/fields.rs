//! The parts that a format is made of.

use std::borrow::Borrow;
use std::fmt::Display;

use itertools::Itertools;

use super::field::{Field, Number};
use super::reader::Reader;
use super::visitors::Visitor;
use crate::lang::either;
use crate::{Grid, InputError, Pos, Scanner, tr_lazy};

/// The numbers of an input of the type `I`, in the order of its text.
///
/// Each method gives the next of them. They come from the text when that is read, and otherwise
/// from an input that exists, in which the closure `own` finds them.
pub struct Fields<'a, I> {
    origin: Origin<'a, I>,
    /// What the open line is called, and how many numbers it still has.
    line: (&'static str, usize),
}

enum Origin<'a, I> {
    Text(Reader<'a>),
    Input(&'a I, &'a mut dyn Visitor),
}

impl<'a, I> Fields<'a, I> {
    pub(super) fn reading(scanner: Scanner<'a>) -> Self {
        Self {
            origin: Origin::Text(Reader::new(scanner)),
            line: ("", 0),
        }
    }

    pub(super) fn visiting(input: &'a I, visitor: &'a mut dyn Visitor) -> Self {
        Self {
            origin: Origin::Input(input, visitor),
            line: ("", 0),
        }
    }

    pub(super) fn into_scanner(self) -> Option<Scanner<'a>> {
        match self.origin {
            Origin::Text(reader) => Some(reader.scanner),
            Origin::Input(..) => None,
        }
    }

    /// Starts a line that has a [`number`](Self::number) for each word of `names`, such as `"N M"`.
    pub fn line(&mut self, names: &'static str) -> &mut Self {
        self.line = (names, names.split(' ').count());
        if let Origin::Text(reader) = &mut self.origin {
            reader.start_part();
        }
        self
    }

    /// The next number of the [`line`](Self::line). Panics if that has no more.
    pub fn number<T: Number>(
        &mut self,
        own: impl FnOnce(&I) -> T,
        field: Field,
    ) -> Result<T, InputError> {
        self.line.1 = self.line.1.strict_sub(1);
        let (names, is_last) = (self.line.0, self.line.1 == 0);
        let value = match &mut self.origin {
            Origin::Text(reader) => reader.on_line(names, is_last, &field),
            Origin::Input(input, visitor) => visitor.on_line(own(input).widen(), &field, is_last),
        };
        value.map(T::narrow)
    }

    /// A line for each row.
    pub fn grid<T: Number, G: Borrow<Grid<T>>>(
        &mut self,
        own: impl FnOnce(&'a I) -> G,
        height: usize,
        width: usize,
        field: Field,
    ) -> Result<Grid<T>, InputError> {
        let name = |row: usize, col: usize| {
            let (what, pos) = (field.name, Pos::new(row, col));
            tr_lazy!(move "{what} at {pos}" "{pos} 칸의 {what}")
        };
        let cells = match &mut self.origin {
            Origin::Text(reader) => {
                let line = |row: usize| tr_lazy!(move "row {}" "{}행", row + 1);
                match field.letters.filter(|_| field.is_joined) {
                    Some(letters) => reader.characters([height, width], letters, line),
                    None => reader.lines([height, width], |_| &field, line, name),
                }
            }
            Origin::Input(input, visitor) => {
                let own = own(input);
                let own: &Grid<T> = own.borrow();
                let first = visitor.first_cell(own.height() - height, own.width() - width);
                let cell = |Pos { row, col }| own[Pos::new(first.row + row, first.col + col)];
                visit(*visitor, [height, width], |_| &field, cell, name)
            }
        };
        Ok(Grid::from_vec(height, width, cells?).expect("a number for each cell"))
    }

    /// A word for each row, with one of the `letters` for each cell. A cell is read as the index of its
    /// letter, as for [`Field::letter`].
    pub fn characters<T: Number, G: Borrow<Grid<T>>>(
        &mut self,
        own: impl FnOnce(&'a I) -> G,
        height: usize,
        width: usize,
        letters: &'static str,
    ) -> Result<Grid<T>, InputError> {
        let field = Field::letter(either("the character", "글자"), letters);
        self.grid(
            own,
            height,
            width,
            Field {
                is_joined: true,
                ..field
            },
        )
    }

    /// A line for each of `count` records. Errors call one a `noun`, with its number.
    pub fn records<T: Number, R: Borrow<[T; K]>, L: IntoIterator<Item = R>, const K: usize>(
        &mut self,
        own: impl FnOnce(&'a I) -> L,
        count: usize,
        noun: &'static str,
        fields: [Field; K],
    ) -> Result<Vec<[T; K]>, InputError> {
        let line = |row: usize| tr_lazy!(move "{noun} {}" "{}번 {noun}", row + 1);
        let name = |row: usize, col: usize| {
            let what = fields[col].name;
            tr_lazy!(move "{what} of {noun} {}" "{}번 {noun}의 {what}", row + 1)
        };
        match &mut self.origin {
            Origin::Text(reader) => reader.records(count, &fields, line, name),
            Origin::Input(input, visitor) => {
                let own = kept(*visitor, own(input), count);
                let number = |Pos { row, col }| own[row].borrow()[col];
                let numbers = visit(*visitor, [count, K], |col| &fields[col], number, name)?;
                Ok(numbers.as_chunks().0.to_vec())
            }
        }
    }

    /// Like [`records`](Self::records), but all on one line, which is empty if there is none.
    pub fn records_on_one_line<
        T: Number,
        R: Borrow<[T; K]>,
        L: IntoIterator<Item = R>,
        const K: usize,
    >(
        &mut self,
        own: impl FnOnce(&'a I) -> L,
        count: usize,
        noun: &'static str,
        fields: [Field; K],
    ) -> Result<Vec<[T; K]>, InputError> {
        let field = |col: usize| &fields[col % K];
        let name = |_, col: usize| {
            let what = field(col).name;
            tr_lazy!(move "{what} of {noun} {}" "{}번 {noun}의 {what}", col / K + 1)
        };
        let numbers = match &mut self.origin {
            Origin::Text(reader) => {
                let line = |_| tr_lazy!(move "the {noun} line" "{noun} 줄");
                reader.lines([count.min(1), count * K], field, line, name)
            }
            Origin::Input(input, visitor) => {
                let own = kept(*visitor, own(input), count);
                let number = |pos: Pos| own[pos.col / K].borrow()[pos.col % K];
                visit(*visitor, [1, count * K], field, number, name)
            }
        };
        Ok(numbers?.as_chunks().0.to_vec())
    }

    /// One line of `count` numbers.
    pub fn list<T: Number, N: Borrow<T>, L: IntoIterator<Item = N>>(
        &mut self,
        own: impl FnOnce(&'a I) -> L,
        count: usize,
        field: Field,
    ) -> Result<Vec<T>, InputError> {
        let what = field.name;
        let name = |_, col: usize| tr_lazy!(move "{what} {}" "{}번 {what}", col + 1);
        match &mut self.origin {
            Origin::Text(reader) => {
                let line = |_| tr_lazy!(move "the {what} line" "{what} 줄");
                reader.lines([1, count], |_| &field, line, name)
            }
            Origin::Input(input, visitor) => {
                let own = kept(*visitor, own(input), count);
                visit(
                    *visitor,
                    [1, count],
                    |_| &field,
                    |pos| *own[pos.col].borrow(),
                    name,
                )
            }
        }
    }

    /// An error about the number at `index`, from 0, of the last line, grid, list or records.
    pub fn error_at(&self, index: usize, message: impl Display) -> InputError {
        match &self.origin {
            Origin::Text(reader) => reader.error_at(index, &message),
            Origin::Input(..) => InputError::new("", 0..0, message),
        }
    }
}

/// `count` of the `items`. There are more only while shrinking.
fn kept<T>(visitor: &dyn Visitor, items: impl IntoIterator<Item = T>, count: usize) -> Vec<T> {
    let mut items = items.into_iter().collect_vec();
    let (first, dropped) = (visitor.first_dropped(count), items.len() - count);
    items.drain(first..first + dropped);
    items
}

fn visit<'f, T: Number, N: Display>(
    visitor: &mut dyn Visitor,
    [height, width]: [usize; 2],
    field: impl Fn(usize) -> &'f Field,
    own: impl Fn(Pos) -> T,
    name: impl Fn(usize, usize) -> N,
) -> Result<Vec<T>, InputError> {
    if width == 0 {
        (0..height).for_each(|_| visitor.empty_line());
    }
    let mut numbers = Vec::with_capacity(height * width);
    for at in 0..height * width {
        let (row, col) = (at / width, at % width);
        let value = own(Pos::new(row, col)).widen();
        let value = visitor.in_body(value, field(col), &name(row, col), col + 1 == width)?;
        numbers.push(T::narrow(value));
    }
    Ok(numbers)
}
