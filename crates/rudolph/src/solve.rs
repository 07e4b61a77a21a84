//! The fast solution, in O(P) a round and O(1) a shove.
//!
//! Nobody needs to try all directions. A step that closes a gap of g rows or columns lowers the
//! distance by g² - (g - 1)² = 2g - 1, and any other step raises it. So Rudolph closes both gaps at
//! once, and a Santa has at most two steps, of which the one along the wider gap is better:
//!
//! ```text
//! . . . R      1 row and 3 columns apart: right gains 5, and up gains 1
//! S . . .
//! ```
//!
//! With equal gaps, "up, right, down, left" prefers the vertical step, unless that is down and the
//! other is right.
//!
//! A grid says who stands where, so a chain of shoves is one loop: put the Santa in hand down, and
//! pick up the one who stood there. A stun is the round in which it ends, so nothing counts down.

use std::cmp::Reverse;

use gridkit::Pos;

use crate::input::Input;
use crate::rules::Outcome;

/// Plays the whole game.
pub fn solve(input: &Input) -> Outcome {
    let mut field = Field::new(input);
    while field.round < input.rounds
        && let Some(target) = field.nearest_santa()
    {
        field.round += 1;
        field.move_rudolph(target, input.rudolph_force);
        for santa in 0..field.santas.len() {
            field.move_santa(santa, input.santa_force);
        }
        for santa in &mut field.santas {
            santa.points += usize::from(!santa.is_out);
        }
    }
    let cell = |santa: &Santa| (!santa.is_out).then(|| santa.at.pos());
    Outcome {
        points: field.santas.iter().map(|santa| santa.points).collect(),
        cells: field.santas.iter().map(cell).collect(),
        rudolph: field.rudolph.pos(),
        rounds_played: field.round,
    }
}

/// A Santa's index is his number less 1.
struct Field {
    side: i32,
    /// Who stands on each cell, row by row.
    holders: Vec<Option<u8>>,
    santas: Vec<Santa>,
    rudolph: Vector,
    round: usize,
}

#[derive(Clone, Default)]
struct Santa {
    at: Vector,
    is_out: bool,
    wakes_in: usize,
    points: usize,
}

impl Field {
    fn new(input: &Input) -> Self {
        let mut field = Self {
            side: input.side as i32,
            holders: vec![None; input.side * input.side],
            santas: vec![Santa::default(); input.santas.len()],
            rudolph: Vector::of(input.rudolph),
            round: 0,
        };
        for listed in &input.santas {
            field.put_down(listed.number - 1, Vector::of(listed.at));
        }
        field
    }

    fn nearest_santa(&self) -> Option<Vector> {
        let on_board = self.santas.iter().filter(|santa| !santa.is_out);
        on_board
            .map(|santa| santa.at)
            .min_by_key(|&at| (self.rudolph.gap_to(at).square(), Reverse(at)))
    }

    fn move_rudolph(&mut self, target: Vector, force: usize) {
        let step = self.rudolph.gap_to(target).signs();
        self.rudolph = self.rudolph.moved(step, 1);
        if let Some(santa) = self.holder(self.rudolph).take() {
            self.throw(santa.into(), step, force);
        }
    }

    fn move_santa(&mut self, santa: usize, force: usize) {
        let Santa {
            at,
            is_out,
            wakes_in,
            ..
        } = self.santas[santa];
        if is_out || self.round < wakes_in {
            return;
        }
        // Across a gap of 0 the step is no step, and he himself blocks it.
        for step in steps_across(at.gap_to(self.rudolph)) {
            let to = at.moved(step, 1);
            if self.holder(to).is_none() {
                *self.holder(at) = None;
                if to == self.rudolph {
                    self.throw(santa, to.gap_to(at), force);
                } else {
                    self.put_down(santa, to);
                }
                return;
            }
        }
    }

    /// Throws a Santa who has been taken off the grid, from Rudolph's cell.
    fn throw(&mut self, santa: usize, step: Vector, force: usize) {
        self.santas[santa].points += force;
        self.santas[santa].wakes_in = self.round + 2;
        let (mut in_hand, mut at) = (santa, self.rudolph.moved(step, force as i32));
        while (0..self.side).contains(&at.row) && (0..self.side).contains(&at.col) {
            match self.put_down(in_hand, at) {
                Some(shoved) => (in_hand, at) = (shoved, at.moved(step, 1)),
                None => return,
            }
        }
        self.santas[in_hand].is_out = true;
    }

    /// Gives the Santa who stood there.
    fn put_down(&mut self, santa: usize, at: Vector) -> Option<usize> {
        self.santas[santa].at = at;
        self.holder(at).replace(santa as u8).map(usize::from)
    }

    fn holder(&mut self, at: Vector) -> &mut Option<u8> {
        &mut self.holders[(at.row * self.side + at.col) as usize]
    }
}

/// A Santa's two steps towards Rudolph, the better first. Neither can leave the board.
fn steps_across(gap: Vector) -> [Vector; 2] {
    let signs = gap.signs();
    let (vertical, horizontal) = (Vector { col: 0, ..signs }, Vector { row: 0, ..signs });
    let is_down_right = gap.row > 0 && gap.col > 0;
    if gap.col.abs() + i32::from(is_down_right) > gap.row.abs() {
        [horizontal, vertical]
    } else {
        [vertical, horizontal]
    }
}

/// A cell, which may be off the board, or the way from one cell to another.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Vector {
    row: i32,
    col: i32,
}

impl Vector {
    fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    fn of(pos: Pos) -> Self {
        Self::new(pos.row as i32, pos.col as i32)
    }

    fn pos(self) -> Pos {
        Pos::new(self.row as usize, self.col as usize)
    }

    fn moved(self, step: Self, times: i32) -> Self {
        Self::new(self.row + step.row * times, self.col + step.col * times)
    }

    fn gap_to(self, other: Self) -> Self {
        other.moved(self, -1)
    }

    fn signs(self) -> Self {
        Self::new(self.row.signum(), self.col.signum())
    }

    fn square(self) -> i32 {
        self.row * self.row + self.col * self.col
    }
}
