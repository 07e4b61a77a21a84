//! The test that the events, and so the sentences, say just what each phase does.

use crate::input::Input;
use crate::rules::{Colour, Event, Game, Stop, Verdict};

fn board(game: &Game) -> (Input, Verdict) {
    let mut board = Input::clone(&game.board);
    board.marbles = game.marbles;
    (board, game.verdict)
}

fn apply((board, verdict): &mut (Input, Verdict), event: &Event) {
    match *event {
        Event::Rolled {
            colour,
            from,
            to,
            stop,
        } => {
            let (own, other) = match colour {
                Colour::Red => (&mut board.marbles.red, board.marbles.blue),
                Colour::Blue => (&mut board.marbles.blue, board.marbles.red),
            };
            assert_eq!(std::mem::replace(own, to), from);
            assert_eq!(stop == Stop::Hole, to == board.hole);
            match stop {
                Stop::Wall => assert!(board.walls.neighbours(to).any(|at| board.walls[at])),
                Stop::OtherMarble => assert_eq!(to.manhattan(other), 1),
                Stop::Hole => {}
            }
        }
        Event::Looked(seen) => assert_eq!(std::mem::replace(verdict, seen), Verdict::Playing),
    }
}

gridkit::events_account_for_each_change!(crate::Solver, Game, board, apply);
