//! Puzzles that are aimed at each rule. Most kinds lay the holes first, and then derive the pieces
//! from them, so that there is something to match and something to get wrong.

use std::collections::HashMap;
use std::sync::LazyLock;

use gridkit::cli::{Generator, Kind, Rng};
use gridkit::{Dir, Grid, Pos, Shape, Turn};
use itertools::Itertools;

use crate::Input;
use crate::array::MAX_SIDE;
use crate::canvas::Canvas;
use crate::input::{JUDGED_CELLS, JUDGED_SIDES};

pub(crate) const GENERATOR: Generator<Input> = Generator {
    sizes: *JUDGED_SIDES.start()..=MAX_SIDE,
    kinds: &[
        Kind::new("mixed", "holes and pieces of 1 to 6 cells, drawn apart", JUDGED_SIDES, mixed)
            .in_korean("1~6칸짜리 빈 공간과 조각을 따로 뽑음"),
        Kind::new(
            "every-shape",
            "as many different shapes as fit, each piece turned at random",
            JUDGED_SIDES,
            every_shape,
        )
        .in_korean("들어가는 만큼 여러 모양을 넣고 조각을 무작위로 돌림"),
        Kind::new("mirrors", "many pieces are the mirror images of holes", JUDGED_SIDES, mirrors)
            .in_korean("빈 공간을 뒤집은 모양의 조각이 많음"),
        Kind::new(
            "look-alikes",
            "pieces with the size and bounding box of a hole",
            JUDGED_SIDES,
            look_alikes,
        )
        .in_korean("빈 공간과 칸 수, 감싸는 직사각형이 같은 조각"),
        Kind::new("more-holes", "more holes than pieces of a few shapes", JUDGED_SIDES, more_holes)
            .in_korean("몇 가지 모양의 빈 공간이 조각보다 많음"),
        Kind::new(
            "more-pieces",
            "more pieces than holes of a few shapes",
            JUDGED_SIDES,
            more_pieces,
        )
        .in_korean("몇 가지 모양의 조각이 빈 공간보다 많음"),
        Kind::new("single-cells", "single cells among dominoes", JUDGED_SIDES, single_cells)
            .in_korean("두 칸짜리 사이에 한 칸짜리가 섞임"),
        Kind::new(
            "corners",
            "regions packed until they touch at their corners",
            JUDGED_SIDES,
            corners,
        )
        .in_korean("영역끼리 모서리가 닿을 만큼 빽빽함"),
        Kind::new("border", "every region lies on the border", JUDGED_SIDES, border)
            .in_korean("모든 영역이 가장자리에 있음"),
        Kind::new("chessboard", "the most regions that the size holds", JUDGED_SIDES, chessboard)
            .in_korean("그 크기에 들어가는 가장 많은 영역"),
    ],
    write: Input::to_string,
};

/// Every shape that the judge allows, in every turn: first those of one cell, then of two, and so on.
static SHAPES: LazyLock<Vec<Vec<Shape>>> = LazyLock::new(|| {
    let grown = |shape: &Shape| {
        let cells = shape.cells().map(|pos| Pos::new(pos.row + 1, pos.col + 1)).collect_vec();
        let around =
            cells.iter().cartesian_product(Dir::ALL).filter_map(|(pos, dir)| pos.step(dir));
        let new_cells = around.filter(|new| !cells.contains(new));
        new_cells.map(|new| Shape::new(cells.iter().copied().chain([new]))).collect_vec()
    };
    let next_size = |shapes: &Vec<Shape>| Some(shapes.iter().flat_map(grown).unique().collect());
    let single = vec![Shape::new([Pos::default()])];
    std::iter::successors(Some(single), next_size).take(*JUDGED_CELLS.end()).collect()
});

pub(crate) fn mixed(rng: &mut Rng, side: usize) -> Input {
    let [(holes, _), (pieces, _)] = [(); 2].map(|()| scatter(rng, side, anywhere, any_shape));
    holes.with_pieces(pieces)
}

fn every_shape(rng: &mut Rng, side: usize) -> Input {
    let mut all = rng.shuffled(SHAPES.iter().flatten().cloned()).into_iter().cycle();
    derived(rng, side, anywhere, |_| all.next().unwrap_or_default(), |_, hole| hole.clone())
}

fn mirrors(rng: &mut Rng, side: usize) -> Input {
    let lopsided = |shape: &&Shape| shape.flipped_top_bottom().canonical() != shape.canonical();
    let shapes = SHAPES.iter().flatten().filter(lopsided).collect_vec();
    let mirrored = |rng: &mut Rng, hole: &Shape| match rng.percent(60) {
        true => hole.flipped_top_bottom(),
        false => hole.clone(),
    };
    derived(rng, side, anywhere, |rng| (*rng.pick(&shapes)).clone(), mirrored)
}

fn look_alikes(rng: &mut Rng, side: usize) -> Input {
    let look = |shape: &Shape| (shape.size(), shape.height(), shape.width());
    let alike: HashMap<_, _> = SHAPES.iter().flatten().into_group_map_by(|shape| look(shape));
    let hole = |rng: &mut Rng| shape_of_size(rng, &[4, 5, 6]);
    derived(rng, side, anywhere, hole, |rng, hole| (*rng.pick(&alike[&look(hole)])).clone())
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
    let shapes = (0..rng.within(1..=3)).map(|_| shape_of_size(rng, &sizes)).collect_vec();
    let draw = |rng: &mut Rng| rng.pick(&shapes).turned(*rng.pick(&Turn::ALL));
    [100, 10].map(|percent| scatter(rng, side, |rng, _| rng.percent(percent), draw).0)
}

fn single_cells(rng: &mut Rng, side: usize) -> Input {
    let draw = |rng: &mut Rng| shape_of_size(rng, &[1, 1, 2]);
    derived(rng, side, |rng, _| rng.percent(50), draw, |rng, _| draw(rng))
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

pub(crate) fn chessboard(rng: &mut Rng, side: usize) -> Input {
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
    holes.with_pieces(scatter(rng, side, allowed, piece).0)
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
            if places.by_ref().take(PATIENCE).any(|at| allowed(rng, at) && canvas.lay(&cells, at)) {
                laid.push(shape);
            }
        }
    }
    (canvas, laid)
}
