//! The test that the events, and so the sentences, say just what each phase does.

use gridkit::Pos;
use itertools::Itertools;

use crate::input::{SOUTH, WEST};
use crate::rules::{EMPTY, Event, Forest, Golem};

/// A forest that can be compared.
struct Board(Forest);

impl Board {
    fn facts(&self) -> impl PartialEq + std::fmt::Debug {
        let Forest {
            owners,
            is_exit,
            golem,
            scores,
            ..
        } = &self.0;
        (owners, is_exit, golem, scores)
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.facts() == other.facts()
    }
}

impl std::fmt::Debug for Board {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.facts().fmt(f)
    }
}

fn board(forest: &Forest) -> Board {
    Board(forest.clone())
}

fn apply(Board(forest): &mut Board, event: &Event) {
    match *event {
        Event::Entered { golem } => {
            assert_eq!(
                (golem.number, golem.centre.row),
                (forest.scores.len() + 1, -1)
            );
            forest.golem = Some(golem);
        }
        Event::Dropped { from, to } => {
            assert_eq!((to.centre, to.exit), (from.centre.step(SOUTH), from.exit));
            move_golem(forest, from, to);
        }
        Event::Rolled { from, to, side } => {
            assert!(!forest.fits(from.centre.step(SOUTH)));
            assert_eq!(forest.can_roll(from, WEST), side == WEST);
            assert_eq!(to.centre, from.centre.step(side).step(SOUTH));
            assert_eq!(to.exit, from.exit.turned(to.centre.col - from.centre.col));
            move_golem(forest, from, to);
        }
        Event::Stopped { golem } => assert_eq!(forest.golem, Some(golem)),
        Event::Overflowed { golem } => {
            assert_eq!(forest.golem.take(), Some(golem));
            assert!(golem.centre.row <= 1);
            forest.owners = forest.owners.map(|_| EMPTY);
            forest.is_exit = forest.is_exit.map(|_| false);
            forest.scores.push(0);
        }
        Event::Stayed { golem } => {
            assert_eq!(forest.golem, Some(golem));
            assert!(golem.centre.row > 1 && forest.fits(golem.centre));
            forest.put(golem);
        }
        Event::Walked { ref way, row } => {
            assert_is_a_way(forest, way, row);
            forest.scores.push(row);
        }
    }
}

fn move_golem(forest: &mut Forest, from: Golem, to: Golem) {
    assert!(forest.fits(to.centre));
    assert_eq!(forest.golem.replace(to), Some(from));
}

fn assert_is_a_way(forest: &Forest, way: &[Pos], row: usize) {
    assert_eq!(
        (way[0], way[way.len() - 1].row + 1),
        (forest.spirit_start(), row)
    );
    for (&from, &to) in way.iter().tuple_windows() {
        assert!(from.manhattan(to) == 1 && forest.can_step(from, to));
    }
}

gridkit::events_account_for_each_change!(crate::Solver, Forest, board, apply);
