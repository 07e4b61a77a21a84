//! Puzzles that are aimed at each rule. Most kinds lay the holes first, and then derive the pieces
//! from them, so that there is something to match and something to get wrong.

use std::collections::HashMap;
use std::sync::LazyLock;

use gridkit::cli::Measure::{Growth, Startup};
use gridkit::cli::{Measure, Rng, Workload};
use gridkit::{Dir, Grid, Pos, Shape, Turn};
use itertools::Itertools;

use crate::array::MAX_SIDE;
use crate::canvas::Canvas;
use crate::input::{Input, JUDGED_CELLS, JUDGED_SIDES};

gridkit::generator! {
    Side *JUDGED_SIDES.start()..=MAX_SIDE;
    "mixed" JUDGED_SIDES, mixed, "holes and pieces of 1 to 6 cells, drawn apart"
        "1~6칸짜리 빈 공간과 조각을 각각 무작위로 만듦",
    "every-shape" JUDGED_SIDES, every_shape, "as many different shapes as fit, each piece turned at random"
        "서로 다른 모양을 최대한 많이 넣고 조각을 무작위로 돌림",
    "mirrors" JUDGED_SIDES, mirrors, "many pieces are the mirror images of holes"
        "빈 공간을 뒤집은 모양의 조각이 많음",
    "look-alikes" JUDGED_SIDES, look_alikes, "pieces with the size and bounding box of a hole"
        "조각의 칸 수와 가로세로 길이가 빈 공간과 같음",
    "more-holes" JUDGED_SIDES, more_holes, "more holes than pieces of a few shapes"
        "모양은 몇 가지뿐이고, 빈 공간이 조각보다 많음",
    "more-pieces" JUDGED_SIDES, more_pieces, "more pieces than holes of a few shapes"
        "모양은 몇 가지뿐이고, 조각이 빈 공간보다 많음",
    "single-cells" JUDGED_SIDES, single_cells, "single cells among dominoes"
        "두 칸짜리 사이에 한 칸짜리가 섞임",
    "corners" JUDGED_SIDES, corners, "regions packed until they touch at their corners"
        "빈 공간끼리, 조각끼리 대각선으로 닿을 만큼 빽빽함",
    "border" JUDGED_SIDES, border, "every region lies on the border"
        "빈 공간과 조각이 모두 가장자리에 붙어 있음",
    "chessboard" JUDGED_SIDES, chessboard, "the most regions that the size holds"
        "한 칸짜리 빈 공간과 조각이 체스판처럼 깔림",
}

/// Every shape that the judge allows, in every turn: first those of one cell, then of two, and so on.
static SHAPES: LazyLock<Vec<Vec<Shape>>> = LazyLock::new(|| {
    let grown = |shape: &Shape| {
        let cells = shape
            .cells()
            .map(|pos| Pos::new(pos.row + 1, pos.col + 1))
            .collect_vec();
        let around = cells
            .iter()
            .cartesian_product(Dir::ALL)
            .filter_map(|(pos, dir)| pos.step(dir));
        let new_cells = around.filter(|new| !cells.contains(new));
        new_cells
            .map(|new| Shape::new(cells.iter().copied().chain([new])))
            .collect_vec()
    };
    let next_size = |shapes: &Vec<Shape>| Some(shapes.iter().flat_map(grown).unique().collect());
    let single = vec![Shape::new([Pos::default()])];
    std::iter::successors(Some(single), next_size)
        .take(*JUDGED_CELLS.end())
        .collect()
});

fn mixed(rng: &mut Rng, side: usize) -> Input {
    let [(holes, _), (pieces, _)] = [(); 2].map(|()| scatter(rng, side, anywhere, any_shape));
    holes.with_pieces(pieces)
}

fn every_shape(rng: &mut Rng, side: usize) -> Input {
    let mut all = rng
        .shuffled(SHAPES.iter().flatten().cloned())
        .into_iter()
        .cycle();
    derived(
        rng,
        side,
        anywhere,
        |_| all.next().unwrap_or_default(),
        |_, hole| hole.clone(),
    )
}

fn mirrors(rng: &mut Rng, side: usize) -> Input {
    let lopsided = |shape: &&Shape| shape.flipped_top_bottom().canonical() != shape.canonical();
    let shapes = SHAPES.iter().flatten().filter(lopsided).collect_vec();
    let mirrored = |rng: &mut Rng, hole: &Shape| match rng.percent(60) {
        true => hole.flipped_top_bottom(),
        false => hole.clone(),
    };
    derived(
        rng,
        side,
        anywhere,
        |rng| (*rng.pick(&shapes)).clone(),
        mirrored,
    )
}

fn look_alikes(rng: &mut Rng, side: usize) -> Input {
    let look = |shape: &Shape| (shape.size(), shape.height(), shape.width());
    let alike: HashMap<_, _> = SHAPES
        .iter()
        .flatten()
        .into_group_map_by(|shape| look(shape));
    let hole = |rng: &mut Rng| shape_of_size(rng, &[4, 5, 6]);
    derived(rng, side, anywhere, hole, |rng, hole| {
        (*rng.pick(&alike[&look(hole)])).clone()
    })
}

fn more_holes(rng: &mut Rng, side: usize) -> Input {
    let [many, few] = many_and_few(rng, side);
    many.with_pieces(few)
}

fn more_pieces(rng: &mut Rng, side: usize) -> Input {
    let [many, few] = many_and_few(rng, side);
    few.with_pieces(many)
}

fn many_and_few(rng: &mut Rng, side: usize) -> [Canvas; 2] {
    let sizes = (1..=side.min(7) - 1).collect_vec();
    let shapes = (0..rng.within(1..=3))
        .map(|_| shape_of_size(rng, &sizes))
        .collect_vec();
    let draw = |rng: &mut Rng| rng.pick(&shapes).turned(*rng.pick(&Turn::ALL));
    [100, 10].map(|percent| {
        let (canvas, _) = scatter(rng, side, |rng, _| rng.percent(percent), draw);
        canvas
    })
}

fn single_cells(rng: &mut Rng, side: usize) -> Input {
    let draw = |rng: &mut Rng| shape_of_size(rng, &[1, 1, 2]);
    derived(
        rng,
        side,
        |rng, _| rng.percent(50),
        draw,
        |rng, _| draw(rng),
    )
}

fn corners(rng: &mut Rng, side: usize) -> Input {
    let draw = |rng: &mut Rng| shape_of_size(rng, &[1, 2, 3, 3, 4, 4]);
    derived(rng, side, |_, _| true, draw, |_, hole| hole.clone())
}

fn border(rng: &mut Rng, side: usize) -> Input {
    let on_border =
        |_: &mut Rng, at: Pos| at.row.min(at.col) == 0 || at.row.max(at.col) == side - 1;
    derived(rng, side, on_border, any_shape, |_, hole| hole.clone())
}

fn chessboard(rng: &mut Rng, side: usize) -> Input {
    let [board, table] = [(); 2].map(|()| {
        let colour = rng.below(2);
        Grid::from_fn(side, side, |pos| (pos.row + pos.col) % 2 == colour)
    });
    Input { board, table }
}

fn anywhere(rng: &mut Rng, _: Pos) -> bool {
    rng.percent(80)
}

fn any_shape(rng: &mut Rng) -> Shape {
    shape_of_size(rng, &[1, 2, 3, 4, 5, 6])
}

fn shape_of_size(rng: &mut Rng, sizes: &[usize]) -> Shape {
    let size = *rng.pick(sizes);
    rng.pick(&SHAPES[size - 1]).clone()
}

/// Lays holes, and then a piece for each hole in another order and turn.
fn derived(
    rng: &mut Rng,
    side: usize,
    allowed: impl Fn(&mut Rng, Pos) -> bool + Copy,
    hole: impl FnMut(&mut Rng) -> Shape,
    piece_for: impl Fn(&mut Rng, &Shape) -> Shape,
) -> Input {
    let (holes, laid) = scatter(rng, side, allowed, hole);
    let (laid, mut turns) = (rng.shuffled(laid), 0..);
    let piece = |rng: &mut Rng| {
        let hole = &laid[turns.next().unwrap_or(0) % laid.len()];
        piece_for(rng, hole).turned(*rng.pick(&Turn::ALL))
    };
    let (pieces, _) = scatter(rng, side, allowed, piece);
    holes.with_pieces(pieces)
}

/// Crosses the square, laying drawn shapes at `allowed` places, and returns at least one shape.
fn scatter(
    rng: &mut Rng,
    side: usize,
    allowed: impl Fn(&mut Rng, Pos) -> bool,
    mut draw: impl FnMut(&mut Rng) -> Shape,
) -> (Canvas, Vec<Shape>) {
    // A shape waits for room, or only the smallest would ever be laid.
    const PATIENCE: usize = 12;
    let (mut canvas, mut laid) = (Canvas::new(side), Vec::new());
    while laid.is_empty() {
        let mut places = canvas.places().peekable();
        while places.peek().is_some() {
            let shape = draw(rng);
            let cells = shape.cells().collect_vec();
            if places
                .by_ref()
                .take(PATIENCE)
                .any(|at| allowed(rng, at) && canvas.lay(&cells, at))
            {
                laid.push(shape);
            }
        }
    }
    (canvas, laid)
}

const GROWTH: Measure = Growth {
    from: 316,
    to: 1000,
};

pub(crate) const WORKLOADS: &[Workload<Input>] = &[
    Workload {
        name: "shapes of 1 to 6 cells",
        make: mixed,
        measures: &[Startup { size: 50 }, GROWTH],
    },
    Workload {
        name: "one region",
        make: |_, side| matching(Grid::new(side, side, true)),
        measures: &[GROWTH],
    },
    Workload {
        name: "a spiral",
        make: |_, side| matching(spiral(side)),
        measures: &[GROWTH],
    },
    Workload {
        name: "a chessboard",
        make: chessboard,
        measures: &[GROWTH],
    },
];

fn matching(table: Grid<bool>) -> Input {
    Input {
        board: table.map(|&piece| !piece),
        table,
    }
}

/// Every other ring, each cut open at its top left and bridged to the ring inside it.
fn spiral(side: usize) -> Grid<bool> {
    Grid::from_fn(side, side, |pos| {
        let ring = pos.row.min(pos.col).min(side - 1 - pos.row.max(pos.col));
        (ring % 2 == 0) != (pos.col == ring && pos.row == ring + 1)
    })
}
