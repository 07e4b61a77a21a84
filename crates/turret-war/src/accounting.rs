//! The test that the events, and so the sentences, say just what each phase does.

use gridkit::{Compass, Grid, Pos};

use crate::rules::{Event, War};

#[derive(Debug, PartialEq)]
struct Board {
    /// `None` for a broken turret.
    power: Grid<Option<i32>>,
    attacker: Pos,
    target: Pos,
}

fn board(war: &War) -> Board {
    let power = |at| war.is_standing[at].then_some(war.power[at]);
    Board {
        power: Grid::from_fn(war.power.height(), war.power.width(), power),
        attacker: war.attacker,
        target: war.target,
    }
}

fn apply(board: &mut Board, event: &Event) {
    match *event {
        Event::Chose { attacker, target } => {
            let mut standing = board.power.cells().iter().filter(|power| power.is_some());
            let (least, most) = (board.power[attacker], board.power[target]);
            assert!(attacker != target && standing.all(|power| (least..=most).contains(power)));
            (board.attacker, board.target) = (attacker, target);
        }
        Event::Boosted { at, gain } => {
            assert_eq!(at, board.attacker);
            add(board, at, gain);
        }
        Event::Lasered { ref route } => {
            let mut at = board.attacker;
            for step in route {
                assert_eq!(
                    (step.from, step.to),
                    (at, board.power.wrapped(at, step.dir, 1))
                );
                assert!(board.power[step.to].is_some());
                at = step.to;
            }
            assert_eq!(at, board.target);
        }
        Event::Shelled { blast } => {
            assert_eq!(
                blast,
                Compass::ALL.map(|dir| board.power.wrapped(board.target, dir, 1))
            );
        }
        Event::Hit { at, loss } => {
            let share = if at == board.target { 1 } else { 2 };
            assert_eq!(
                Some(loss),
                board.power[board.attacker].map(|power| power / share)
            );
            add(board, at, -loss);
        }
        Event::Broke { at, power } => {
            assert!(power <= 0);
            assert_eq!(board.power[at].take(), Some(power));
        }
        Event::Repaired { at } => add(board, at, 1),
    }
}

fn add(board: &mut Board, at: Pos, amount: i32) {
    *board.power[at].as_mut().expect("a standing turret") += amount;
}

gridkit::events_account_for_each_change!(crate::Solver, War, board, apply);
