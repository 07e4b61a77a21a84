//! The test that the events, and so the sentences, say just what each phase does.

use gridkit::{Grid, Turn};

use crate::input::{BLACK, EMPTY, RAINBOW};
use crate::rules::{Board, Event};

#[derive(Debug, PartialEq)]
struct Account {
    blocks: Grid<i8>,
    groups: usize,
    score: u64,
}

fn account(board: &Board) -> Account {
    Account {
        blocks: board.blocks.clone(),
        groups: board.groups.len(),
        score: board.score,
    }
}

fn apply(
    Account {
        blocks,
        groups,
        score,
    }: &mut Account,
    event: &Event,
) {
    match event {
        Event::Found { groups: found } => *groups += found,
        Event::LostTie { group, .. } => assert!(blocks[group.anchor] > RAINBOW),
        Event::Removed { group, points } => {
            let count = |block| {
                group
                    .cells
                    .iter()
                    .filter(|&&at| blocks[at] == block)
                    .count()
            };
            assert_eq!(count(RAINBOW), group.rainbows);
            assert_eq!(
                count(blocks[group.anchor]) + group.rainbows,
                group.cells.len()
            );
            for &at in &group.cells {
                blocks[at] = EMPTY;
            }
            *groups = 0;
            *score += points;
        }
        &Event::Fell { from, to } => {
            assert!(blocks[from] > BLACK && blocks[to] == EMPTY);
            assert!(from.col == to.col && from.row < to.row);
            blocks.swap(from, to);
        }
        Event::Turned => blocks.turn(Turn::ThreeQuarters),
    }
}

gridkit::events_account_for_each_change!(crate::Solver, Board, account, apply);
