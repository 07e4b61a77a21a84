//! Smaller inputs. The format's own cuts would take away the border or a piece.

use gridkit::cli::{Format, Rng, Shrinker};
use gridkit::{Cut, Dir, Grid, Pos};

use crate::input::Input;
use crate::rules::{Game, Verdict};

pub(crate) const SHRINKER: Shrinker<Input> = Shrinker { weight, variations };

/// Fewer open cells make fewer placements to follow.
fn weight(input: &Input) -> Vec<usize> {
    let cells = input.walls.cells().len();
    vec![input.side(), cells, open_cells(input).count()]
}

fn variations(input: &Input, _: &mut Rng) -> Vec<Input> {
    let mut all = with_a_row_less(input);
    let narrower = with_a_row_less(&input.transposed());
    all.extend(narrower.iter().map(Input::transposed));
    all.extend(bent(input));
    all.extend(
        Dir::ALL
            .into_iter()
            .filter_map(|dir| one_move_on(input, dir)),
    );
    all.extend(open_cells(input).filter_map(|at| {
        let mut walls = input.walls.clone();
        walls[at] = true;
        Input::new(walls, input.pieces())
    }));
    all
}

fn open_cells(input: &Input) -> impl Iterator<Item = Pos> {
    input.walls.find_all(|&is_wall| !is_wall)
}

fn with_a_row_less(input: &Input) -> Vec<Input> {
    let height = input.walls.height();
    if height == 3 {
        return Vec::new();
    }
    let without = |row: usize| {
        let walls = input.walls.without(&Cut::rows(row..row + 1));
        // A piece in that row goes to the one above, or below if that is the border.
        let moved = |at: Pos| Pos::new((at.row - usize::from(at.row >= row)).max(1), at.col);
        Input::new(walls, input.pieces().map(moved))
    };
    (1..height - 1).filter_map(without).collect()
}

/// A corridor of three cells can lose none, but round a corner it fits in 4 × 4.
fn bent(input: &Input) -> Option<Input> {
    if input.walls.cells().len() != 3 * 5 {
        return None;
    }
    let corner = [Pos::new(1, 1), Pos::new(1, 2), Pos::new(2, 2)];
    let pieces = input.pieces().map(|at| corner[at.row + at.col - 2]);
    Input::new(Grid::new(4, 4, true), pieces)
}

/// It weighs the same, but its replay may be shorter.
fn one_move_on(input: &Input, dir: Dir) -> Option<Input> {
    let game = Game::new(input).after(dir);
    (game.verdict == Verdict::Playing).then(|| Input {
        marbles: game.marbles,
        ..input.clone()
    })
}
