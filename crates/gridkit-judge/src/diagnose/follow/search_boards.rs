//! The boards that the rules of a search reach.

use std::collections::{HashMap, HashSet};

use gridkit::protocol::{Move, Steps};
use itertools::Itertools;

use super::view::turns;

pub(super) type Board = Vec<i64>;

/// A program may turn or mirror its board so as to write one move for all directions, so boards that differ only in
/// that way have one number.
pub(super) struct SearchBoards<'a> {
    pub(super) steps: &'a Steps,
    numbers: HashMap<Board, usize>,
    /// By their numbers.
    links: HashSet<(usize, usize)>,
    moves_from: HashMap<&'a Board, Vec<&'a Move>>,
}

impl<'a> SearchBoards<'a> {
    pub(super) fn of(steps: &'a Steps) -> Self {
        let mut numbers = HashMap::new();
        for board in steps.moves.iter().flat_map(|it| [&it.before, &it.after]) {
            if !numbers.contains_key(board) {
                let number = numbers.len();
                numbers.extend(forms(board, steps).into_iter().map(|it| (it, number)));
            }
        }
        let link = |it: &Move| (numbers[&it.before], numbers[&it.after]);
        Self {
            steps,
            links: steps.moves.iter().map(link).collect(),
            moves_from: steps
                .moves
                .iter()
                .map(|it| (&it.before, it))
                .into_group_map(),
            numbers,
        }
    }

    /// `None` if no line of play gives it.
    pub(super) fn number(&self, board: &Board) -> Option<usize> {
        self.numbers.get(board).copied()
    }

    pub(super) fn has_move(&self, from: &Board, to: &Board) -> bool {
        let link = self.number(from).zip(self.number(to));
        link.is_some_and(|it| self.links.contains(&it))
    }

    /// From just this form of it. There are none from a board that only a line's last move gives.
    pub(super) fn moves_from(&self, board: &Board) -> &[&'a Move] {
        self.moves_from.get(board).map_or(&[], Vec::as_slice)
    }
}

/// The `board` itself, and then its turns and mirror images if it is a square.
fn forms(board: &Board, steps: &Steps) -> Vec<Board> {
    let side = steps.width;
    if steps.height != side {
        return vec![board.clone()];
    }
    let mirrored = board.chunks(side).rev().flatten().copied().collect_vec();
    turns(board).chain(turns(&mirrored)).collect()
}
