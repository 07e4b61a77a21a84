//! The test that the events, and so the sentences, say just what each phase does.

use gridkit::{Grid, Pos};

use crate::rules::{Event, Prey, Sea, WATER};

#[derive(Debug, PartialEq)]
struct Board {
    fish: Grid<u32>,
    shark: Pos,
    size: u32,
    eaten: u32,
    seconds: u32,
    target: Option<Prey>,
}

fn board(sea: &Sea) -> Board {
    Board {
        fish: sea.fish.clone(),
        shark: sea.shark,
        size: sea.size,
        eaten: sea.eaten,
        seconds: sea.seconds,
        target: sea.target,
    }
}

fn apply(board: &mut Board, event: &Event) {
    match *event {
        Event::Chose {
            prey,
            ref equally_near,
        } => {
            let steps_to = board
                .fish
                .distances([board.shark], |&fish| fish <= board.size);
            let as_near = board
                .fish
                .find_all(|fish| (1..board.size).contains(fish))
                .filter(|&at| steps_to[at].is_some_and(|steps| steps <= prey.steps));
            assert_eq!(steps_to[prey.at], Some(prey.steps));
            itertools::assert_equal(as_near, [prey.at].iter().chain(equally_near).copied());
            board.target = Some(prey);
        }
        Event::Swam { from, to, steps } => {
            assert_eq!(board.shark, from);
            assert_eq!(board.target.take(), Some(Prey { at: to, steps }));
            board.shark = to;
            board.seconds += steps;
        }
        Event::Ate { at, fish } => {
            assert_eq!((board.shark, board.fish[at]), (at, fish));
            board.fish[at] = WATER;
            board.eaten += 1;
        }
        Event::Grew { size } => {
            assert_eq!((board.eaten, board.size + 1), (board.size, size));
            board.size = size;
            board.eaten = 0;
        }
    }
}

gridkit::events_account_for_each_change!(crate::Solver, Sea, board, apply);
