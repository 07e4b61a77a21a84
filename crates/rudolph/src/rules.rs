//! The rules as they read, with one function for each phase of a round.

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Compass, Dir, Grid, Pos, phases};
use itertools::Itertools;
use smallvec::SmallVec;

use crate::input::{Input, Listed};

#[derive(Clone)]
pub(crate) struct Game {
    pub(crate) board: Grid<()>,
    pub(crate) rudolph: Pos,
    /// In the order in which they act.
    pub(crate) santas: Vec<Santa>,
    pub(crate) rudolph_force: usize,
    pub(crate) santa_force: usize,
    /// From 1, and 0 before the first.
    pub(crate) round: usize,
    pub(crate) last_round: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Santa {
    pub(crate) number: usize,
    /// `None` once he is out.
    pub(crate) at: Option<Pos>,
    pub(crate) points: usize,
    /// He is stunned in the rounds before this one.
    pub(crate) wakes_in: usize,
}

/// Who runs into the other, which decides the force of a collision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mover {
    Rudolph,
    Santa,
}

/// A step that would bring a Santa nearer to Rudolph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Way {
    pub(crate) dir: Dir,
    pub(crate) to: Pos,
    pub(crate) distance: usize,
    /// The number of the Santa who stands there.
    pub(crate) blocked_by: Option<usize>,
}

/// A Santa is thrown or shoved.
#[derive(Clone, Copy)]
pub(crate) struct Flight {
    pub(crate) santa: usize,
    pub(crate) from: Pos,
    pub(crate) dir: Compass,
    pub(crate) cells: usize,
    /// `None` is off the board.
    pub(crate) to: Option<Pos>,
}

/// Santas go by their numbers here.
pub(crate) enum Event {
    /// `equals` Santas are that near, he among them.
    Picked {
        santa: usize,
        at: Pos,
        equals: usize,
    },
    Charged {
        from: Pos,
        dir: Compass,
        to: Pos,
    },
    SatOut {
        santa: usize,
        at: Pos,
        wakes_in: usize,
    },
    Chased {
        santa: usize,
        from: Pos,
        ways: SmallVec<[Way; 2]>,
        taken: Option<Way>,
    },
    Collided {
        santa: usize,
        mover: Mover,
        force: usize,
        points_before: usize,
        was_stunned: bool,
    },
    Thrown(Flight),
    /// His `place` in the chain of shoves counts from 1.
    Shoved {
        flight: Flight,
        by: usize,
        place: usize,
    },
    Scored {
        santa: usize,
    },
}

/// What is there when the game ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Of Santas 1 to P: the answer.
    pub points: Vec<usize>,
    pub(crate) cells: Vec<Option<Pos>>,
    pub(crate) rudolph: Pos,
    pub(crate) rounds_played: usize,
}

impl Rules for Game {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![charge, chase, score];

    /// The Santas act by rising number, whatever the order of their lines.
    fn start(input: &Input) -> Self {
        let by_number = input.santas.iter().sorted_by_key(|listed| listed.number);
        let santas = by_number.map(|&Listed { number, at }| Santa {
            number,
            at: Some(at),
            points: 0,
            wakes_in: 0,
        });
        Self {
            board: Grid::new(input.side, input.side, ()),
            rudolph: input.rudolph,
            santas: santas.collect(),
            rudolph_force: input.rudolph_force,
            santa_force: input.santa_force,
            round: 0,
            last_round: input.rounds,
        }
    }

    fn is_over(&self) -> bool {
        self.round == self.last_round || self.on_board().next().is_none()
    }

    fn score(&self) -> Outcome {
        let by_number = self.santas.iter().sorted_by_key(|santa| santa.number);
        let (points, cells) = by_number.map(|santa| (santa.points, santa.at)).unzip();
        Outcome {
            points,
            cells,
            rudolph: self.rudolph,
            rounds_played: self.round,
        }
    }
}

/// Rudolph picks the nearest Santa, stunned or not; among equals, the one with the larger row, then
/// the larger column. Of his eight steps, he takes the one that ends nearest to that Santa.
pub(crate) fn charge(game: &mut Game, log: &mut Log<Event>) {
    game.round += 1;
    let from = game.rudolph;
    let nearest = game
        .on_board()
        .min_set_by_key(|&(_, at)| distance(from, at));
    let &(index, target) = nearest
        .iter()
        .max_by_key(|(_, at)| (at.row, at.col))
        .expect("a Santa, or the game would be over");
    log.push(Event::Picked {
        santa: game.santas[index].number,
        at: target,
        equals: nearest.len(),
    });

    let (dir, to) = step_towards(game, target);
    log.push(Event::Charged { from, dir, to });
    game.rudolph = to;
    if to == target {
        collide(game, Mover::Rudolph, index, dir, log);
    }
}

/// One at a time, each Santa who is on the board and awake steps to the free neighbour that is
/// nearest to Rudolph, if that is nearer than his own cell. Among equals, the first way wins.
pub(crate) fn chase(game: &mut Game, log: &mut Log<Event>) {
    for index in 0..game.santas.len() {
        let Santa {
            number: santa,
            at,
            wakes_in,
            ..
        } = game.santas[index];
        let Some(from) = at else { continue };
        if game.is_stunned(index) {
            log.push(Event::SatOut {
                santa,
                at: from,
                wakes_in,
            });
            continue;
        }
        let ways = nearer_ways(game, from);
        let free_ways = ways.iter().copied().filter(|way| way.blocked_by.is_none());
        let taken = free_ways.min_by_key(|way| way.distance);
        log.push(Event::Chased {
            santa,
            from,
            ways,
            taken,
        });
        if let Some(way) = taken {
            game.santas[index].at = Some(way.to);
            if way.to == game.rudolph {
                collide(game, Mover::Santa, index, way.dir.opposite().into(), log);
            }
        }
    }
}

/// Each Santa who is still on the board, stunned or not, gains 1 point.
pub(crate) fn score(game: &mut Game, log: &mut Log<Event>) {
    for santa in &mut game.santas {
        if santa.at.is_some() {
            santa.points += 1;
            log.push(Event::Scored {
                santa: santa.number,
            });
        }
    }
}

/// The Santa on Rudolph's cell gains as many points as the force, is stunned for this round and the
/// next, and is thrown as many cells. Whoever stands there is shoved one cell on, and so on.
fn collide(game: &mut Game, mover: Mover, index: usize, dir: Compass, log: &mut Log<Event>) {
    let force = game.force(mover);
    log.push(Event::Collided {
        santa: game.santas[index].number,
        mover,
        force,
        points_before: game.santas[index].points,
        was_stunned: game.is_stunned(index),
    });
    game.santas[index].points += force;
    game.santas[index].wakes_in = game.round + 2;
    log.push(Event::Thrown(fly(game, index, dir, force)));

    let (mut landed, mut place) = (index, 1);
    while let Some(shoved) = game.sharing_a_cell_with(landed) {
        let flight = fly(game, shoved, dir, 1);
        log.push(Event::Shoved {
            flight,
            by: game.santas[landed].number,
            place,
        });
        (landed, place) = (shoved, place + 1);
    }
}

/// A Santa goes so many `cells`, over everybody in between. Off the board, he is out.
pub(crate) fn fly(game: &mut Game, index: usize, dir: Compass, cells: usize) -> Flight {
    let santa = &mut game.santas[index];
    let from = santa.at.expect("a Santa on the board");
    santa.at = (0..cells).try_fold(from, |at, _| game.board.step(at, dir));
    Flight {
        santa: santa.number,
        from,
        dir,
        cells,
        to: santa.at,
    }
}

/// The one of Rudolph's eight steps that ends nearest to `target`. There is never a tie.
pub(crate) fn step_towards(game: &Game, target: Pos) -> (Compass, Pos) {
    Compass::ALL
        .into_iter()
        .filter_map(|dir| Some((dir, game.board.step(game.rudolph, dir)?)))
        .min_by_key(|&(_, to)| distance(to, target))
        .expect("a board of several cells")
}

/// The steps that end strictly nearer to Rudolph, in the order up, right, down, left.
fn nearer_ways(game: &Game, from: Pos) -> SmallVec<[Way; 2]> {
    let mut ways = SmallVec::new();
    for dir in [Dir::Up, Dir::Right, Dir::Down, Dir::Left] {
        if let Some(to) = game.board.step(from, dir)
            && distance(to, game.rudolph) < distance(from, game.rudolph)
        {
            ways.push(Way {
                dir,
                to,
                distance: distance(to, game.rudolph),
                blocked_by: game.santa_at(to).map(|index| game.santas[index].number),
            });
        }
    }
    ways
}

pub(crate) fn distance(one: Pos, other: Pos) -> usize {
    one.row.abs_diff(other.row).pow(2) + one.col.abs_diff(other.col).pow(2)
}

/// Here a Santa goes by his index in `santas`.
impl Game {
    /// Each Santa who is not out, with his cell.
    pub(crate) fn on_board(&self) -> impl Iterator<Item = (usize, Pos)> {
        let santas = self.santas.iter().enumerate();
        santas.filter_map(|(index, santa)| Some((index, santa.at?)))
    }

    pub(crate) fn santa_at(&self, at: Pos) -> Option<usize> {
        self.santas.iter().position(|santa| santa.at == Some(at))
    }

    pub(crate) fn sharing_a_cell_with(&self, index: usize) -> Option<usize> {
        let cell = self.santas[index].at?;
        self.on_board()
            .find_map(|(other, at)| (other != index && at == cell).then_some(other))
    }

    pub(crate) fn is_stunned(&self, index: usize) -> bool {
        self.round < self.santas[index].wakes_in
    }

    pub(crate) fn force(&self, mover: Mover) -> usize {
        match mover {
            Mover::Rudolph => self.rudolph_force,
            Mover::Santa => self.santa_force,
        }
    }
}
