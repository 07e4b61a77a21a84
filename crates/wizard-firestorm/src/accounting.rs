//! The test that the events, and so the sentences, say just what each phase does.

use gridkit::{Grid, Pos};

use crate::rules::{Event, Glacier};

#[derive(Debug, PartialEq)]
struct Board {
    ice: Grid<i16>,
    casts_done: usize,
    largest_lump: Vec<Pos>,
}

fn board(glacier: &Glacier) -> Board {
    Board {
        ice: glacier.ice.clone(),
        casts_done: glacier.casts_done,
        largest_lump: glacier.largest_lump.clone(),
    }
}

fn apply(board: &mut Board, event: &Event) {
    match *event {
        Event::Cast { .. } => board.casts_done += 1,
        Event::Moved { from, to, amount } => {
            board.ice[from] -= amount;
            board.ice[to] += amount;
        }
        Event::Melted { at, .. } => board.ice[at] -= 1,
        Event::LumpFound { ref cells } => {
            assert!(cells.iter().all(|&at| board.ice[at] > 0));
            if cells.len() > board.largest_lump.len() {
                board.largest_lump = cells.clone();
            }
        }
    }
}

gridkit::events_account_for_each_change!(crate::Solver, Glacier, board, apply);
