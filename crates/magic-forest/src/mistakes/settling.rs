//! The faulty twin of staying and overflowing.

use gridkit::rules::Log;

use super::Made;
use super::Mistake::*;
use crate::rules::{EMPTY, Forest, enter, fall};

pub(super) fn faulty_settle(forest: &mut Forest, made: Made) {
    let first_row_to_stay_in = if made.has(StaysInRow1) {
        1
    } else if made.has(OverflowsInRow2) {
        3
    } else {
        2
    };
    let golem = forest.current_golem();
    if golem.centre.row >= first_row_to_stay_in {
        forest.put(golem);
        return;
    }
    clear(forest, made);
    if made.has(EntersAgain) && !made.has(NeverClears) {
        enter(forest, &mut Log::unread());
        fall(forest, &mut Log::unread());
        forest.put(forest.current_golem());
        return;
    }
    forest.golem = None;
    forest.scores.push(0);
    if made.has(EndsAtOverflow) {
        forest.scores.resize(forest.arrivals.len(), 0);
    }
}

fn clear(forest: &mut Forest, made: Made) {
    if !made.has(NeverClears) {
        forest.owners.cells_mut().fill(EMPTY);
    }
    if !made.has(NeverClears) && !made.has(KeepsOldExits) {
        forest.is_exit.cells_mut().fill(false);
    }
    if made.has(ClearsTheTotal) {
        forest.scores.fill(0);
    }
}
