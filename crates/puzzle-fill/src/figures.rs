//! The holes of a board, or the pieces of a table.

use std::cell::OnceCell;

use gridkit::{Canonical, Grid, Pos, Shape};
use rustc_hash::FxHashMap;

/// A hole or a piece, wherever it lies.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Figure {
    /// Its number of cells.
    pub(crate) size: usize,
    pub(crate) shape: Shape,
}

/// The figures of one grid, indexed from 0 in the reading order of their first cells.
///
/// Equal figures are stored once, since the largest grid has millions.
pub(crate) struct Figures {
    /// For each cell, 1 more than the index of its figure, or 0.
    labels: Grid<u32>,
    distinct: Vec<Figure>,
    /// For each figure, where it stands in `distinct`.
    places: Vec<u32>,
    by_form: OnceCell<FxHashMap<Canonical, Vec<u32>>>,
}

impl Figures {
    /// The cells that hold `value`, joined by their edges.
    pub(crate) fn joined_by_edges(grid: &Grid<bool>, value: bool) -> Self {
        let labels = grid.region_labels(|&cell| cell == value);
        let regions = grid.regions(|&cell| cell == value);
        let figures = regions.iter().map(|region| Figure {
            size: region.size(),
            shape: region.shape(),
        });
        Self::new(labels, figures)
    }

    /// `labels` counts the `figures` from 1.
    pub(crate) fn new(labels: Grid<u32>, figures: impl IntoIterator<Item = Figure>) -> Self {
        let (mut distinct, mut known) = (Vec::new(), FxHashMap::default());
        let places = figures.into_iter().map(|figure| {
            *known.entry(figure).or_insert_with_key(|figure| {
                distinct.push(figure.clone());
                distinct.len() as u32 - 1
            })
        });
        Self {
            labels,
            places: places.collect(),
            distinct,
            by_form: OnceCell::new(),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.places.len()
    }

    pub(crate) fn get(&self, index: usize) -> &Figure {
        &self.distinct[self.places[index] as usize]
    }

    /// The height and the width of the grid.
    pub(crate) fn sides(&self) -> (usize, usize) {
        (self.labels.height(), self.labels.width())
    }

    /// The figure that covers `pos`.
    pub(crate) fn at(&self, pos: Pos) -> Option<usize> {
        (self.labels[pos] as usize).checked_sub(1)
    }

    /// The cells of one figure, in reading order.
    pub(crate) fn cells(&self, index: usize) -> impl Iterator<Item = Pos> {
        self.labels
            .find_all(move |&label| label as usize == index + 1)
    }

    /// The figures that are turns of `shape`, in order.
    pub(crate) fn turns_of(&self, shape: &Shape) -> &[u32] {
        let by_form = self.by_form.get_or_init(|| {
            let mut by_form: FxHashMap<_, Vec<u32>> = FxHashMap::default();
            for index in 0..self.len() {
                let form = self.get(index).shape.canonical();
                by_form.entry(form).or_default().push(index as u32);
            }
            by_form
        });
        by_form.get(&shape.canonical()).map_or(&[], Vec::as_slice)
    }
}
