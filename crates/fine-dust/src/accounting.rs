//! The test that the events, and so the sentences, say just what each phase does.

use std::mem::{replace, take};

use gridkit::{Grid, Pos};

use crate::input::{PURIFIER, as_written};
use crate::rules::{Event, Ring, Room};

fn board(room: &Room) -> Grid<i32> {
    as_written(&room.dust, room.purifier_row)
}

fn apply(board: &mut Grid<i32>, event: &Event) {
    match *event {
        Event::Spread {
            from,
            amount,
            receivers,
        } => {
            // It may have received shares already, but has given none.
            assert!(amount >= 5 && board[from] >= amount as i32);
            let open = board.neighbours(from).filter(|&to| board[to] != PURIFIER);
            let open: Vec<Pos> = open.collect();
            assert_eq!(open.len(), receivers as usize);
            for to in open {
                board[from] -= amount as i32 / 5;
                board[to] += amount as i32 / 5;
            }
        }
        Event::Moved {
            ring,
            from,
            to,
            amount,
        } => {
            assert_eq!((from.manhattan(to), half(board, from)), (1, ring));
            assert_eq!(take(&mut board[from]), amount as i32);
            assert_eq!(replace(&mut board[to], amount as i32), 0);
        }
        Event::Purified { ring, from, amount } => {
            assert_eq!((from.col, half(board, from)), (0, ring));
            assert!(board.neighbours(from).any(|next| board[next] == PURIFIER));
            assert_eq!(take(&mut board[from]), amount as i32);
        }
    }
}

fn half(board: &Grid<i32>, at: Pos) -> Ring {
    let upper = board
        .find(|&number| number == PURIFIER)
        .expect("a purifier");
    if at.row <= upper.row {
        Ring::Upper
    } else {
        Ring::Lower
    }
}

gridkit::events_account_for_each_change!(crate::Solver, Room, board, apply);
