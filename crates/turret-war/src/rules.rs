//! The rules as they read, with one function for each phase of a round.

use std::cmp::Reverse;
use std::collections::VecDeque;

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Compass, Dir, Grid, Pos, phases};

use crate::input::Input;

/// Of equally short routes, the laser takes the one whose step comes first here.
pub(crate) const PREFERRED: [Dir; 4] = [Dir::Right, Dir::Down, Dir::Left, Dir::Up];

#[derive(Clone)]
pub(crate) struct War {
    pub(crate) power: Grid<i32>,
    pub(crate) is_standing: Grid<bool>,
    /// The round in which each turret last fired, or 0.
    pub(crate) last_fired: Grid<u32>,
    /// The turrets that have lost power in this round.
    pub(crate) is_hurt: Grid<bool>,
    /// Of this round. Before the first, it and the target mean nothing.
    pub(crate) attacker: Pos,
    pub(crate) target: Pos,
    /// From 1, and 0 at the start.
    pub(crate) round: u32,
    pub(crate) last_round: u32,
}

/// The less, the weaker. Each line counts only if those above it are equal, and `Reverse` means that
/// the larger number is the weaker.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Strength {
    pub(crate) power: i32,
    pub(crate) last_fired: Reverse<u32>,
    pub(crate) row_plus_col: Reverse<usize>,
    pub(crate) col: Reverse<usize>,
}

/// One step of a laser.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub(crate) from: Pos,
    pub(crate) dir: Dir,
    pub(crate) to: Pos,
    /// The next direction in which the route would have been as short.
    pub(crate) passed_over: Option<Dir>,
}

pub(crate) enum Event {
    Chose { attacker: Pos, target: Pos },
    Boosted { at: Pos, gain: i32 },
    Lasered { route: Vec<Step> },
    Shelled { blast: [Pos; 8] },
    Hit { at: Pos, loss: i32 },
    Broke { at: Pos, power: i32 },
    Repaired { at: Pos },
}

/// What is there after the last round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Of a standing turret: the answer.
    pub greatest_power: i32,
    /// 0 for a broken turret.
    pub(crate) power: Grid<i32>,
    pub(crate) rounds_played: u32,
}

impl Rules for War {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![choose, boost, fire, break_down, repair];

    fn start(input: &Input) -> Self {
        Self {
            power: input.power.clone(),
            is_standing: input.power.map(|&power| power > 0),
            last_fired: input.power.map(|_| 0),
            is_hurt: input.power.map(|_| false),
            attacker: Pos::default(),
            target: Pos::default(),
            round: 0,
            last_round: input.rounds,
        }
    }

    fn is_over(&self) -> bool {
        self.round == self.last_round || self.standing().count() <= 1
    }

    fn score(&self) -> Outcome {
        Outcome {
            greatest_power: self.standing().map(|at| self.power[at]).max().unwrap_or(0),
            power: self.power.clone(),
            rounds_played: self.round,
        }
    }
}

impl War {
    pub(crate) fn standing(&self) -> impl Iterator<Item = Pos> {
        self.is_standing.find_all(|&stands| stands)
    }

    pub(crate) fn strength(&self, at: Pos) -> Strength {
        Strength {
            power: self.power[at],
            last_fired: Reverse(self.last_fired[at]),
            row_plus_col: Reverse(at.row + at.col),
            col: Reverse(at.col),
        }
    }

    /// N + M.
    pub(crate) fn boost_amount(&self) -> i32 {
        (self.power.height() + self.power.width()) as i32
    }

    /// The next cell towards `dir`. Past one edge lies the opposite one.
    pub(crate) fn next_to(&self, at: Pos, dir: impl Into<Compass>) -> Pos {
        self.power.wrapped(at, dir, 1)
    }
}

/// The weakest turret is the attacker, and the strongest is the target.
pub(crate) fn choose(war: &mut War, log: &mut Log<Event>) {
    war.round += 1;
    war.is_hurt.cells_mut().fill(false);
    let weakest = war.standing().min_by_key(|&at| war.strength(at));
    let strongest = war.standing().max_by_key(|&at| war.strength(at));
    let (attacker, target) = weakest.zip(strongest).expect("two turrets stand");
    log.push(Event::Chose { attacker, target });
    war.attacker = attacker;
    war.target = target;
}

/// The attacker gains N + M, and remembers this round.
pub(crate) fn boost(war: &mut War, log: &mut Log<Event>) {
    let (at, gain) = (war.attacker, war.boost_amount());
    log.push(Event::Boosted { at, gain });
    war.power[at] += gain;
    war.last_fired[at] = war.round;
}

/// The target loses the attacker's power. Half of that is lost by each turret on the laser's route or,
/// if there is no route, in the shell's blast. The attacker is never hurt.
pub(crate) fn fire(war: &mut War, log: &mut Log<Event>) {
    let (attacker, target) = (war.attacker, war.target);
    let reached: Vec<Pos> = if let Some(route) = laser_route(war) {
        let cells = route.iter().map(|step| step.to).collect();
        log.push(Event::Lasered { route });
        cells
    } else {
        let blast = Compass::ALL.map(|dir| war.next_to(target, dir));
        log.push(Event::Shelled { blast });
        blast.to_vec()
    };
    let power = war.power[attacker];
    hit(war, target, power, log);
    for at in reached {
        if war.is_standing[at] && at != attacker && at != target {
            hit(war, at, power / 2, log);
        }
    }
}

fn hit(war: &mut War, at: Pos, loss: i32, log: &mut Log<Event>) {
    log.push(Event::Hit { at, loss });
    war.power[at] -= loss;
    war.is_hurt[at] = true;
}

/// From the attacker, each step goes in the first preferred direction that leads nearer to the target.
fn laser_route(war: &War) -> Option<Vec<Step>> {
    let steps_left = steps_to_target(war);
    let mut route = Vec::new();
    let mut from = war.attacker;
    for left in (0..steps_left[from]?).rev() {
        let leads_nearer = |&dir: &Dir| steps_left[war.next_to(from, dir)] == Some(left);
        let mut dirs = PREFERRED.into_iter().filter(leads_nearer);
        let dir = dirs.next().expect("a neighbour that is nearer");
        let to = war.next_to(from, dir);
        route.push(Step {
            from,
            dir,
            to,
            passed_over: dirs.next(),
        });
        from = to;
    }
    Some(route)
}

/// For each cell, the fewest steps to the target over standing turrets, if there is a way.
fn steps_to_target(war: &War) -> Grid<Option<u32>> {
    let mut steps_left = war.power.map(|_| None);
    steps_left[war.target] = Some(0);
    let mut queue = VecDeque::from([(war.target, 0)]);
    while let Some((at, steps)) = queue.pop_front() {
        for dir in Dir::ALL {
            let next = war.next_to(at, dir);
            if war.is_standing[next] && steps_left[next].is_none() {
                steps_left[next] = Some(steps + 1);
                queue.push_back((next, steps + 1));
            }
        }
    }
    steps_left
}

/// Each turret that is now at 0 or less is broken for good.
pub(crate) fn break_down(war: &mut War, log: &mut Log<Event>) {
    for at in war.power.positions() {
        let power = war.power[at];
        if war.is_standing[at] && power <= 0 {
            log.push(Event::Broke { at, power });
            war.is_standing[at] = false;
            war.power[at] = 0;
        }
    }
}

/// Each standing turret gains 1, except the attacker and those that were hurt in this round.
pub(crate) fn repair(war: &mut War, log: &mut Log<Event>) {
    for at in war.power.positions() {
        if war.is_standing[at] && at != war.attacker && !war.is_hurt[at] {
            log.push(Event::Repaired { at });
            war.power[at] += 1;
        }
    }
}
