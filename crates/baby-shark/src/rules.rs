//! The rules as they read, with one function for each phase of a meal.

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Grid, Pos, phases};
use itertools::Itertools;

use crate::input::Input;

pub(crate) const WATER: u32 = 0;

#[derive(Clone)]
pub(crate) struct Sea {
    /// The size of the fish in each cell, or [`WATER`].
    pub(crate) fish: Grid<u32>,
    pub(crate) shark: Pos,
    pub(crate) size: u32,
    /// How many fish the shark has eaten since it last grew.
    pub(crate) eaten: u32,
    pub(crate) seconds: u32,
    /// The prey that it has chosen and not yet eaten.
    pub(crate) target: Option<Prey>,
    /// Where it has eaten so far.
    pub(crate) meals: Vec<Pos>,
}

/// A smaller fish, and the fewest steps from the shark to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Prey {
    pub(crate) at: Pos,
    pub(crate) steps: u32,
}

pub(crate) enum Event {
    Chose { prey: Prey, equally_near: Vec<Pos> },
    Swam { from: Pos, to: Pos, steps: u32 },
    Ate { at: Pos, fish: u32 },
    Grew { size: u32 },
}

/// What the shark eats, and when.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The second of the last meal: the answer.
    pub seconds: u32,
    pub(crate) meals: Vec<Pos>,
    pub(crate) size: u32,
}

impl Rules for Sea {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![
        choose_prey,
        is_over?,
        swim_and_eat,
        if has_eaten_enough {
            grow
        }
    ];

    /// The shark has size 2, and its cell is water.
    fn start(input: &Input) -> Self {
        let mut fish = input.sea.clone();
        fish[input.start] = WATER;
        Self {
            fish,
            shark: input.start,
            size: 2,
            eaten: 0,
            seconds: 0,
            target: None,
            meals: Vec::new(),
        }
    }

    /// The shark stops when it can reach no prey, even if some is left behind larger fish.
    fn is_over(&self) -> bool {
        self.target.is_none()
    }

    fn score(&self) -> Outcome {
        Outcome {
            seconds: self.seconds,
            meals: self.meals.clone(),
            size: self.size,
        }
    }
}

impl Sea {
    /// Only a larger fish blocks the way.
    pub(crate) fn can_pass(&self, fish: u32) -> bool {
        fish <= self.size
    }

    /// Only a smaller fish is prey.
    pub(crate) fn can_eat(&self, fish: u32) -> bool {
        fish != WATER && fish < self.size
    }

    /// The fewest steps to each cell that the shark can reach.
    pub(crate) fn steps_from_shark(&self) -> Grid<Option<u32>> {
        self.fish
            .distances([self.shark], |&fish| self.can_pass(fish))
    }
}

/// The shark picks the prey that is the fewest steps away. A tie goes to the top row, and then to
/// the left column.
pub(crate) fn choose_prey(sea: &mut Sea, log: &mut Log<Event>) {
    let steps_to = sea.steps_from_shark();
    let mut within_reach = Vec::new();
    for at in sea.fish.find_all(|&fish| sea.can_eat(fish)) {
        if let Some(steps) = steps_to[at] {
            within_reach.push(Prey { at, steps });
        }
    }
    let nearest = within_reach.into_iter().min_set_by_key(|prey| prey.steps);
    sea.target = nearest
        .iter()
        .copied()
        .min_by_key(|prey| (prey.at.row, prey.at.col));

    if let Some(prey) = sea.target {
        let others = nearest.iter().filter(|other| other.at != prey.at);
        let equally_near = others.map(|other| other.at).collect();
        log.push(Event::Chose { prey, equally_near });
    }
}

/// It swims there, a step a second. Eating takes no time, and leaves water.
pub(crate) fn swim_and_eat(sea: &mut Sea, log: &mut Log<Event>) {
    if let Some(Prey { at, steps }) = sea.target.take() {
        log.push(Event::Swam {
            from: sea.shark,
            to: at,
            steps,
        });
        sea.shark = at;
        sea.seconds += steps;

        log.push(Event::Ate {
            at,
            fish: sea.fish[at],
        });
        sea.fish[at] = WATER;
        sea.eaten += 1;
        sea.meals.push(at);
    }
}

/// It takes as many fish as the shark's size. Their own sizes do not matter.
fn has_eaten_enough(sea: &Sea) -> bool {
    sea.eaten >= sea.size
}

/// The shark grows by 1, and the count starts again.
pub(crate) fn grow(sea: &mut Sea, log: &mut Log<Event>) {
    sea.size += 1;
    sea.eaten = 0;
    log.push(Event::Grew { size: sea.size });
}
