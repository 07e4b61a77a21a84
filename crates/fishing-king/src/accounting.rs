//! The test that the events, and so the sentences, say just what each phase does.

use std::collections::BTreeMap;

use gridkit::Grid;

use crate::input::Shark;
use crate::rules::{Event, Sea, Swim};

#[derive(Debug, PartialEq)]
struct Board {
    cells: Grid<()>,
    sharks_by_size: BTreeMap<u32, Shark>,
    columns_visited: usize,
    caught: u64,
}

fn board(sea: &Sea) -> Board {
    Board {
        cells: Grid::new(sea.walls.height, sea.walls.width, ()),
        sharks_by_size: sea
            .sharks
            .iter()
            .map(|&shark| (shark.size, shark))
            .collect(),
        columns_visited: sea.columns_visited,
        caught: sea.caught,
    }
}

fn apply(board: &mut Board, event: &Event) {
    let sharks = &mut board.sharks_by_size;
    match *event {
        Event::Caught { shark } => {
            assert_eq!(shark.at.col, board.columns_visited);
            assert_eq!(sharks.remove(&shark.size), Some(shark));
            let is_above = |other: &Shark| other.at.col == shark.at.col && other.at < shark.at;
            assert!(!sharks.values().any(is_above));
            board.columns_visited += 1;
            board.caught += u64::from(shark.size);
        }
        Event::CaughtNothing { col } => {
            assert_eq!(col, board.columns_visited);
            assert!(sharks.values().all(|shark| shark.at.col != col));
            board.columns_visited += 1;
        }
        Event::Swam(Swim {
            before,
            after,
            turns,
        }) => {
            assert_eq!(sharks.insert(before.size, after), Some(before));
            assert_eq!(swum_step_by_step(&board.cells, before), (after, turns));
        }
        Event::Eaten { shark, by_size } => {
            assert_eq!(sharks.remove(&shark.size), Some(shark));
            let on_its_cell = sharks.values().filter(|other| other.at == shark.at);
            assert_eq!(on_its_cell.map(|other| other.size).max(), Some(by_size));
            assert!(by_size > shark.size);
        }
    }
}

/// The shark after a second, and how often it has turned round.
fn swum_step_by_step(cells: &Grid<()>, mut shark: Shark) -> (Shark, usize) {
    let (mut steps, mut turns) = (0, 0);
    while steps < shark.speed {
        if let Some(next) = cells.step(shark.at, shark.facing) {
            shark.at = next;
            steps += 1;
        } else {
            shark.facing = shark.facing.opposite();
            turns += 1;
        }
    }
    (shark, turns)
}

gridkit::events_account_for_each_change!(crate::Solver, Sea, board, apply);
