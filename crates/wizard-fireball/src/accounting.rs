//! The test that the events, and so the sentences, say just what each phase does.

use std::mem::take;

use gridkit::Grid;
use itertools::Itertools;

use crate::input::Fireball;
use crate::rules::{Event, Parity, Sky};

/// The fireballs on each cell, in order.
type Board = Grid<Vec<Fireball>>;

fn board(sky: &Sky) -> Board {
    sky.fireballs.map(|balls| sorted(balls))
}

fn sorted(balls: &[Fireball]) -> Vec<Fireball> {
    balls.iter().copied().sorted().collect()
}

fn apply(board: &mut Board, event: &Event) {
    match event {
        &Event::Flew { ball, to } => {
            let side = board.height() as i64;
            let landing = ball
                .unwrapped_landing()
                .map(|far| far.rem_euclid(side) as usize);
            assert_eq!(landing, [to.row, to.col]);
            let index = board[ball.at].binary_search(&ball);
            board[ball.at].remove(index.expect("the fireball that flies"));
            board[to].push(Fireball { at: to, ..ball });
            board[to].sort();
        }
        Event::Split {
            at,
            merged,
            parity,
            pieces,
        } => {
            assert_eq!(take(&mut board[*at]), sorted(merged));
            assert_reasons_hold(merged, *parity, pieces);
            board[*at] = sorted(pieces);
        }
        Event::Vanished { at, merged } => {
            assert_eq!(take(&mut board[*at]), sorted(merged));
            assert!(merged.iter().map(|ball| ball.mass).sum::<u32>() < 5);
        }
    }
}

/// The sentences set what merged beside the pieces, as sums and a reason.
fn assert_reasons_hold(merged: &[Fireball], parity: Parity, pieces: &[Fireball]) {
    let sum = |part: fn(&Fireball) -> u32| merged.iter().map(part).sum::<u32>();
    let (count, odd) = (merged.len() as u32, sum(|ball| ball.facing as u32 % 2));
    let (is_true, first_direction) = match parity {
        Parity::AllEven => (odd == 0, 0),
        Parity::AllOdd => (odd == count, 0),
        Parity::Mixed => (0 < odd && odd < count, 1),
    };
    assert!(is_true, "{odd} of {count} directions are odd");
    for (index, piece) in pieces.iter().enumerate() {
        assert_eq!(piece.mass, sum(|ball| ball.mass) / 5);
        assert_eq!(piece.speed, sum(|ball| ball.speed) / count);
        assert_eq!(piece.direction(), first_direction + 2 * index);
    }
}

gridkit::events_account_for_each_change!(crate::Solver, Sky, board, apply);
