//! The rules as they read: what the shark can choose, and the two phases that follow each choice.

use gridkit::rules::{Choices, Goal, Log, Phase, Shown};
use gridkit::{Compass, Grid, Pos, phases};

use crate::input::{Fish, Input, SIDE};

#[derive(Clone)]
pub(crate) struct Sea {
    pub(crate) fish: Grid<Option<Fish>>,
    pub(crate) shark: Pos,
    /// The shark faces the way that the last of them did.
    pub(crate) meals: Vec<Meal>,
}

#[derive(Clone, Copy)]
pub(crate) struct Meal {
    pub(crate) fish: Fish,
    pub(crate) at: Pos,
}

pub(crate) enum Event {
    Ate(Meal),
    Swam {
        fish: Fish,
        faced: Compass,
        from: Pos,
        to: Pos,
        swapped_with: Option<Fish>,
    },
}

/// What the search finds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The highest total: the answer.
    pub best: u32,
    /// The total of every game, with nearer prey tried first.
    pub(crate) totals: Vec<u32>,
}

impl Choices for Sea {
    type Input = Input;
    type Choice = Pos;
    type Event = Event;
    type Score = u32;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![eat, swim];
    const SHOWN: Shown = Shown::EveryBoard;
    const GOAL: Option<Goal> = Some(Goal::Most);

    fn start(input: &Input) -> Self {
        let fish = input.fish().map(Some).collect();
        Self {
            fish: Grid::from_vec(SIDE, SIDE, fish).expect("16 fish"),
            shark: Pos::new(0, 0),
            meals: Vec::new(),
        }
    }

    /// The shark begins with the top left fish. After that it may go to any fish in the line that it
    /// faces, across empty cells too.
    fn choices(&self) -> Vec<Pos> {
        let Some(last_meal) = self.meals.last() else {
            return vec![self.shark];
        };
        let line = self.fish.ray(self.shark, last_meal.fish.facing);
        line.filter(|&at| self.fish[at].is_some()).collect()
    }

    fn choose(&mut self, prey: Pos) {
        self.shark = prey;
    }

    /// The sum of the numbers of the fish that were eaten.
    fn score(&self) -> u32 {
        self.meals
            .iter()
            .map(|meal| u32::from(meal.fish.number))
            .sum()
    }

    fn outcome(totals: Vec<u32>) -> Outcome {
        Outcome {
            best: totals.iter().copied().max().unwrap_or(0),
            totals,
        }
    }
}

/// The shark eats the fish on its cell, and takes its direction.
pub(crate) fn eat(sea: &mut Sea, log: &mut Log<Event>) {
    if let Some(fish) = sea.fish[sea.shark].take() {
        let meal = Meal {
            fish,
            at: sea.shark,
        };
        log.push(Event::Ate(meal));
        sea.meals.push(meal);
    }
}

/// In order of number, each fish turns anticlockwise until neither the edge nor the shark is ahead.
/// Then it swims one cell, and changes places with any fish that is there.
pub(crate) fn swim(sea: &mut Sea, log: &mut Log<Event>) {
    for number in 1..=16 {
        let Some((from, mut fish)) = find(sea, number) else {
            continue;
        };
        let faced = fish.facing;
        let to = loop {
            match sea.fish.step(from, fish.facing) {
                Some(to) if to != sea.shark => break to,
                _ => fish.facing = fish.facing.turned(-1),
            }
        };
        let swapped_with = sea.fish[to];
        log.push(Event::Swam {
            fish,
            faced,
            from,
            to,
            swapped_with,
        });
        sea.fish[from] = Some(fish);
        sea.fish.swap(from, to);
    }
}

/// The fish with this number and its cell, unless it has been eaten.
pub(crate) fn find(sea: &Sea, number: u8) -> Option<(Pos, Fish)> {
    let at = sea
        .fish
        .find(|cell| cell.is_some_and(|fish| fish.number == number))?;
    Some((at, sea.fish[at]?))
}
