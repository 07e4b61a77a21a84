//! The test that the events, and so the sentences, say just what each phase does.

use std::mem::replace;

use gridkit::Grid;

use crate::input::EMPTY;
use crate::rules::{Event, Game};

fn apply(tiles: &mut Grid<u32>, event: &Event) {
    match *event {
        Event::Began => {}
        Event::Slid { tile, from, to } => {
            assert!(from.row == to.row || from.col == to.col);
            assert_eq!(replace(&mut tiles[from], EMPTY), tile);
            assert_eq!(replace(&mut tiles[to], tile), EMPTY);
        }
        Event::Merged { tile, near, far } => {
            assert_eq!(near.manhattan(far), 1);
            assert_eq!(replace(&mut tiles[far], EMPTY), tile);
            assert_eq!(replace(&mut tiles[near], 2 * tile), tile);
        }
    }
}

gridkit::events_account_for_each_change!(crate::Solver, Game, |game| game.tiles.clone(), apply);
