//! The test that the events, and so the sentences, say just what each phase does.

use gridkit::{Dir, Grid, Pos};

use crate::input::{EAST, NORTH, SOUTH, WEST};
use crate::rules::{Die, Event, Game};

#[derive(Debug, PartialEq)]
struct Board {
    map: Grid<u8>,
    die: Die,
    at: Pos,
    printed: Vec<u8>,
}

fn board(game: &Game) -> Board {
    Board {
        map: game.map.clone(),
        die: game.die,
        at: game.at,
        printed: game.printed.clone(),
    }
}

fn apply(board: &mut Board, event: &Event) {
    match *event {
        Event::Skipped { at, order } => {
            assert_eq!((board.at, board.map.step(at, order)), (at, None));
        }
        Event::Rolled { from, to, order } => {
            assert_eq!((board.at, from.step(order)), (from, Some(to)));
            board.at = to;
            tip(&mut board.die, order);
        }
        Event::CopiedToCell { at, number } => {
            assert_eq!((board.at, board.map[at], board.die.bottom), (at, 0, number));
            board.map[at] = number;
        }
        Event::MovedToDie {
            at,
            number,
            replaced,
        } => {
            assert_ne!(number, 0);
            assert_eq!(
                (board.at, board.map[at], board.die.bottom),
                (at, number, replaced)
            );
            board.die.bottom = number;
            board.map[at] = 0;
        }
        Event::Printed { line, number } => {
            assert_eq!((board.printed.len() + 1, board.die.top), (line, number));
            board.printed.push(number);
        }
    }
}

/// As the story tells it: the face in front goes to the bottom, and the one behind comes to the top.
fn tip(die: &mut Die, order: Dir) {
    let (front, behind) = match order {
        EAST => (&mut die.east, &mut die.west),
        WEST => (&mut die.west, &mut die.east),
        NORTH => (&mut die.north, &mut die.south),
        SOUTH => (&mut die.south, &mut die.north),
    };
    (*front, die.bottom, *behind, die.top) = (die.top, *front, die.bottom, *behind);
}

gridkit::events_account_for_each_change!(crate::Solver, Game, board, apply);
