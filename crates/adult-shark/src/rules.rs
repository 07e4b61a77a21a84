//! The rules as they read, with one function for each phase of a second.

use std::rc::Rc;

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Dir, Pos, phases};
use serde::Serialize;

use crate::block_grid::BlockGrid;
use crate::input::{DEADLINE, Input};
use crate::scent::Scent;

#[derive(Clone)]
pub(crate) struct Sea {
    /// Those that are still in the game, in order of number.
    pub(crate) sharks: Vec<Survivor>,
    /// A clean cell has `None`.
    pub(crate) scents: BlockGrid<Option<Scent>>,
    /// k.
    pub(crate) scent_life: u32,
    /// For each shark and each way that it may face, the four directions, best first.
    pub(crate) priorities: Rc<[[[Dir; 4]; 4]]>,
    pub(crate) seconds_passed: u32,
    pub(crate) evictions: Vec<Eviction>,
}

pub(crate) enum Event {
    Swam(Move),
    DrivenOut(Eviction),
    Faded { at: Pos, owner: u32 },
    LeftScents { count_until: u32 },
}

#[derive(Clone, Copy, Serialize)]
pub(crate) struct Move {
    pub(crate) shark: u32,
    pub(crate) from: Pos,
    pub(crate) faced: Dir,
    pub(crate) priorities: [Dir; 4],
    pub(crate) went: Dir,
    pub(crate) to: Pos,
    pub(crate) onto: Onto,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Onto {
    Clean,
    OwnScent,
}

/// How a game went.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The second at which only shark 1 was left, unless others outlasted second 1000.
    pub ended_at: Option<u32>,
    /// Who left, by second and then by number.
    pub evictions: Vec<Eviction>,
    /// Who was there at the end, by number.
    pub survivors: Vec<Survivor>,
}

/// A shark's leaving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Eviction {
    /// When.
    pub second: u32,
    /// The number of the shark that left.
    pub shark: u32,
    /// The number of the shark that stayed.
    pub by: u32,
    /// Where they met.
    pub at: Pos,
}

/// A shark that is on the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Survivor {
    /// Its number.
    pub shark: u32,
    /// Its cell.
    pub at: Pos,
    /// The way that it moved last.
    pub facing: Dir,
}

impl Rules for Sea {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![swim, drive_out, fade, leave_scents];

    /// Each shark leaves its scent on its starting cell.
    fn start(input: &Input) -> Self {
        let sharks = (1..).zip(&input.sharks).map(|(number, shark)| Survivor {
            shark: number,
            at: shark.pos,
            facing: shark.facing,
        });
        let mut sea = Self {
            sharks: sharks.collect(),
            scents: BlockGrid::new(input.side, None),
            scent_life: input.scent_life,
            priorities: input.sharks.iter().map(|shark| shark.priorities).collect(),
            seconds_passed: 0,
            evictions: Vec::new(),
        };
        leave_scents(&mut sea, &mut Log::unread());
        sea
    }

    fn is_over(&self) -> bool {
        self.sharks.len() == 1 || self.seconds_passed == DEADLINE
    }

    fn score(&self) -> Outcome {
        Outcome {
            ended_at: (self.sharks.len() == 1).then_some(self.seconds_passed),
            evictions: self.evictions.clone(),
            survivors: self.sharks.clone(),
        }
    }
}

/// Each shark moves to the first clean neighbour in its priorities or, if there is none, to the first
/// with its own scent. It then faces the way that it went. No scent changes meanwhile.
pub(crate) fn swim(sea: &mut Sea, log: &mut Log<Event>) {
    for shark in &mut sea.sharks {
        let priorities = sea.priorities[shark.shark as usize - 1][shark.facing as usize];
        let first_way_onto = |onto: Onto| {
            for dir in priorities {
                let Some(next) = sea.scents.step(shark.at, dir) else {
                    continue;
                };
                let fits = match sea.scents[next] {
                    None => onto == Onto::Clean,
                    Some(scent) => onto == Onto::OwnScent && scent.owner() == shark.shark,
                };
                if fits {
                    return Some((dir, next, onto));
                }
            }
            None
        };
        let way = first_way_onto(Onto::Clean).or_else(|| first_way_onto(Onto::OwnScent));
        if let Some((went, to, onto)) = way {
            log.push(Event::Swam(Move {
                shark: shark.shark,
                from: shark.at,
                faced: shark.facing,
                priorities,
                went,
                to,
                onto,
            }));
            shark.at = to;
            shark.facing = went;
        }
    }
}

/// Of the sharks on one cell, the lowest number stays, and the others are out of the game.
pub(crate) fn drive_out(sea: &mut Sea, log: &mut Log<Event>) {
    const NOBODY: u32 = 0;
    // The sharks come in order of number, so the first on a cell is the lowest.
    let mut first_on = BlockGrid::new(sea.scents.side(), NOBODY);
    let mut staying = Vec::with_capacity(sea.sharks.len());
    for &shark in &sea.sharks {
        if first_on[shark.at] == NOBODY {
            first_on[shark.at] = shark.shark;
            staying.push(shark);
        } else {
            let eviction = Eviction {
                second: sea.seconds_passed + 1,
                shark: shark.shark,
                by: first_on[shark.at],
                at: shark.at,
            };
            log.push(Event::DrivenOut(eviction));
            sea.evictions.push(eviction);
        }
    }
    sea.sharks = staying;
}

/// A second has passed. Each scent that is now k seconds old is gone.
pub(crate) fn fade(sea: &mut Sea, log: &mut Log<Event>) {
    sea.seconds_passed += 1;
    let is_too_old = |scent: Scent| sea.seconds_passed - scent.left_at() >= sea.scent_life;
    for (at, scent) in sea.scents.remove_where(is_too_old) {
        let owner = scent.owner();
        log.push(Event::Faded { at, owner });
    }
}

/// Each shark leaves a new scent on its cell. With k = 0, that is gone at once.
pub(crate) fn leave_scents(sea: &mut Sea, log: &mut Log<Event>) {
    if sea.scent_life == 0 {
        return;
    }
    for shark in &sea.sharks {
        sea.scents[shark.at] = Some(Scent::new(shark.shark, sea.seconds_passed));
    }
    let count_until = sea.seconds_passed + sea.scent_life;
    log.push(Event::LeftScents { count_until });
}
