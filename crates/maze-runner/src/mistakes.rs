//! What learners get wrong, each as a faulty twin of one piece of the rules.

use self::Mistake::*;
use crate::{Input, Outcome, State};

gridkit::mistakes! {
    for State;
    Start => faulty_start {
        MisreadsTheInput "misreads the input",
    }
}

fn faulty_start(input: &Input, made: Made) -> State {
    if made.has(MisreadsTheInput) {
        unimplemented!("write the mistakes in src/mistakes.rs")
    }
    <State as gridkit::rules::Rules>::start(input)
}
