//! The test that the events, and so the sentences, say just what each phase does.

use gridkit::{Grid, Pos, Rect, Turn};

use crate::rules::{Event, Maze, Runner};

#[derive(Debug, PartialEq)]
struct Board {
    walls: Grid<u8>,
    runners: Vec<Runner>,
    exit: Pos,
    square: Option<Rect>,
    steps: usize,
}

fn board(maze: &Maze) -> Board {
    let Maze {
        walls,
        runners,
        exit,
        square,
        steps,
        ..
    } = maze.clone();
    Board {
        walls,
        runners,
        exit,
        square,
        steps,
    }
}

fn apply(board: &mut Board, event: &Event) {
    let index_of = |runner| {
        board
            .runners
            .iter()
            .position(|&it| it == runner)
            .expect("that runner, on that cell")
    };
    match *event {
        Event::Stepped { runner, dir, to } => {
            assert_eq!((runner.at.step(dir), board.walls[to]), (Some(to), 0));
            let index = index_of(runner);
            board.runners[index].at = to;
            board.steps += 1;
        }
        Event::Stayed { runner } => assert!(board.runners.contains(&runner)),
        Event::Escaped { runner } => {
            assert_eq!(runner.at, board.exit);
            board.runners.remove(index_of(runner));
        }
        Event::Chose { square, ref rivals } => {
            for rival in rivals {
                assert!(rival.height == square.height && rival.top_left > square.top_left);
            }
            board.square = Some(square);
        }
        Event::WallsTurned { square } => {
            assert_eq!(board.square, Some(square));
            board
                .walls
                .turn_square(square.top_left, square.height, Turn::Quarter);
        }
        Event::ExitCarried { from, to } => {
            assert_eq!(board.exit, from);
            board.exit = to;
        }
        Event::RunnerCarried { runner, to } => {
            let index = index_of(runner);
            board.runners[index].at = to;
        }
        Event::Wore { at, strength_left } => {
            assert_eq!(board.walls[at], strength_left + 1);
            board.walls[at] = strength_left;
        }
    }
}

gridkit::events_account_for_each_change!(crate::Solver, Maze, board, apply);
