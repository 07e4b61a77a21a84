//! That a phase's events say all that it does, and nothing else. Sentences come from events, so this
//! keeps them true.

use std::fmt::Debug;

use super::fixtures::fixtures;
use super::parts::needed;
use crate::problem::definition::Problem;
use crate::problem::replay::story::Moment;

const SEEDS: u64 = 60;
/// Longer inputs would only repeat the same events.
const MOST_BYTES: usize = 600;

/// Shows a watcher each phase of an input's replay.
type ForEachPhase<I, S, E> = fn(&I, &mut dyn FnMut(Moment<'_, S, E>));

/// What [`events_account_for_each_change!`](crate::events_account_for_each_change) calls.
#[doc(hidden)]
pub fn account_for_events<P: Problem, S, E, B: PartialEq + Debug>(
    for_each_phase: ForEachPhase<P::Input, S, E>,
    board: fn(&S) -> B,
    apply: fn(&mut B, &E),
) {
    let generator = needed::<P, _>(P::GENERATOR, "generate");
    let seeded = (0..SEEDS).flat_map(|seed| generator.generate(seed, None, None));
    let mut changes = 0;
    for input in fixtures::<P>()
        .into_iter()
        .map(|fixture| fixture.input)
        .chain(seeded)
    {
        let text = (generator.write)(&input);
        if text.len() > MOST_BYTES {
            continue;
        }
        for_each_phase(&input, &mut |Moment {
                                         round,
                                         phase,
                                         before,
                                         state,
                                         events,
                                     }| {
            let mut told = board(before);
            changes += usize::from(told != board(state));
            events.iter().for_each(|event| apply(&mut told, event));
            assert_eq!(told, board(state), "{phase:?} in round {round} of:\n{text}");
        });
    }
    assert!(changes > 0, "no phase changes the board");
}

/// Declares the test that each phase's events account for exactly the change in its board, on the
/// fixtures and on seeded inputs.
///
/// It takes the problem, its state, a function from a state to its board, and a function that does to
/// a board what an event says. That one should first assert what the event claims was there.
#[macro_export]
macro_rules! events_account_for_each_change {
    ($problem:ty, $state:ty, $board:expr, $apply:expr $(,)?) => {
        #[test]
        fn events_account_for_each_change() {
            #[allow(unused_imports, reason = "a state has only one of them")]
            use $crate::cli::replay::{ToldByRounds as _, ToldBySearch as _};
            $crate::testing::account_for_events::<$problem, $state, _, _>(
                <$state>::for_each_phase,
                $board,
                $apply,
            );
        }
    };
}
