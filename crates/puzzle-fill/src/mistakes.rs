//! What learners get wrong: the direct solution again, with slips in it.

use gridkit::{Grid, Pos, Shape, Turn};
use itertools::{Itertools, iproduct};

use crate::{Input, Solver};

gridkit::mistakes! {
    Solver, [Slip], answer:
    ReusesPieces "puts one piece in several holes"
        "한 조각을 여러 빈 공간에 놓습니다",
    FillsHolesTwice "counts a hole again for every further piece that fits it"
        "맞는 조각이 나올 때마다 같은 빈 공간을 또 셉니다",
    SpendsAllPieces "uses up every piece that fits a hole, or keeps shapes in a set, so equal pieces count once"
        "빈 공간에 맞는 조각을 모두 써 버리거나 모양을 집합에 담아서, 같은 조각을 한 번만 셉니다",
    NeverTurns "does not turn the pieces"
        "조각을 돌리지 않습니다",
    ThreeTurns "tries only three of the four turns"
        "네 방향 중 세 방향만 돌려 봅니다",
    FlipsToo "also tries the mirror image of a piece"
        "조각을 뒤집어서도 맞춰 봅니다",
    FlipsForTurns "swaps rows and columns in place of a turn, which flips the piece"
        "회전하는 대신 행과 열만 바꿔서 조각이 뒤집힙니다",
    Unsorted "compares cells in the order in which the search found them, without sorting"
        "칸을 정렬하지 않고 탐색한 순서대로 비교합니다",
    ShiftsByFirstCell "shifts a turned piece by the cell that was first before the turn, not to its corner"
        "돌린 조각을 왼쪽 위 모서리가 아니라 돌리기 전의 첫 칸에 맞춰 옮깁니다",
    SizeOnly "compares only the number of cells"
        "칸의 수만 비교합니다",
    SizeAndBox "compares only the number of cells and the bounding box"
        "칸의 수와 감싸는 직사각형만 비교합니다",
    CopiesTheBox "cuts out a region's bounding box together with the cells of other regions in it"
        "감싸는 직사각형을 잘라 낼 때 그 안의 다른 영역까지 포함합니다",
    JoinsCorners "joins cells that touch only at a corner"
        "모서리만 닿은 칸도 이어진 것으로 봅니다",
    SkipsSingleCells "overlooks regions of a single cell"
        "한 칸짜리 영역을 빠뜨립니다",
    FiveByFive "keeps a shape in a 5 x 5 array, so the bar of six cells never fits"
        "모양을 5 x 5 배열에 담아서 여섯 칸짜리 막대를 맞추지 못합니다",
    CountsPieces "counts the filled holes, not their cells"
        "채운 칸이 아니라 채운 빈 공간의 수를 셉니다",
}

fn answer(input: &Input, slips: &[Slip]) -> usize {
    let pieces = regions(&input.table, true, slips);
    let mut pieces = pieces.iter().map(|piece| piece.tried_forms(slips)).collect_vec();
    let mut filled = 0;
    for hole in regions(&input.board, false, slips) {
        let form = form(&hole.seen, slips);
        let fitting = pieces.iter().positions(|forms| forms.contains(&form)).collect_vec();
        let (spent, counted) = if slips.contains(&Slip::ReusesPieces) {
            (0, 1)
        } else if slips.contains(&Slip::FillsHolesTwice) {
            (fitting.len(), fitting.len())
        } else if slips.contains(&Slip::SpendsAllPieces) {
            (fitting.len(), 1)
        } else {
            (1, 1)
        };
        fitting.iter().take(spent).for_each(|&piece| pieces[piece].clear());
        let worth = if slips.contains(&Slip::CountsPieces) { 1 } else { hole.size };
        filled += counted.min(fitting.len()) * worth;
    }
    filled
}

type Cells = Vec<(isize, isize)>;

struct Found {
    size: usize,
    /// What the solution takes to be its cells, in the order found.
    seen: Cells,
}

impl Found {
    fn tried_forms(&self, slips: &[Slip]) -> Vec<Cells> {
        let turned = |cells: &Cells| Some(cells.iter().map(|&(row, col)| (col, -row)).collect());
        let turns = |cells: Cells, count| std::iter::successors(Some(cells), turned).take(count);
        let mirrored: Cells = self.seen.iter().map(|&(row, col)| (col, row)).collect();
        let (plain_turns, mirrored_turns) = if slips.contains(&Slip::NeverTurns) {
            (1, 0)
        } else if slips.contains(&Slip::ThreeTurns) {
            (3, 0)
        } else if slips.contains(&Slip::FlipsToo) {
            (4, 4)
        } else if slips.contains(&Slip::FlipsForTurns) {
            (1, 1)
        } else {
            (Turn::ALL.len(), 0)
        };
        let tried = turns(self.seen.clone(), plain_turns).chain(turns(mirrored, mirrored_turns));
        tried.map(|cells| form(&cells, slips)).collect()
    }
}

/// What the solution compares.
fn form(cells: &Cells, slips: &[Slip]) -> Cells {
    let rows = cells.iter().map(|cell| cell.0).minmax().into_option().unwrap_or_default();
    let cols = cells.iter().map(|cell| cell.1).minmax().into_option().unwrap_or_default();
    let (top, left) =
        if slips.contains(&Slip::ShiftsByFirstCell) { cells[0] } else { (rows.0, cols.0) };
    let shifted = cells.iter().map(|&(row, col)| (row - top, col - left));
    if slips.contains(&Slip::SizeOnly) {
        vec![(0, 0); cells.len()]
    } else if slips.contains(&Slip::SizeAndBox) {
        vec![(rows.1 - top, cols.1 - left); cells.len()]
    } else if slips.contains(&Slip::Unsorted) {
        shifted.collect()
    } else {
        shifted.sorted().collect()
    }
}

/// A breadth-first search from each cell that has `value`, in the order up, down, left, right.
fn regions(grid: &Grid<bool>, value: bool, slips: &[Slip]) -> Vec<Found> {
    let mut unseen = grid.map(|&cell| cell == value);
    let mut regions = Vec::new();
    for start in grid.positions() {
        if !unseen[start] {
            continue;
        }
        let (mut cells, mut queue) = (Vec::new(), std::collections::VecDeque::from([start]));
        while let Some(pos) = queue.pop_front() {
            if grid.contains(pos) && std::mem::take(&mut unseen[pos]) {
                cells.push(pos);
                queue.extend(grid.neighbours(pos));
                if slips.contains(&Slip::JoinsCorners) {
                    let near = |at: usize| at.saturating_sub(1)..=at + 1;
                    queue.extend(
                        iproduct!(near(pos.row), near(pos.col)).map(|(r, c)| Pos::new(r, c)),
                    );
                }
            }
        }
        let (size, shape) = (cells.len(), Shape::new(cells.iter().copied()));
        if slips.contains(&Slip::SkipsSingleCells) && size == 1
            || slips.contains(&Slip::FiveByFive) && shape.height().max(shape.width()) > 5
        {
            continue;
        }
        if slips.contains(&Slip::CopiesTheBox) {
            let left = cells.iter().map(|pos| pos.col).min().unwrap_or(0);
            let boxed =
                iproduct!(start.row..start.row + shape.height(), left..left + shape.width());
            cells = boxed.map(|(r, c)| Pos::new(r, c)).filter(|&pos| grid[pos] == value).collect();
        }
        let seen = cells.iter().map(|pos| (pos.row as isize, pos.col as isize)).collect();
        regions.push(Found { size, seen });
    }
    regions
}
