//! The test that the events, and so the sentences, say just what each phase does.

use gridkit::Grid;

use crate::State;
use crate::rules::Event;

fn board(_state: &State) -> Grid<u32> {
    unimplemented!("give a state's board in src/accounting.rs")
}

fn apply(_board: &mut Grid<u32>, _event: &Event) {
    unimplemented!("do what an event says in src/accounting.rs")
}

gridkit::events_account_for_each_change!(crate::Solver, State, board, apply);
