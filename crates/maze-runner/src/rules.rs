//! The rules as they read, with one function for each phase of a round.

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Dir, Grid, Pos, Rect, phases};

use crate::input::Input;

#[derive(Clone)]
pub(crate) struct Maze {
    /// The strength of each wall, and 0 for an empty cell.
    pub(crate) walls: Grid<u8>,
    /// Those who are still in the maze.
    pub(crate) runners: Vec<Runner>,
    pub(crate) exit: Pos,
    /// The square that was chosen last.
    pub(crate) square: Option<Rect>,
    /// Of all runners together.
    pub(crate) steps: usize,
    pub(crate) rounds_left: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Runner {
    /// From 1, in the order of the input.
    pub(crate) number: usize,
    pub(crate) at: Pos,
}

/// A `runner` is given as the event found it.
pub(crate) enum Event {
    Stepped {
        runner: Runner,
        dir: Dir,
        to: Pos,
    },
    Stayed {
        runner: Runner,
    },
    Escaped {
        runner: Runner,
    },
    /// The `rivals` are just as small, and come in the order of the tie-breaks.
    Chose {
        square: Rect,
        rivals: Vec<Rect>,
    },
    WallsTurned {
        square: Rect,
    },
    ExitCarried {
        from: Pos,
        to: Pos,
    },
    RunnerCarried {
        runner: Runner,
        to: Pos,
    },
    Wore {
        at: Pos,
        strength_left: u8,
    },
}

/// What is there when the game ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Of all runners together: the answer's first line.
    pub steps: usize,
    /// Its row and column, from 1: the answer's second line.
    pub exit: [usize; 2],
    /// How many of the K rounds were not played, since all had escaped.
    pub rounds_left: usize,
    pub(crate) walls: Grid<u8>,
    pub(crate) runners: Vec<Pos>,
}

impl Rules for Maze {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] =
        phases![step, escape, if has_runners { choose, turn, wear }];

    fn start(input: &Input) -> Self {
        let numbered = (1..).zip(&input.runners);
        Self {
            walls: input.walls.clone(),
            runners: numbered
                .map(|(number, &at)| Runner { number, at })
                .collect(),
            exit: input.exit,
            square: None,
            steps: 0,
            rounds_left: input.rounds,
        }
    }

    fn is_over(&self) -> bool {
        self.rounds_left == 0 || !has_runners(self)
    }

    fn score(&self) -> Outcome {
        Outcome {
            steps: self.steps,
            exit: self.exit.one_based(),
            rounds_left: self.rounds_left,
            walls: self.walls.clone(),
            runners: self.runners.iter().map(|runner| runner.at).collect(),
        }
    }
}

fn has_runners(maze: &Maze) -> bool {
    !maze.runners.is_empty()
}

/// Each runner takes the first of its ways closer that is no wall, or else stays.
pub(crate) fn step(maze: &mut Maze, log: &mut Log<Event>) {
    maze.rounds_left -= 1;
    for runner in &mut maze.runners {
        match ways_closer(runner.at, maze.exit).find(|&(_, to)| maze.walls[to] == 0) {
            Some((dir, to)) => {
                log.push(Event::Stepped {
                    runner: *runner,
                    dir,
                    to,
                });
                runner.at = to;
                maze.steps += 1;
            }
            None => log.push(Event::Stayed { runner: *runner }),
        }
    }
}

/// The neighbours of a cell that are closer to the exit, walls or not. Up and down come first.
pub(crate) fn ways_closer(from: Pos, exit: Pos) -> impl Iterator<Item = (Dir, Pos)> {
    [Dir::Up, Dir::Down, Dir::Left, Dir::Right]
        .into_iter()
        .filter_map(move |dir| Some((dir, from.step(dir)?)))
        .filter(move |(_, to)| to.manhattan(exit) < from.manhattan(exit))
}

/// The runners on the exit leave the maze.
pub(crate) fn escape(maze: &mut Maze, log: &mut Log<Event>) {
    for runner in maze.runners.extract_if(.., |runner| runner.at == maze.exit) {
        log.push(Event::Escaped { runner });
    }
}

/// Of the squares that hold the exit and a runner, the smallest is chosen, then the highest, then the
/// one furthest left.
pub(crate) fn choose(maze: &mut Maze, log: &mut Log<Event>) {
    for side in 2..=maze.walls.height() {
        if let [square, ref rivals @ ..] = squares_with_exit_and_runner(maze, side)[..] {
            log.push(Event::Chose {
                square,
                rivals: rivals.to_vec(),
            });
            maze.square = Some(square);
            return;
        }
    }
}

/// Those of one side, from the top down, and in each row from the left.
pub(crate) fn squares_with_exit_and_runner(maze: &Maze, side: usize) -> Vec<Rect> {
    let last = maze.walls.height() - side;
    let mut squares = Vec::new();
    for top in 0..=last {
        for left in 0..=last {
            let square = Rect {
                top_left: Pos::new(top, left),
                height: side,
                width: side,
            };
            if square.contains(maze.exit)
                && maze.runners.iter().any(|runner| square.contains(runner.at))
            {
                squares.push(square);
            }
        }
    }
    squares
}

/// The square turns a quarter turn clockwise, with its walls, the exit and all its runners.
pub(crate) fn turn(maze: &mut Maze, log: &mut Log<Event>) {
    let Some(square) = maze.square else { return };
    let walls_before = maze.walls.clone();
    for at in square.positions() {
        maze.walls[turned(at, square)] = walls_before[at];
    }
    log.push(Event::WallsTurned { square });

    let to = turned(maze.exit, square);
    log.push(Event::ExitCarried {
        from: maze.exit,
        to,
    });
    maze.exit = to;

    for runner in &mut maze.runners {
        if square.contains(runner.at) {
            let to = turned(runner.at, square);
            log.push(Event::RunnerCarried {
                runner: *runner,
                to,
            });
            runner.at = to;
        }
    }
}

/// Where the turn takes a cell of the square: counted within that, (i, j) goes to (j, side − 1 − i).
pub(crate) fn turned(at: Pos, square: Rect) -> Pos {
    let Pos {
        row: top,
        col: left,
    } = square.top_left;
    let (i, j) = (at.row - top, at.col - left);
    Pos::new(top + j, left + square.width - 1 - i)
}

/// Each wall in the square loses 1 strength.
pub(crate) fn wear(maze: &mut Maze, log: &mut Log<Event>) {
    let Some(square) = maze.square else { return };
    for at in square.positions() {
        if maze.walls[at] > 0 {
            maze.walls[at] -= 1;
            log.push(Event::Wore {
                at,
                strength_left: maze.walls[at],
            });
        }
    }
}
