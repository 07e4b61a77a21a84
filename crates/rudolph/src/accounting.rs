//! The test that the events, and so the sentences, say just what each phase does.

use gridkit::{Compass, Pos};

use crate::rules::{Event, Flight, Game, Mover, Santa, distance};

#[derive(Debug, PartialEq)]
struct Board {
    side: usize,
    forces: [usize; 2],
    round: usize,
    rudolph: Pos,
    santas: Vec<Santa>,
}

fn board(game: &Game) -> Board {
    Board {
        side: game.board.height(),
        forces: [game.rudolph_force, game.santa_force],
        round: game.round,
        rudolph: game.rudolph,
        santas: game.santas.clone(),
    }
}

fn apply(board: &mut Board, event: &Event) {
    match *event {
        Event::Picked { santa, at, equals } => {
            board.round += 1;
            assert_eq!(board.santas[santa - 1].at, Some(at));
            let cells = board.santas.iter().filter_map(|santa| santa.at);
            let as_near =
                cells.filter(|&cell| distance(cell, board.rudolph) <= distance(at, board.rudolph));
            assert_eq!(as_near.count(), equals);
        }
        Event::Charged { from, dir, to } => {
            assert_eq!((board.rudolph, from.step(dir)), (from, Some(to)));
            board.rudolph = to;
        }
        Event::SatOut {
            santa,
            at,
            wakes_in,
        } => {
            let santa = board.santas[santa - 1];
            assert_eq!((santa.at, santa.wakes_in), (Some(at), wakes_in));
            assert!(board.round < wakes_in);
        }
        Event::Chased {
            santa,
            from,
            ref ways,
            taken,
        } => {
            assert_eq!(board.santas[santa - 1].at, Some(from));
            assert!((1..=2).contains(&ways.len()));
            for way in ways {
                let holder = board.santas.iter().find(|other| other.at == Some(way.to));
                assert_eq!(holder.map(|other| other.number), way.blocked_by);
                assert_eq!(from.step(way.dir), Some(way.to));
                assert_eq!(distance(way.to, board.rudolph), way.distance);
            }
            board.santas[santa - 1].at = Some(taken.map_or(from, |way| way.to));
        }
        Event::Collided {
            santa,
            mover,
            force,
            points_before,
            was_stunned,
        } => {
            let santa = &mut board.santas[santa - 1];
            assert_eq!(
                (santa.at, santa.points),
                (Some(board.rudolph), points_before)
            );
            assert_eq!(board.forces[usize::from(mover == Mover::Santa)], force);
            assert_eq!(board.round < santa.wakes_in, was_stunned);
            santa.points += force;
            santa.wakes_in = board.round + 2;
        }
        Event::Thrown(flight) => apply_flight(board, flight),
        Event::Shoved { flight, by, .. } => {
            assert_eq!(
                (board.santas[by - 1].at, flight.cells),
                (Some(flight.from), 1)
            );
            apply_flight(board, flight);
        }
        Event::Scored { santa } => board.santas[santa - 1].points += 1,
    }
}

fn apply_flight(
    board: &mut Board,
    Flight {
        santa,
        from,
        dir,
        cells,
        to,
    }: Flight,
) {
    assert_eq!(board.santas[santa - 1].at, Some(from));
    assert_eq!(landing(board.side, from, dir, cells), to);
    board.santas[santa - 1].at = to;
}

fn landing(side: usize, from: Pos, dir: Compass, cells: usize) -> Option<Pos> {
    let (down, right) = dir.offset();
    let moved = |at: usize, by: isize| {
        at.checked_add_signed(by * cells as isize)
            .filter(|&to| to < side)
    };
    Some(Pos::new(moved(from.row, down)?, moved(from.col, right)?))
}

gridkit::events_account_for_each_change!(crate::Solver, Game, board, apply);
