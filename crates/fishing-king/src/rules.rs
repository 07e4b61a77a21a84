//! The rules as they read, with one function for each phase of a second.

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Dir, Grid, Pos, phases};

use crate::input::{Input, Shark};

#[derive(Clone)]
pub(crate) struct Sea {
    pub(crate) walls: Walls,
    pub(crate) sharks: Vec<Shark>,
    /// The angler stands over the last of these.
    pub(crate) columns_visited: usize,
    /// The sum of the sizes that are caught.
    pub(crate) caught: u64,
}

/// The four sides of the grid.
#[derive(Clone, Copy)]
pub(crate) struct Walls {
    pub(crate) height: usize,
    pub(crate) width: usize,
}

pub(crate) enum Event {
    Caught { shark: Shark },
    CaughtNothing { col: usize },
    Swam(Swim),
    Eaten { shark: Shark, by_size: u32 },
}

/// One shark's second.
#[derive(Clone, Copy)]
pub(crate) struct Swim {
    pub(crate) before: Shark,
    pub(crate) after: Shark,
    pub(crate) turns: usize,
}

/// How the fishing went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The sum of the sizes that are caught: the answer.
    pub caught: u64,
    /// On each cell in the end, or 0.
    pub(crate) sizes: Grid<u32>,
}

impl Rules for Sea {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![catch, swim, eat];

    /// The angler stands left of the first column.
    fn start(input: &Input) -> Self {
        Self {
            walls: Walls {
                height: input.height,
                width: input.width,
            },
            sharks: input.sharks().collect(),
            columns_visited: 0,
            caught: 0,
        }
    }

    fn is_over(&self) -> bool {
        self.columns_visited == self.walls.width
    }

    fn score(&self) -> Outcome {
        Outcome {
            caught: self.caught,
            sizes: largest_sizes(self),
        }
    }
}

/// The angler walks to the next column, and catches its top shark, if it has any.
pub(crate) fn catch(sea: &mut Sea, log: &mut Log<Event>) {
    let col = sea.columns_visited;
    sea.columns_visited += 1;
    let in_column = sea.sharks.iter().filter(|shark| shark.at.col == col);
    match in_column.min_by_key(|shark| shark.at.row) {
        Some(&top) => {
            log.push(Event::Caught { shark: top });
            sea.caught += u64::from(top.size);
            sea.sharks.retain(|shark| shark.size != top.size);
        }
        None => log.push(Event::CaughtNothing { col }),
    }
}

/// Each shark swims as many steps as its speed. If it is at a wall with steps left, it turns round, at
/// no cost. Sharks pass through each other.
pub(crate) fn swim(sea: &mut Sea, log: &mut Log<Event>) {
    for shark in &mut sea.sharks {
        let before = *shark;
        let wall_to_wall = sea.walls.steps_across(shark.facing);
        let mut to_the_wall = sea.walls.steps_ahead(shark.at, shark.facing);
        let mut steps_left = shark.speed as usize;
        let mut turns = 0;
        while steps_left > to_the_wall {
            shark.at = sea.walls.last_cell(shark.at, shark.facing);
            steps_left -= to_the_wall;
            shark.facing = shark.facing.opposite();
            turns += 1;
            to_the_wall = wall_to_wall;
        }
        shark.at = moved(shark.at, shark.facing, steps_left);
        log.push(Event::Swam(Swim {
            before,
            after: *shark,
            turns,
        }));
    }
}

/// On each cell, the largest shark eats all the others. It does not grow.
pub(crate) fn eat(sea: &mut Sea, log: &mut Log<Event>) {
    let largest = largest_sizes(sea);
    sea.sharks.retain(|&shark| {
        let by_size = largest[shark.at];
        let is_eaten = shark.size < by_size;
        if is_eaten {
            log.push(Event::Eaten { shark, by_size });
        }
        !is_eaten
    });
}

/// The size of the largest shark on each cell, or 0.
fn largest_sizes(sea: &Sea) -> Grid<u32> {
    let mut sizes = Grid::new(sea.walls.height, sea.walls.width, 0);
    for shark in &sea.sharks {
        let largest = &mut sizes[shark.at];
        *largest = shark.size.max(*largest);
    }
    sizes
}

/// Where so many `steps` in a straight line end.
pub(crate) fn moved(Pos { row, col }: Pos, dir: Dir, steps: usize) -> Pos {
    match dir {
        Dir::Up => Pos::new(row - steps, col),
        Dir::Down => Pos::new(row + steps, col),
        Dir::Left => Pos::new(row, col - steps),
        Dir::Right => Pos::new(row, col + steps),
    }
}

impl Walls {
    /// The last cell before the wall, going this way.
    pub(crate) fn last_cell(self, Pos { row, col }: Pos, dir: Dir) -> Pos {
        match dir {
            Dir::Up => Pos::new(0, col),
            Dir::Down => Pos::new(self.height - 1, col),
            Dir::Left => Pos::new(row, 0),
            Dir::Right => Pos::new(row, self.width - 1),
        }
    }

    /// The steps to that cell.
    pub(crate) fn steps_ahead(self, from: Pos, dir: Dir) -> usize {
        from.manhattan(self.last_cell(from, dir))
    }

    /// The steps from one wall to the opposite one.
    pub(crate) fn steps_across(self, dir: Dir) -> usize {
        match dir {
            Dir::Up | Dir::Down => self.height - 1,
            Dir::Left | Dir::Right => self.width - 1,
        }
    }
}
