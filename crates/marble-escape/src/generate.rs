//! Boards that are aimed at each rule. A random one is nearly always won in a few moves or not at all,
//! so most kinds change one cell after another until the shortest win is as long as they want.

use std::ops::RangeInclusive;

use gridkit::cli::Rng;
use gridkit::{Grid, Pos};

use crate::input::{Input, JUDGED_SIDE, MAX_SIDE, MOST_MOVES, is_on_border};
use crate::solve::shortest_win;

/// The shorter side from which changes soon lead to a win of ten moves or more.
const ROOMY_SIDE: usize = 6;

gridkit::generator! {
    LongerSide 4..=MAX_SIDE, largest JUDGED_SIDE => |_, side| open_floor(side);
    "short-win" 4..=8, |rng, side| won_in(rng, side, 2..=4), "the shortest win takes 2 to 4 moves"
        "2~4번 기울여야 성공함",
    "long-win" 5..=JUDGED_SIDE, |rng, side| won_in(rng, side, 5..=9), "it takes 5 to 9 moves, if the size allows"
        "보드가 충분히 크면 5~9번 기울여야 성공함",
    "ten-moves" 6..=JUDGED_SIDE, |rng, side| won_in(rng, side, 10..=10), "it takes exactly 10 moves, if the size allows"
        "보드가 충분히 크면 딱 10번 기울여야 성공함",
    "eleven-moves" 7..=JUDGED_SIDE, |rng, side| won_in(rng, side, 11..=11), "it takes exactly 11 moves, if the size allows"
        "보드가 충분히 크면 딱 11번 기울여야 해서 답이 -1임",
    "too-long" 7..=JUDGED_SIDE, |rng, side| won_in(rng, side, 12..=16), "it takes 12 to 16 moves, if the size allows"
        "보드가 충분히 크면 12~16번 기울여야 해서 답이 -1임",
    "in-line" 5..=JUDGED_SIDE, in_line, "the marbles and the hole are in one row or column, with no wall between"
        "두 구슬과 구멍이 한 줄에 있고 그 사이에 벽이 없음",
    "scattered" 4..=JUDGED_SIDE, |rng, side| scattered(rng, side, 3), "walls, marbles and hole anywhere"
        "벽, 구슬, 구멍이 아무 데나 놓임",
}

/// No marble can reach the middle of a large open floor, so a search without a visited set plays every
/// line to its end, and with the longest rolls.
fn open_floor(side: usize) -> Input {
    let walls = Grid::from_fn(side, side, |at| is_on_border(at, side, side));
    let pieces = [Pos::new(side / 2, side / 2), Pos::new(1, 1), Pos::new(1, 2)];
    Input::new(walls, pieces).expect("three cells")
}

/// Keeps each change that takes the shortest win no further from the length that it aims at.
fn won_in(rng: &mut Rng, side: usize, moves: RangeInclusive<usize>) -> Input {
    let wanted = rng.within(moves);
    let miss = |input: &Input| {
        shortest_win(input, usize::MAX).map_or(usize::MAX, |win| win.len().abs_diff(wanted))
    };
    let least_side = if wanted < MOST_MOVES { 4 } else { ROOMY_SIDE };
    // A small board may have no such win, and shrinking asks for many of those.
    let most_changes = if side < ROOMY_SIDE { 100 } else { 1000 };
    let mut best = scattered(rng, side, least_side);
    let mut least_miss = miss(&best);
    for _ in 0..most_changes {
        if least_miss == 0 {
            break;
        }
        if let Some(other) = changed(rng, &best)
            && let other_miss = miss(&other)
            && other_miss <= least_miss
        {
            (best, least_miss) = (other, other_miss);
        }
    }
    best
}

/// A wall comes or goes, or a piece moves.
fn changed(rng: &mut Rng, input: &Input) -> Option<Input> {
    let (mut walls, mut pieces) = (input.walls.clone(), input.pieces());
    let at = inner_cell(rng, &walls);
    if rng.percent(50) {
        walls[at] = !walls[at];
    } else {
        pieces[rng.below(pieces.len())] = at;
    }
    Input::new(walls, pieces)
}

fn scattered(rng: &mut Rng, side: usize, least_side: usize) -> Input {
    // Three pieces do not fit in 3 × 4.
    let least_side = least_side.clamp(if side == 4 { 4 } else { 3 }, side);
    let height = rng.within(least_side..=side);
    let walls = random_walls(rng, height, side);
    let inner = rng.cells(height - 2, side - 2, 3);
    let pieces = [0, 1, 2].map(|index| Pos::new(inner[index].row + 1, inner[index].col + 1));
    wide_or_tall(rng, walls, pieces)
}

fn in_line(rng: &mut Rng, side: usize) -> Input {
    if side < 5 {
        return scattered(rng, side, side);
    }
    let height = rng.within(3..=side);
    let mut walls = random_walls(rng, height, side);
    let row = rng.within(1..=height - 2);
    walls.row_mut(row)[1..side - 1].fill(false);
    let cols = rng.shuffled(1..side - 1);
    let pieces = [0, 1, 2].map(|index| Pos::new(row, cols[index]));
    wide_or_tall(rng, walls, pieces)
}

fn random_walls(rng: &mut Rng, height: usize, width: usize) -> Grid<bool> {
    let percent = rng.within(10..=35);
    Grid::from_fn(height, width, |at| {
        is_on_border(at, height, width) || rng.percent(percent)
    })
}

fn inner_cell(rng: &mut Rng, walls: &Grid<bool>) -> Pos {
    let row = rng.within(1..=walls.height() - 2);
    Pos::new(row, rng.within(1..=walls.width() - 2))
}

fn wide_or_tall(rng: &mut Rng, walls: Grid<bool>, pieces: [Pos; 3]) -> Input {
    let wide = Input::new(walls, pieces).expect("three cells");
    if rng.percent(50) {
        wide.transposed()
    } else {
        wide
    }
}

#[cfg(test)]
mod tests {
    use gridkit::rules::Choices;
    use itertools::Itertools;

    use super::*;
    use crate::rules::Game;
    use crate::survey::Survey;

    fn judged_cases() -> impl Iterator<Item = Input> {
        (0..200).flat_map(|seed| GENERATOR.generate(seed, None, None))
    }

    #[test]
    fn wins_of_ten_and_of_eleven_moves_come_in_variety() {
        let with_win = |input: Input| Some((shortest_win(&input, usize::MAX)?, input.walls));
        let cases = judged_cases().filter_map(with_win).collect_vec();
        for moves in [10, 11] {
            let exact = cases.iter().filter(|(win, _)| win.len() == moves);
            let sizes = exact.clone().map(|(_, it)| (it.height(), it.width()));
            assert!(sizes.unique().count() >= 8, "{moves}");
            assert!(exact.clone().unique_by(|(win, _)| win).count() >= 18);
            assert_eq!(exact.unique_by(|(win, _)| win.last()).count(), 4);
        }
    }

    #[test]
    fn the_rules_the_replay_and_the_solver_find_the_same_win() {
        for input in judged_cases() {
            let win = shortest_win(&input, usize::MAX);
            assert_eq!(Survey::of(&Game::new(&input)).shortest_win, win, "{input}");
            let allowed = win.filter(|win| win.len() <= MOST_MOVES);
            assert_eq!(Game::play(&input).win, allowed, "{input}");
        }
    }
}
