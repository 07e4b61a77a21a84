//! Situations in a game, by which `judge` tells the cases that fail from those that pass.

use std::fmt::Display;

/// A situation in a game with the state `S`, the events `E` and the outcome `O`.
///
/// Its words complete "cases in which", or in Korean stand before 케이스.
pub struct Clue<S, E, O> {
    words: String,
    test: Test<S, E, O>,
}

enum Test<S, E, O> {
    OnEvent(Predicate<S, E>),
    AtTheEnd(Predicate<S, O>),
}

type Predicate<S, T> = Box<dyn Fn(&S, &T) -> bool>;

/// A clue's words, and whether one input sets it off.
pub struct ClueResult {
    /// In the current language.
    pub words: String,
    /// Whether the situation came up.
    pub fires: bool,
}

impl<S, E, O> Clue<S, E, O> {
    /// It fires if it `applies` to any event, with the state that the event's phase left.
    pub fn on_event(words: impl Display, applies: impl Fn(&S, &E) -> bool + 'static) -> Self {
        Self {
            words: words.to_string(),
            test: Test::OnEvent(Box::new(applies)),
        }
    }

    /// It fires if it `applies` to the last state and the outcome. The last state of a search is that
    /// of its best line.
    pub fn at_the_end(words: impl Display, applies: impl Fn(&S, &O) -> bool + 'static) -> Self {
        Self {
            words: words.to_string(),
            test: Test::AtTheEnd(Box::new(applies)),
        }
    }
}

/// The clues of a problem, while one game is played.
pub(super) struct Tally<S, E, O> {
    clues: Vec<(Clue<S, E, O>, bool)>,
}

impl<S, E, O> Tally<S, E, O> {
    pub(super) fn new(clues: Vec<Clue<S, E, O>>) -> Self {
        Self {
            clues: clues.into_iter().map(|clue| (clue, false)).collect(),
        }
    }

    pub(super) fn see(&mut self, state: &S, events: &[E]) {
        for (clue, has_fired) in &mut self.clues {
            if let Test::OnEvent(applies) = &clue.test {
                *has_fired = *has_fired || events.iter().any(|event| applies(state, event));
            }
        }
    }

    pub(super) fn finish(self, state: &S, outcome: &O) -> Vec<ClueResult> {
        let result = |(Clue { words, test }, has_fired)| match test {
            Test::OnEvent(_) => ClueResult {
                words,
                fires: has_fired,
            },
            Test::AtTheEnd(applies) => ClueResult {
                words,
                fires: applies(state, outcome),
            },
        };
        self.clues.into_iter().map(result).collect()
    }
}
