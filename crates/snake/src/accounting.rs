//! The test that the events, and so the sentences, say just what each phase does.

use std::collections::VecDeque;

use gridkit::{Dir, Grid, Pos};

use crate::input::Turn;
use crate::rules::{Event, Game, Obstacle};

#[derive(Debug, PartialEq)]
struct Board {
    has_apple: Grid<bool>,
    body: VecDeque<Pos>,
    facing: Dir,
    is_off_board: bool,
    has_crashed: bool,
    second: usize,
}

fn board(game: &Game) -> Board {
    Board {
        has_apple: game.has_apple.clone(),
        body: game.body.clone(),
        facing: game.facing,
        is_off_board: game.is_off_board,
        has_crashed: game.has_crashed,
        second: game.second,
    }
}

fn apply(board: &mut Board, event: &Event) {
    let head = board.body[0];
    match *event {
        Event::Advanced { from, to } => {
            assert_eq!((from, to), (head, board.has_apple.step(head, board.facing)));
            board.second += 1;
            board.is_off_board = to.is_none();
            if let Some(to) = to {
                board.body.push_front(to);
            }
        }
        Event::Crashed(obstacle) => {
            let hit = board.body.iter().rposition(|&part| part == head);
            let found = match hit {
                None | Some(0) => board.is_off_board.then_some(Obstacle::Wall),
                Some(part) if part + 1 == board.body.len() => Some(Obstacle::Tail),
                Some(_) => Some(Obstacle::Body),
            };
            assert_eq!(found, Some(obstacle));
            board.has_crashed = true;
        }
        Event::Ate { at } => {
            assert_eq!((at, board.has_apple[at]), (head, true));
            board.has_apple[at] = false;
        }
        Event::TailLeft { at } => {
            assert!(!board.has_apple[head]);
            assert_eq!(board.body.pop_back(), Some(at));
        }
        Event::Turned { order, from, to } => {
            assert_eq!((order.second, from), (board.second, board.facing));
            let quarters = if order.turn == Turn::Right { 1 } else { 3 };
            assert_eq!(to, from.turned(quarters));
            board.facing = to;
        }
    }
}

gridkit::events_account_for_each_change!(crate::Solver, Game, board, apply);
