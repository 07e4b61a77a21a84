//! The fast solution, in O(N × M) a round.
//!
//! The strongest turret is last in the very order in which the weakest is first. So one key serves
//! both, and one pass finds the attacker and the target, before the boost can confuse them.
//!
//! Routes need no comparing either. A breadth-first search that tries right, down, left and up meets
//! the cells of each distance in the order of their best routes. So the first way into a cell is its
//! best, and it is enough to keep where that came from:
//!
//! ```text
//! A → 1 → 3       The numbers give the order in which the search meets the cells.
//! ↓   ↓           It meets T from 1, before it could from 2,
//! 2   T           so the laser goes right and then down.
//! ```
//!
//! Cells are numbered in reading order, and their neighbours across the edges are worked out once.

use gridkit::{Compass, Dir, Grid, Pos};

use crate::input::Input;
use crate::rules::Outcome;

/// Plays all rounds.
pub fn solve(input: &Input) -> Outcome {
    let mut game = Game::new(input);
    while game.play_round().is_some() {}
    let (height, width) = (input.power.height(), input.power.width());
    let power = Grid::from_fn(height, width, |at| {
        game.turrets[at.row * width + at.col].power
    });
    Outcome {
        greatest_power: power.cells().iter().copied().fold(0, i32::max),
        power,
        rounds_played: game.round,
    }
}

pub(crate) struct Game {
    turrets: Vec<Turret>,
    laser: Laser,
    blasts: Vec<[usize; 8]>,
    boost: i32,
    round: u32,
    last_round: u32,
}

impl Game {
    pub(crate) fn new(Input { power, rounds }: &Input) -> Self {
        Self {
            turrets: power.iter().map(Turret::new).collect(),
            laser: Laser::new(power),
            blasts: neighbours(power, Compass::ALL),
            boost: (power.height() + power.width()) as i32,
            round: 0,
            last_round: *rounds,
        }
    }

    /// Gives the attacker's power before its boost, or nothing if the game is over.
    pub(crate) fn play_round(&mut self) -> Option<i32> {
        if self.round == self.last_round {
            return None;
        }
        let (attacker, target) = weakest_and_strongest(&self.turrets)?;
        self.round += 1;
        let (turrets, round) = (&mut self.turrets, self.round);

        let power = turrets[attacker].power + self.boost;
        turrets[attacker].power = power;
        turrets[attacker].last_fired = round;
        turrets[attacker].last_involved = round;

        let route = self.laser.cells_between(attacker, target, turrets);
        for &cell in route.unwrap_or(&self.blasts[target]) {
            if cell != attacker {
                turrets[cell].lose(power / 2, round);
            }
        }
        turrets[target].lose(power, round);

        for turret in turrets {
            turret.power += i32::from(turret.stands() && turret.last_involved != round);
        }
        Some(power - self.boost)
    }
}

struct Turret {
    /// 0 once it is broken, and never less.
    power: i32,
    last_fired: u32,
    /// The last round in which it fired or was hit. Unlike a flag, it never has to be cleared.
    last_involved: u32,
    /// Row + column in the upper byte, and the column in the lower.
    place: u16,
}

impl Turret {
    fn new((Pos { row, col }, &power): (Pos, &i32)) -> Self {
        Self {
            power,
            last_fired: 0,
            last_involved: 0,
            place: ((row + col) << 8 | col) as u16,
        }
    }

    fn stands(&self) -> bool {
        self.power > 0
    }

    /// The tuple (power, -last fired, -(row + column), -column) as one number. The less, the weaker.
    fn key(&self) -> i64 {
        (i64::from(self.power) << 32) - (i64::from(self.last_fired) << 16) - i64::from(self.place)
    }

    fn lose(&mut self, loss: i32, round: u32) {
        self.power = (self.power - loss).max(0);
        self.last_involved = round;
    }
}

/// Their cells, unless only one turret stands.
fn weakest_and_strongest(turrets: &[Turret]) -> Option<(usize, usize)> {
    let (mut least, mut weakest) = (i64::MAX, 0);
    let (mut most, mut strongest) = (i64::MIN, 0);
    for (cell, turret) in turrets.iter().enumerate() {
        let key = turret.key();
        if turret.stands() && key < least {
            (least, weakest) = (key, cell);
        }
        if key > most {
            (most, strongest) = (key, cell);
        }
    }
    (weakest != strongest).then_some((weakest, strongest))
}

/// For each cell, the next cells towards `dirs`.
fn neighbours<const N: usize>(grid: &Grid<i32>, dirs: [Compass; N]) -> Vec<[usize; N]> {
    let number = |at: Pos| at.row * grid.width() + at.col;
    let around = |at| dirs.map(|dir| number(grid.wrapped(at, dir, 1)));
    grid.positions().map(around).collect()
}

/// The search for a route. Its memory serves every round.
struct Laser {
    sides: Vec<[usize; 4]>,
    is_open: Vec<bool>,
    came_from: Vec<usize>,
    queue: Vec<usize>,
    route: Vec<usize>,
}

impl Laser {
    fn new(grid: &Grid<i32>) -> Self {
        let dirs = [Dir::Right, Dir::Down, Dir::Left, Dir::Up];
        Self {
            sides: neighbours(grid, dirs.map(Compass::from)),
            is_open: Vec::new(),
            came_from: vec![0; grid.cells().len()],
            queue: Vec::new(),
            route: Vec::new(),
        }
    }

    /// The best route without its two ends, if there is a route.
    fn cells_between(&mut self, start: usize, goal: usize, turrets: &[Turret]) -> Option<&[usize]> {
        self.is_open.clear();
        self.is_open.extend(turrets.iter().map(Turret::stands));
        self.is_open[start] = false;
        self.queue.clear();
        self.queue.push(start);
        let mut done = 0;
        while self.is_open[goal] {
            let cell = *self.queue.get(done)?;
            done += 1;
            for next in self.sides[cell] {
                if self.is_open[next] {
                    self.is_open[next] = false;
                    self.came_from[next] = cell;
                    self.queue.push(next);
                }
            }
        }
        self.route.clear();
        let mut cell = self.came_from[goal];
        while cell != start {
            self.route.push(cell);
            cell = self.came_from[cell];
        }
        Some(&self.route)
    }
}
