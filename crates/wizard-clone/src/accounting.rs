//! The test that the events, and so the sentences, say just what each phase does.

use gridkit::{Grid, Pos};

use crate::rules::{Counts, Event, SMELL_ROUNDS, Sea, by_direction};

#[derive(Debug, PartialEq)]
struct Board {
    fish: Counts,
    copies: Counts,
    shark: Pos,
    smells: Grid<u32>,
}

fn board(sea: &Sea) -> Board {
    Board {
        fish: by_direction(&sea.fish),
        copies: by_direction(&sea.copies),
        shark: sea.shark,
        smells: sea.smells.clone(),
    }
}

fn total(counts: &Counts) -> u128 {
    counts.cells().as_flattened().iter().sum()
}

fn apply(board: &mut Board, event: &Event) {
    let Board {
        fish,
        copies,
        shark,
        smells,
    } = board;
    match *event {
        Event::Copied { count } => {
            assert_eq!(total(fish), count);
            *copies = fish.clone();
        }
        Event::Swam { school, to, facing } => {
            assert_eq!(school.at.step(facing), Some(to));
            fish[school.at][school.facing as usize] -= school.count;
            fish[to][facing as usize] += school.count;
        }
        Event::Stuck { school } => {
            // Others may already have swum in beside them.
            assert!(fish[school.at][school.facing as usize] >= school.count);
        }
        Event::Walked {
            from, walk, meal, ..
        } => {
            assert_eq!(*shark, from);
            for (step, at) in walk.steps.into_iter().zip(walk.cells) {
                assert_eq!(shark.step(step), Some(at));
                *shark = at;
            }
            let entered = fish.positions().filter(|at| walk.cells.contains(at));
            assert_eq!(entered.flat_map(|at| fish[at]).sum::<u128>(), meal);
        }
        Event::Ate { at, count } => {
            assert_eq!(fish[at].iter().sum::<u128>(), count);
            fish[at] = [0; 8];
            smells[at] = SMELL_ROUNDS;
        }
        Event::Faded { at, rounds_left } => {
            assert_eq!(smells[at], rounds_left + 1);
            smells[at] = rounds_left;
        }
        Event::Appeared { count } => {
            assert_eq!(total(copies), count);
            let counts = fish.cells_mut().as_flattened_mut().iter_mut();
            for (count, copied) in counts.zip(copies.cells().as_flattened()) {
                *count += copied;
            }
        }
    }
}

gridkit::events_account_for_each_change!(crate::Solver, Sea, board, apply);
