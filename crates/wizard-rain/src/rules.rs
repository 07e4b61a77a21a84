//! The rules as they read, with one function for each phase of an order.

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Compass, Grid, Pos, phases};
use itertools::iproduct;

use crate::input::{Input, Order};

#[derive(Clone)]
pub(crate) struct Sky {
    pub(crate) water: Grid<u16>,
    pub(crate) clouds: Vec<Pos>,
    /// The cells on which it has rained in this order.
    pub(crate) is_rained_on: Grid<bool>,
    pub(crate) orders: Vec<Order>,
    pub(crate) orders_done: usize,
}

pub(crate) enum Event {
    Ordered { order: Order, clouds: usize },
    Drifted { from: Pos, to: Pos },
    Rained { at: Pos, water_before: u16 },
    Copied { at: Pos, wet_diagonals: u16 },
    Formed { at: Pos },
}

/// What is there after the last order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Of all water: the answer.
    pub total: u64,
    pub(crate) water: Grid<u16>,
    pub(crate) clouds: Vec<Pos>,
}

impl Rules for Sky {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![drift, rain, copy_water, form_clouds];

    /// Four clouds stand in the bottom left corner.
    fn start(input: &Input) -> Self {
        let side = input.water.height();
        let corner = iproduct!(side - 2..side, 0..2);
        Self {
            water: input.water.clone(),
            clouds: corner.map(|(row, col)| Pos::new(row, col)).collect(),
            is_rained_on: Grid::new(side, side, false),
            orders: input.orders().collect(),
            orders_done: 0,
        }
    }

    fn is_over(&self) -> bool {
        self.orders_done == self.orders.len()
    }

    fn score(&self) -> Outcome {
        Outcome {
            total: self.water.cells().iter().copied().map(u64::from).sum(),
            water: self.water.clone(),
            clouds: self.clouds.clone(),
        }
    }
}

/// Each cloud moves as the next order says. Past one edge lies the opposite one.
pub(crate) fn drift(sky: &mut Sky, log: &mut Log<Event>) {
    let order = sky.orders[sky.orders_done];
    sky.orders_done += 1;
    log.push(Event::Ordered {
        order,
        clouds: sky.clouds.len(),
    });
    for cloud in &mut sky.clouds {
        let to = sky.water.wrapped(*cloud, order.dir, order.steps);
        log.push(Event::Drifted { from: *cloud, to });
        *cloud = to;
    }
}

/// Each cloud adds 1 to its cell.
pub(crate) fn rain(sky: &mut Sky, log: &mut Log<Event>) {
    for &at in &sky.clouds {
        log.push(Event::Rained {
            at,
            water_before: sky.water[at],
        });
        sky.water[at] += 1;
        sky.is_rained_on[at] = true;
    }
}

/// Each of those cells gains 1 for every diagonal neighbour that has water. Here the edges are not
/// joined. Then the clouds are gone.
pub(crate) fn copy_water(sky: &mut Sky, log: &mut Log<Event>) {
    for &at in &sky.clouds {
        let mut wet_diagonals = 0;
        for dir in Compass::DIAGONALS {
            if sky
                .water
                .step(at, dir)
                .is_some_and(|next| sky.water[next] > 0)
            {
                wet_diagonals += 1;
            }
        }
        log.push(Event::Copied { at, wet_diagonals });
        sky.water[at] += wet_diagonals;
    }
    sky.clouds.clear();
}

/// Each of the other cells that has 2 or more loses 2, and gets a new cloud.
pub(crate) fn form_clouds(sky: &mut Sky, log: &mut Log<Event>) {
    for at in sky.water.positions() {
        if sky.water[at] >= 2 && !sky.is_rained_on[at] {
            log.push(Event::Formed { at });
            sky.water[at] -= 2;
            sky.clouds.push(at);
        }
        sky.is_rained_on[at] = false;
    }
}
