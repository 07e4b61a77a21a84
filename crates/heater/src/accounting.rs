//! The test that the events, and so the sentences, say just what each phase does.

use gridkit::{Dir, Grid, Pos};
use itertools::Itertools;

use crate::rules::{Event, House};

#[derive(Debug, PartialEq)]
struct Board {
    temperatures: Grid<i32>,
    walls: Grid<[bool; 4]>,
    watched: Vec<Pos>,
    target: i32,
    chocolates: usize,
    is_warm_enough: bool,
}

impl Board {
    /// Panics unless the two are neighbours.
    fn has_wall(&self, from: Pos, to: Pos) -> bool {
        let dir = Dir::ALL.into_iter().find(|&dir| from.step(dir) == Some(to));
        self.walls[from][dir.expect("neighbours") as usize]
    }

    fn is_outer(&self, at: Pos) -> bool {
        self.walls.neighbours(at).count() < 4
    }
}

fn board(house: &House) -> Board {
    Board {
        temperatures: house.temperatures.clone(),
        walls: house.walls.clone(),
        watched: house.watched.clone(),
        target: house.target,
        chocolates: house.chocolates,
        is_warm_enough: house.is_warm_enough,
    }
}

fn apply(board: &mut Board, event: &Event) {
    match *event {
        Event::Blew { heater, ref air } => {
            assert_eq!(heater.at.step(heater.facing), Some(air[0].at));
            assert!(air.iter().map(|reached| reached.at).all_unique());
            for reached in air {
                board.temperatures[reached.at] += reached.strength;
            }
        }
        Event::Passed { from, to, amount } => {
            assert!(amount > 0 && !board.has_wall(from, to));
            board.temperatures[from] -= amount;
            board.temperatures[to] += amount;
        }
        Event::HeldByWall { from, to } => assert!(board.has_wall(from, to)),
        Event::Cooled { at } => {
            assert!(board.is_outer(at) && board.temperatures[at] > 0);
            board.temperatures[at] -= 1;
        }
        Event::StayedAtZero { at } => assert!(board.is_outer(at) && board.temperatures[at] == 0),
        Event::Ate => board.chocolates += 1,
        Event::Checked { ref too_cold } => {
            let is_cold = |&&at: &&Pos| board.temperatures[at] < board.target;
            itertools::assert_equal(board.watched.iter().filter(is_cold), too_cold);
            board.is_warm_enough = too_cold.is_empty();
        }
    }
}

gridkit::events_account_for_each_change!(crate::Solver, House, board, apply);
