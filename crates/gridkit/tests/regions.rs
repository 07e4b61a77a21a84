//! Regions against a flood fill, and shapes against turned grids.

use std::collections::HashSet;

use gridkit::{Dir, Grid, Pos, Rect, Shape, Turn};
use itertools::Itertools;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

fn random_grid(seed: u64, tallest: u32, widest: u32) -> Grid<bool> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let (height, width) = (1 + rng.next_u32() % tallest, 1 + rng.next_u32() % widest);
    let percent = 20 + rng.next_u32() % 80;
    Grid::from_fn(height as usize, width as usize, |_| {
        rng.next_u32() % 100 < percent
    })
}

fn flood_fill(grid: &Grid<bool>) -> Vec<Vec<Pos>> {
    let mut left = grid.clone();
    let mut regions = Vec::new();
    for start in grid.positions() {
        let (mut cells, mut stack) = (Vec::new(), vec![start]);
        while let Some(pos) = stack.pop() {
            if std::mem::take(&mut left[pos]) {
                cells.push(pos);
                stack.extend(grid.neighbours(pos));
            }
        }
        cells.sort();
        regions.extend((!cells.is_empty()).then_some(cells));
    }
    regions
}

fn shape_of(grid: &Grid<bool>) -> Shape {
    Shape::new(grid.positions().filter(|&pos| grid[pos]))
}

#[test]
fn regions_and_labels_match_a_flood_fill() {
    let word_edges = [63, 64, 65, 128].map(|width| Grid::new(3, width, true));
    for grid in (0..300)
        .map(|seed| random_grid(seed, 20, 140))
        .chain(word_edges)
    {
        let (regions, expected) = (grid.regions(|&cell| cell), flood_fill(&grid));
        assert_eq!(
            (regions.len(), regions.is_empty()),
            (expected.len(), expected.is_empty())
        );
        let mut labels = grid.map(|_| 0);
        for (label, (region, cells)) in (1..).zip(regions.iter().zip(expected)) {
            assert_eq!(region.cells().collect_vec(), cells);
            assert_eq!(region.size(), cells.len());
            let (left, right) = cells
                .iter()
                .map(|pos| pos.col)
                .minmax()
                .into_option()
                .unwrap();
            let (top_left, bottom) = (Pos::new(cells[0].row, left), cells[cells.len() - 1].row);
            let (height, width) = (bottom - top_left.row + 1, right - left + 1);
            assert_eq!(
                region.bounds(),
                Rect {
                    top_left,
                    height,
                    width
                }
            );
            assert_eq!(region.shape(), Shape::new(cells.iter().rev().copied()));
            cells.iter().for_each(|&pos| labels[pos] = label);
        }
        assert_eq!(grid.region_labels(|&cell| cell), labels);
    }
}

#[test]
fn one_region_may_fill_the_largest_grid() {
    let regions = Grid::new(4096, 4096, true).regions(|&cell| cell);
    assert_eq!(
        regions.iter().map(|region| region.size()).collect_vec(),
        [4096 * 4096]
    );
}

#[test]
fn shapes_turn_and_flip_as_grids_do() {
    for seed in 0..600 {
        let side = [3, 9, 26][seed as usize % 3];
        let grid = random_grid(seed, side, side);
        let shape = shape_of(&grid);
        assert_eq!(
            shape.size(),
            grid.cells().iter().filter(|&&cell| cell).count()
        );
        assert_eq!(Shape::new(shape.cells()), shape);
        assert_eq!(
            shape.flipped_top_bottom(),
            shape_of(&grid.flipped_top_bottom())
        );
        for turn in Turn::ALL {
            let turned = shape_of(&grid.turned(turn));
            assert_eq!(shape.turned(turn), turned);
            assert_eq!(shape.canonical(), turned.canonical());
            let smallest = Turn::ALL
                .into_iter()
                .find(|&turn| shape.turned(turn) == turned);
            assert_eq!(
                Some(shape.classify().1.turn_to(turned.classify().1)),
                smallest
            );
        }
    }
}

#[test]
fn far_apart_cells_make_a_small_shape() {
    let shape = Shape::new([Pos::new(7, 1 << 30), Pos::new(9, 0), Pos::new(7, 1 << 30)]);
    assert_eq!(
        (shape.size(), shape.height(), shape.width()),
        (2, 3, (1 << 30) + 1)
    );
    assert_eq!(shape.turned(Turn::Half), shape);
}

#[test]
fn counts_the_shapes_of_one_to_six_cells() {
    let mut shapes = HashSet::from([Shape::new([Pos::new(0, 0)])]);
    let mut counts = Vec::new();
    for size in 1..=6 {
        counts.push(shapes.iter().map(Shape::canonical).unique().count());
        let grow = |shape: &Shape| {
            let cells = shape
                .cells()
                .map(|pos| Pos::new(pos.row + 1, pos.col + 1))
                .collect_vec();
            let next = cells
                .iter()
                .cartesian_product(Dir::ALL)
                .flat_map(|(pos, dir)| pos.step(dir));
            next.map(|new| Shape::new(cells.iter().copied().chain([new])))
                .collect_vec()
        };
        shapes = shapes
            .iter()
            .flat_map(grow)
            .filter(|shape| shape.size() == size + 1)
            .collect();
    }
    assert_eq!(counts, [1, 1, 2, 7, 18, 60]); // OEIS A000988
}
