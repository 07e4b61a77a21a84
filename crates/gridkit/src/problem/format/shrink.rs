//! Smaller inputs of any format. Its lines say how large its grids and lists are, so lowering a
//! number there cuts them down, and whatever else then falls outside its range is moved into it.

use std::fmt::Display;
use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::field::Field;
use super::fields::Fields;
use super::visitors::Visitor;
use crate::{InputError, Pos};

/// A grid is cut at its start, its middle or its end, both down and across. A list has as many places.
const CUTS: usize = 9;
/// In a larger input, only sizes are lowered.
const MOST_NUMBERS: usize = 3000;
const MOST_SINGLE_NUMBERS: usize = 48;

/// Goes through the numbers of an input of the type `F`.
type Walk<F> = fn(&mut Fields<'_, F>) -> Result<F, InputError>;

pub(super) fn variations<F>(input: &F, walk: Walk<F>) -> Vec<F> {
    let edited = |mut editor| walk(&mut Fields::visiting(input, &mut editor as &mut Editor));
    Surplus::of(input, walk)
        .editors()
        .into_iter()
        .flat_map(edited)
        .collect()
}

/// By how much each number is above the least that the judge allows.
#[derive(Default)]
pub(super) struct Surplus {
    on_lines: Vec<usize>,
    in_body: Vec<usize>,
}

impl Surplus {
    pub(super) fn of<F>(input: &F, walk: Walk<F>) -> Self {
        let mut surplus = Self::default();
        walk(&mut Fields::visiting(input, &mut surplus)).expect("a valid input");
        surplus
    }

    pub(super) fn weight(&self, side: usize) -> Vec<usize> {
        let raised = self.in_body.iter().filter(|&&it| it > 0);
        [
            &[side],
            &self.on_lines[..],
            &[raised.clone().count(), raised.sum()],
        ]
        .concat()
    }

    /// The boldest first.
    fn editors(&self) -> Vec<Editor> {
        let mut editors = Vec::new();
        for (index, &own) in self.on_lines.iter().enumerate() {
            let lower = [
                0,
                1,
                2,
                own / 2,
                own / 2 + 1,
                own.saturating_sub(2),
                own.saturating_sub(1),
            ];
            let lower = lower.into_iter().filter(|&it| it < own).sorted().dedup();
            editors.extend(iproduct!(lower, (0..CUTS).rev()).map(|(to, cut)| Editor {
                line_to: Some((index, to)),
                cut,
                ..Editor::default()
            }));
        }
        if self.in_body.len() <= MOST_NUMBERS {
            let all = self.in_body.len();
            let lens = [1, 2, 4, 16]
                .map(|parts| all.div_ceil(parts).max(1))
                .into_iter()
                .dedup();
            let groups = lens.flat_map(|len| (0..all).step_by(len).map(move |at| at..at + len));
            let singles = self
                .in_body
                .iter()
                .positions(|&it| it > 0)
                .map(|at| at..at + 1);
            let ranges = groups
                .chain(singles.take(MOST_SINGLE_NUMBERS))
                .collect_vec();
            let changes: [fn(usize) -> usize; 3] = [|_| 0, |it| it.min(1), |it| it / 2];
            editors.extend(iproduct!(changes, ranges).map(|(change, range)| Editor {
                body: Some((range, change)),
                ..Editor::default()
            }));
        }
        editors
    }
}

fn surplus(value: i64, field: &Field) -> usize {
    (value.min(*field.judged.end()) - field.judged.start()).max(0) as usize
}

impl Visitor for Surplus {
    fn on_line(&mut self, value: i64, field: &Field, _: bool) -> Result<i64, InputError> {
        self.on_lines.push(surplus(value, field));
        Ok(value)
    }

    fn in_body(
        &mut self,
        value: i64,
        field: &Field,
        _: &dyn Display,
        _: bool,
    ) -> Result<i64, InputError> {
        self.in_body.push(surplus(value, field));
        Ok(value)
    }
}

type Lowering = fn(usize) -> usize;

/// Lowers surpluses.
#[derive(Default)]
struct Editor {
    /// Which number of the lines, and to what.
    line_to: Option<(usize, usize)>,
    cut: usize,
    /// Which of the other numbers, and how.
    body: Option<(Range<usize>, Lowering)>,
    seen_on_lines: usize,
    seen_in_body: usize,
}

impl Visitor for Editor {
    fn on_line(&mut self, value: i64, field: &Field, _: bool) -> Result<i64, InputError> {
        let lowered = self
            .line_to
            .filter(|&(index, _)| index == self.seen_on_lines);
        self.seen_on_lines += 1;
        let kept = lowered.map_or(surplus(value, field), |(_, to)| to);
        Ok(value.min(field.judged.start() + kept as i64))
    }

    fn in_body(
        &mut self,
        value: i64,
        field: &Field,
        _: &dyn Display,
        _: bool,
    ) -> Result<i64, InputError> {
        let lowered = self
            .body
            .as_ref()
            .filter(|(range, _)| range.contains(&self.seen_in_body));
        self.seen_in_body += 1;
        let own = surplus(value, field);
        Ok(field.judged.start() + lowered.map_or(own, |(_, lower)| lower(own)) as i64)
    }

    fn first_cell(&self, spare_rows: usize, spare_cols: usize) -> Pos {
        Pos::new(
            spare_rows * (self.cut / 3) / 2,
            spare_cols * (self.cut % 3) / 2,
        )
    }

    fn first_dropped(&self, kept: usize) -> usize {
        kept * self.cut / (CUTS - 1)
    }
}
