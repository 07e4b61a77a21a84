//! The test that the events, and so the sentences, say just what each phase does.

use std::collections::BTreeSet;

use gridkit::Grid;

use crate::rules::{Border, Event, Union, World};

#[derive(Debug, PartialEq)]
struct Board {
    populations: Grid<u32>,
    open_borders: BTreeSet<Border>,
    unions: Vec<Union>,
}

fn board(world: &World) -> Board {
    let mut open_borders = BTreeSet::new();
    world.for_each_border(|border| {
        if !world.unions.is_empty() && world.opens(border) {
            open_borders.insert(border);
        }
    });
    Board {
        populations: world.populations.clone(),
        open_borders,
        unions: world.unions.clone(),
    }
}

fn apply(board: &mut Board, event: &Event) {
    match event {
        &Event::Opened { border, difference } => {
            let [one, other] = border.map(|at| board.populations[at]);
            assert_eq!(one.abs_diff(other), difference);
            assert!(board.open_borders.insert(border));
        }
        Event::Joined { number, members } => {
            for [one, other] in &board.open_borders {
                assert_eq!(members.contains(one), members.contains(other));
            }
            board.unions.push(members.clone());
            assert_eq!(board.unions.len(), *number);
        }
        Event::Shared {
            members,
            total,
            each,
            ..
        } => {
            assert_eq!(&board.unions.remove(0), members);
            let sum: u32 = members.iter().map(|&at| board.populations[at]).sum();
            assert_eq!((sum.into(), sum / members.len() as u32), (*total, *each));
            members.iter().for_each(|&at| board.populations[at] = *each);
            board.open_borders.retain(|[one, _]| !members.contains(one));
        }
    }
}

gridkit::events_account_for_each_change!(crate::Solver, World, board, apply);
