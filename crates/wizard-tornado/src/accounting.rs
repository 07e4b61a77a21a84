//! The test that the events, and so the sentences, say just what each phase does.

use gridkit::{Dir, Grid, Pos};

use crate::rules::{Desert, Event, Part, Throw};

#[derive(Debug, PartialEq)]
struct Board {
    sand: Grid<u64>,
    lost: u64,
    tornado: Pos,
    facing: Dir,
    /// What has been lifted, until its rest is thrown.
    lifted: u64,
    in_the_air: u64,
}

fn board(desert: &Desert) -> Board {
    Board {
        sand: desert.sand.clone(),
        lost: desert.lost,
        tornado: desert.tornado,
        facing: desert.facing,
        lifted: 0,
        in_the_air: 0,
    }
}

fn apply(board: &mut Board, event: &Event) {
    match *event {
        Event::Turned { facing } => board.facing = facing,
        Event::Moved { from, to } => {
            assert_eq!(from, board.tornado);
            assert_eq!(Some(to), board.sand.step(from, board.facing));
            board.tornado = to;
        }
        Event::Lifted { at, amount } => {
            assert_eq!((at, amount), (board.tornado, board.sand[at]));
            board.sand[at] = 0;
            board.lifted = amount;
            board.in_the_air = amount;
        }
        Event::Thrown(throw) => land(board, throw),
    }
}

fn land(board: &mut Board, throw: Throw) {
    assert_eq!(throw.to, board.sand.shifted(board.tornado, throw.offset));
    match throw.part {
        Part::Share { percent } => assert_eq!(throw.amount, board.lifted * percent / 100),
        Part::Rest => board.lifted = 0,
    }
    board.in_the_air -= throw.amount;
    match throw.to {
        Some(cell) => board.sand[cell] += throw.amount,
        None => board.lost += throw.amount,
    }
}

gridkit::events_account_for_each_change!(crate::Solver, Desert, board, apply);
