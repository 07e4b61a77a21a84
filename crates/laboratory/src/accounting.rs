//! The test that the events, and so the sentences, say just what each phase does.

use gridkit::Grid;

use crate::input::{EMPTY, VIRUS, WALL};
use crate::rules::{Event, Lab};

fn apply(map: &mut Grid<u8>, event: &Event) {
    match *event {
        Event::Built { at } => assert_eq!(std::mem::replace(&mut map[at], WALL), EMPTY),
        Event::Infected { cells, .. } => {
            let exposed = map
                .find_all(|&cell| cell == EMPTY)
                .filter(|&at| map.neighbours(at).any(|next| map[next] == VIRUS));
            assert_eq!(cells, exposed.collect());
            cells.iter().for_each(|at| map[at] = VIRUS);
        }
    }
}

gridkit::events_account_for_each_change!(crate::Solver, Lab, |lab| lab.floor.grid(), apply);
