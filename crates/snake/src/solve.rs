//! The fast solution: the body is the last cells that the head has entered, so it need not be kept.
//!
//! ```text
//! 0 1 2 .      Each cell holds the second in which the head last entered it. In second 7, a snake
//! . . 3 4      of length 4 lies on 6, 5, 4 and 3. Going up from 6, it hits the 3, since 7 - 3 is
//! . . 6 5      no more than its length. One of length 3 would pass.
//! ```
//!
//! Nothing is ever erased, and an apple goes when its cell gets a time.

use gridkit::{Dir, Padded};

use crate::input::{Input, START};
use crate::rules::{Meal, Outcome};

#[derive(Clone, Copy)]
enum Cell {
    Wall,
    Apple,
    NeverEntered,
    EnteredIn(u32),
}

/// Lets the snake run until it crashes.
pub fn solve(input: &Input) -> Outcome {
    let mut board = Padded::new(input.side, input.side, Cell::NeverEntered, Cell::Wall);
    for &apple in &input.apples {
        let slot = board.slot(apple);
        board[slot] = Cell::Apple;
    }
    let (mut head, mut facing) = (board.slot(START), Dir::Right);
    let mut orders = input.orders.iter().peekable();
    let (mut second, mut meals) = (0, Vec::new());

    let last_cell = loop {
        board[head] = Cell::EnteredIn(second as u32);
        if let Some(order) = orders.next_if(|order| order.second == second) {
            facing = order.turn.applied_to(facing);
        }
        second += 1;
        let (next, length) = (board.step(head, facing), meals.len() + 1);
        match board[next] {
            Cell::Wall => break head,
            Cell::EnteredIn(then) if second - then as usize <= length => break next,
            Cell::Apple => meals.push(Meal {
                second,
                at: board.pos(next),
            }),
            Cell::EnteredIn(_) | Cell::NeverEntered => {}
        }
        head = next;
    };
    Outcome {
        second,
        head: board.pos(last_cell),
        meals,
    }
}
