//! The rules as they read, with one function for each phase of a cast.

use gridkit::rules::{Log, Phase, Rules};
use gridkit::{Grid, Pos, phases};

use crate::input::Input;

#[derive(Clone)]
pub(crate) struct Glacier {
    pub(crate) ice: Grid<i16>,
    pub(crate) levels: Vec<u8>,
    pub(crate) casts_done: usize,
    /// Its cells. They are found after the last cast.
    pub(crate) largest_lump: Vec<Pos>,
}

pub(crate) enum Event {
    Cast { level: u8 },
    Moved { from: Pos, to: Pos, amount: i16 },
    Melted { at: Pos, icy_neighbours: usize },
    LumpFound { cells: Vec<Pos> },
}

/// What is left after the last cast.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Of all ice: the first line of the answer.
    pub total: i64,
    /// In cells: the second line.
    pub largest_lump: usize,
    pub(crate) ice: Grid<i16>,
}

impl Rules for Glacier {
    type Input = Input;
    type Event = Event;
    type Outcome = Outcome;

    const PHASES: &[Phase<Self, Event>] = phases![
        turn,
        melt,
        if was_last_cast {
            find_lumps
        }
    ];

    fn start(input: &Input) -> Self {
        Self {
            ice: input.ice.map(|&amount| amount.into()),
            levels: input.levels.clone(),
            casts_done: 0,
            largest_lump: Vec::new(),
        }
    }

    fn is_over(&self) -> bool {
        was_last_cast(self)
    }

    fn score(&self) -> Outcome {
        Outcome {
            total: self.ice.cells().iter().copied().map(i64::from).sum(),
            largest_lump: self.largest_lump.len(),
            ice: self.ice.clone(),
        }
    }
}

fn was_last_cast(glacier: &Glacier) -> bool {
    glacier.casts_done == glacier.levels.len()
}

/// A cast of level L cuts the grid into blocks with a side of 2^L. Each turns a quarter clockwise.
pub(crate) fn turn(glacier: &mut Glacier, log: &mut Log<Event>) {
    let level = glacier.levels[glacier.casts_done];
    glacier.casts_done += 1;
    log.push(Event::Cast { level });
    let side = 2_usize.pow(level.into());
    let before = glacier.ice.clone();
    for from in before.positions() {
        let (row_in_block, col_in_block) = (from.row % side, from.col % side);
        let (top, left) = (from.row - row_in_block, from.col - col_in_block);
        let to = Pos::new(top + col_in_block, left + side - 1 - row_in_block);
        let amount = before[from];
        log.push(Event::Moved { from, to, amount });
        glacier.ice[to] = amount;
    }
}

/// All at once, each cell with ice loses 1 if fewer than three of its neighbours have ice.
pub(crate) fn melt(glacier: &mut Glacier, log: &mut Log<Event>) {
    let before = glacier.ice.clone();
    for at in before.positions() {
        let icy_neighbours = count_icy_neighbours(&before, at);
        if before[at] > 0 && icy_neighbours < 3 {
            log.push(Event::Melted { at, icy_neighbours });
            glacier.ice[at] -= 1;
        }
    }
}

/// Up, down, left and right. There is no ice off the grid.
pub(crate) fn count_icy_neighbours(ice: &Grid<i16>, at: Pos) -> usize {
    ice.neighbours(at).filter(|&next| ice[next] > 0).count()
}

/// Cells with ice that are joined by their edges are a lump. The largest has the most cells.
pub(crate) fn find_lumps(glacier: &mut Glacier, log: &mut Log<Event>) {
    let mut is_unseen_ice = glacier.ice.map(|&amount| amount > 0);
    for first in glacier.ice.positions() {
        if !is_unseen_ice[first] {
            continue;
        }
        is_unseen_ice[first] = false;
        let mut cells = Vec::new();
        let mut waiting = vec![first];
        while let Some(at) = waiting.pop() {
            cells.push(at);
            for next in glacier.ice.neighbours(at) {
                if is_unseen_ice[next] {
                    is_unseen_ice[next] = false;
                    waiting.push(next);
                }
            }
        }
        if cells.len() > glacier.largest_lump.len() {
            glacier.largest_lump = cells.clone();
        }
        log.push(Event::LumpFound { cells });
    }
}
