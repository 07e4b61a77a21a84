//! The test that the events, and so the sentences, say just what each phase does.

use gridkit::Grid;

use crate::rules::{Event, Farm};

#[derive(Debug, PartialEq)]
struct Board {
    trees: Grid<Vec<u32>>,
    dead: Grid<Vec<u32>>,
    food: Grid<u32>,
    supply: Grid<u32>,
}

fn board(farm: &Farm) -> Board {
    Board {
        trees: farm.trees.clone(),
        dead: farm.dead.clone(),
        food: farm.food.clone(),
        supply: farm.supply.clone(),
    }
}

fn apply(board: &mut Board, event: &Event) {
    match *event {
        Event::Fed { at, trees, eaten } => {
            assert!(board.trees[at].is_sorted());
            let fed = &mut board.trees[at][..trees];
            assert_eq!(fed.iter().sum::<u32>(), eaten);
            fed.iter_mut().for_each(|age| *age += 1);
            board.food[at] -= eaten;
        }
        Event::Starved { at, trees } => {
            let survivors = board.trees[at].len() - trees;
            board.dead[at] = board.trees[at].split_off(survivors);
            assert!(board.dead[at].iter().all(|&age| age > board.food[at]));
        }
        Event::Rotted { at, food } => {
            let halves = board.dead[at].drain(..).map(|age| age / 2);
            assert_eq!(halves.sum::<u32>(), food);
            board.food[at] += food;
        }
        Event::Bred { at, parents } => {
            let of_age = board.trees[at].iter().filter(|&age| age % 5 == 0);
            assert_eq!(of_age.count(), parents);
            for to in board.trees.positions() {
                if to.row.abs_diff(at.row).max(to.col.abs_diff(at.col)) == 1 {
                    board.trees[to].splice(0..0, vec![1; parents]);
                }
            }
        }
        Event::Supplied => {
            for (at, supply) in board.supply.iter() {
                board.food[at] += supply;
            }
        }
    }
}

gridkit::events_account_for_each_change!(crate::Solver, Farm, board, apply);
