//! What learners get wrong.

use std::collections::VecDeque;

use gridkit::{Compass, Grid, Pos, Shape, Turn};
use itertools::{Itertools, iproduct};

use crate::figures::{Figure, Figures};
use crate::input::Input;
use crate::rules::{Fill, Outcome, Puzzle};
use Mistake::*;

gridkit::mistakes! {
    for Puzzle;
    Start => faulty_start {
        CopiesTheBox "cuts out a region's bounding box together with the cells of other regions in it"
            "모양을 직사각형으로 잘라 낼 때 그 안에 있는 다른 조각이나 빈 공간의 칸까지 가져옵니다",
        JoinsCorners "joins cells that touch only at a corner"
            "대각선으로만 닿은 칸도 이어진 것으로 봅니다",
    }
    Phase(find_piece) => faulty_find_piece {
        FillsHolesTwice "counts a hole again for every further piece that fits it"
            "맞는 조각이 나올 때마다 같은 빈 공간을 또 셉니다",
        SpendsAllPieces "uses up every piece that fits a hole, or keeps shapes in a set, so equal pieces count once"
            "빈 공간에 맞는 조각을 모두 써 버리거나 모양을 집합에 담아서, 같은 조각을 한 번만 셉니다",
        NeverTurns "does not turn the pieces"
            "조각을 돌리지 않습니다",
        ThreeTurns "tries only three of the four turns"
            "0도, 90도, 180도, 270도 중 세 가지만 맞춰 봅니다",
        FlipsToo "also tries the mirror image of a piece"
            "조각을 뒤집어서도 맞춰 봅니다",
        FlipsForTurns "swaps rows and columns in place of a turn, which flips the piece"
            "회전하는 대신 행과 열만 바꿔서 조각이 뒤집힙니다",
        Unsorted "compares cells in the order in which the search found them, without sorting"
            "칸의 좌표를 정렬하지 않고 탐색한 순서대로 비교합니다",
        ShiftsByFirstCell "shifts a turned piece by the cell that was first before the turn, not to its corner"
            "조각을 돌린 뒤 좌표를 왼쪽 위로 다시 맞추지 않고, 돌리기 전의 첫 칸을 그대로 기준으로 삼습니다",
        SizeOnly "compares only the number of cells"
            "모양은 보지 않고 칸 수만 비교합니다",
        SizeAndBox "compares only the number of cells and the bounding box"
            "칸 수와 가로세로 길이만 비교합니다",
        SkipsSingleCells "overlooks regions of a single cell"
            "한 칸짜리 빈 공간이나 조각을 빠뜨립니다",
        FiveByFive "keeps a shape in a 5 x 5 array, so the bar of six cells never fits"
            "모양을 5 x 5 배열에 담아서 여섯 칸짜리 막대를 맞추지 못합니다",
    }
    Phase(place_piece) => faulty_place_piece {
        ReusesPieces "puts one piece in several holes"
            "한 조각을 여러 빈 공간에 놓습니다",
        CountsPieces "counts the filled holes, not their cells"
            "채운 칸 수가 아니라 놓은 조각의 개수를 셉니다",
    }
}

fn faulty_start(input: &Input, made: Made) -> Puzzle {
    let holes = faulty_figures(&input.board, false, made);
    Puzzle::new(holes, faulty_figures(&input.table, true, made))
}

fn faulty_figures(grid: &Grid<bool>, value: bool, made: Made) -> Figures {
    let mut unseen = grid.map(|&cell| cell == value);
    let (mut labels, mut figures) = (grid.map(|_| 0), Vec::new());
    for start in grid.positions() {
        if !unseen[start] {
            continue;
        }
        let mut cells = flood(&mut unseen, start, made);
        for &pos in &cells {
            labels[pos] = figures.len() as u32 + 1;
        }
        let size = cells.len();
        if made.has(CopiesTheBox) {
            cells = bounding_box(&cells)
                .filter(|&pos| grid[pos] == value)
                .collect();
        }
        figures.push(Figure {
            size,
            shape: Shape::new(cells),
        });
    }
    Figures::new(labels, figures)
}

/// The `unseen` cells that are joined to `start`, as a breadth-first search finds them.
fn flood(unseen: &mut Grid<bool>, start: Pos, made: Made) -> Vec<Pos> {
    let (mut cells, mut queue) = (Vec::new(), VecDeque::from([start]));
    while let Some(pos) = queue.pop_front() {
        if std::mem::take(&mut unseen[pos]) {
            cells.push(pos);
            queue.extend(unseen.neighbours(pos));
            if made.has(JoinsCorners) {
                queue.extend(
                    Compass::DIAGONALS
                        .iter()
                        .filter_map(|&dir| unseen.step(pos, dir)),
                );
            }
        }
    }
    cells
}

fn bounding_box(cells: &[Pos]) -> impl Iterator<Item = Pos> + use<> {
    let span = |coordinate: fn(&Pos) -> usize| {
        let ends = cells.iter().map(coordinate).minmax().into_option();
        ends.map_or(0..0, |(least, most)| least..most + 1)
    };
    iproduct!(span(|pos| pos.row), span(|pos| pos.col)).map(|(row, col)| Pos::new(row, col))
}

fn faulty_find_piece(puzzle: &mut Puzzle, made: Made) {
    let hole = puzzle.holes.get(puzzle.fills.len());
    let attempts = attempts(made);
    let (size, hole_sides) = (hole.shape.size(), sides(&hole.shape));
    let ignores_sides = made.has(SizeOnly);
    let fitting = puzzle.pieces_on_table().filter_map(|index| {
        let piece = puzzle.pieces.get(index);
        // This spares most pieces their turns.
        let could_fit =
            (ignores_sides || sides(&piece.shape) == hole_sides) && piece.shape.size() == size;
        if !could_fit || is_overlooked(hole, made) || is_overlooked(piece, made) {
            return None;
        }
        let attempt = attempts
            .iter()
            .find(|&&attempt| seems_to_fit(&piece.shape, attempt, &hole.shape, made))?;
        Some(Fill {
            piece: index as u32,
            turn: attempt.turn,
        })
    });
    let goes_on = made.has(FillsHolesTwice) || made.has(SpendsAllPieces);
    let taken = fitting
        .take(if goes_on { usize::MAX } else { 1 })
        .collect_vec();
    puzzle.fills.push(taken.first().copied());
    for further in taken.iter().skip(1) {
        puzzle.is_used[further.piece as usize] = !made.has(ReusesPieces);
        if made.has(FillsHolesTwice) {
            puzzle.filled_cells += worth(hole, made);
        }
    }
}

/// The shorter and the longer.
fn sides(shape: &Shape) -> (usize, usize) {
    let (height, width) = (shape.height(), shape.width());
    (height.min(width), height.max(width))
}

fn is_overlooked(Figure { size, shape }: &Figure, made: Made) -> bool {
    *size == 1 && made.has(SkipsSingleCells)
        || shape.height().max(shape.width()) > 5 && made.has(FiveByFive)
}

/// One way to hold a piece over a hole.
#[derive(Clone, Copy)]
struct Attempt {
    /// Whether its rows and columns are swapped before the turn.
    is_flipped: bool,
    turn: Turn,
}

fn attempts(made: Made) -> Vec<Attempt> {
    let (plain_turns, flipped_turns) = match () {
        () if made.has(NeverTurns) => (1, 0),
        () if made.has(ThreeTurns) => (3, 0),
        () if made.has(FlipsToo) => (4, 4),
        () if made.has(FlipsForTurns) => (1, 1),
        () => (4, 0),
    };
    let first = |count, is_flipped| {
        Turn::ALL
            .into_iter()
            .take(count)
            .map(move |turn| Attempt { is_flipped, turn })
    };
    first(plain_turns, false)
        .chain(first(flipped_turns, true))
        .collect()
}

/// For a piece and a hole of one size.
fn seems_to_fit(piece: &Shape, attempt: Attempt, hole: &Shape, made: Made) -> bool {
    if made.has(SizeOnly) {
        return true;
    }
    let held = if attempt.is_flipped {
        piece
            .flipped_top_bottom()
            .turned(Turn::Quarter)
            .turned(attempt.turn)
    } else {
        piece.turned(attempt.turn)
    };
    if made.has(SizeAndBox) {
        return (held.height(), held.width()) == (hole.height(), hole.width());
    }
    let as_it_lies = Attempt {
        is_flipped: false,
        turn: Turn::Zero,
    };
    let order_matters = made.has(Unsorted) || made.has(ShiftsByFirstCell);
    held == *hole
        && (!order_matters || offsets(piece, attempt, made) == offsets(hole, as_it_lies, made))
}

/// The rows and columns from the cell that was found first to each cell, after the `attempt`.
fn offsets(shape: &Shape, attempt: Attempt, made: Made) -> Vec<(isize, isize)> {
    let mut cells = shape.cells().collect_vec();
    let first = cells[0];
    // A box is copied row by row, and no search could reach all that is in it.
    if !made.has(CopiesTheBox) {
        let mut unseen = Grid::new(shape.height(), shape.width(), false);
        cells.iter().for_each(|&pos| unseen[pos] = true);
        cells = flood(&mut unseen, first, made);
    }
    let offset = |pos: &Pos| {
        let down = pos.row as isize - first.row as isize;
        let right = pos.col as isize - first.col as isize;
        let unturned = if attempt.is_flipped {
            (right, down)
        } else {
            (down, right)
        };
        (0..attempt.turn as u8).fold(unturned, |(down, right), _| (right, -down))
    };
    let mut offsets = cells.iter().map(offset).collect_vec();
    if !made.has(Unsorted) {
        offsets.sort_unstable();
    }
    offsets
}

fn faulty_place_piece(puzzle: &mut Puzzle, made: Made) {
    if let Some((hole, piece)) = puzzle.latest_find() {
        puzzle.is_used[piece] = !made.has(ReusesPieces);
        puzzle.filled_cells += worth(puzzle.holes.get(hole), made);
    }
}

fn worth(hole: &Figure, made: Made) -> usize {
    if made.has(CountsPieces) { 1 } else { hole.size }
}
