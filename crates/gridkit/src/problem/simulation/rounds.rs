//! The driver for a game of rounds.

use super::mistakes::{Faults, Made, Twin};
use super::phase::{Phase, Played, Player, logged, play_list, unwatched};

/// A game of rounds. Implement it on the game's state.
///
/// ```
/// use gridkit::rules::{Log, Phase, Rules};
///
/// /// Each year the herd doubles, and then three are sold.
/// #[derive(Clone)]
/// struct Farm {
///     herd: u32,
///     sold: u32,
/// }
///
/// enum Event {
///     Born { count: u32 },
/// }
///
/// impl Rules for Farm {
///     type Input = u32;
///     type Event = Event;
///     type Outcome = u32;
///
///     const PHASES: &[Phase<Self, Event>] = gridkit::phases![breed, sell];
///
///     fn start(&herd: &u32) -> Self {
///         Self { herd, sold: 0 }
///     }
///
///     fn is_over(&self) -> bool {
///         self.herd >= 10
///     }
///
///     fn score(&self) -> u32 {
///         self.sold
///     }
/// }
///
/// fn breed(farm: &mut Farm, log: &mut Log<Event>) {
///     log.push(Event::Born { count: farm.herd });
///     farm.herd *= 2;
/// }
///
/// fn sell(farm: &mut Farm, _: &mut Log<Event>) {
///     farm.herd -= 3;
///     farm.sold += 3;
/// }
///
/// assert_eq!(Farm::play(&4), 9);
/// let mut herds = Vec::new();
/// Farm::watch(&4, |played| herds.push((played.round, played.phase, played.state.herd)));
/// assert_eq!(herds[..3], [(1, "breed", 8), (1, "sell", 5), (2, "breed", 10)]);
/// ```
pub trait Rules: Clone + 'static {
    /// What the game starts from.
    type Input;
    /// What a phase reports.
    type Event: 'static;
    /// What is left at the end.
    type Outcome: 'static;

    /// One round, in the statement's order.
    const PHASES: &[Phase<Self, Self::Event>];

    /// The state before the first round.
    fn start(input: &Self::Input) -> Self;
    /// The stopping rule. It is asked before each round, or where the list of phases says.
    fn is_over(&self) -> bool;
    /// The outcome, once the game is over.
    fn score(&self) -> Self::Outcome;

    /// Plays the whole game.
    fn play(input: &Self::Input) -> Self::Outcome {
        let mut state = Self::start(input);
        while play_round(Self::PHASES, Self::is_over, &mut state, &mut unwatched) {}
        state.score()
    }

    /// Plays the whole game, shows each phase to `watcher`, and gives the last state.
    fn watch(input: &Self::Input, mut watcher: impl FnMut(Played<'_, Self, Self::Event>)) -> Self {
        let mut state = Self::start(input);
        for round in 1.. {
            let mut player = |phase, function, state: &mut Self| {
                let events = &logged(function, state);
                watcher(Played {
                    round,
                    phase,
                    state,
                    events,
                });
            };
            if !play_round(Self::PHASES, Self::is_over, &mut state, &mut player) {
                break;
            }
        }
        state
    }

    /// Plays the whole game with these twins in place of their pieces.
    #[doc(hidden)]
    fn play_mistaken<M: Copy + PartialEq>(
        input: &Self::Input,
        twins: &[RoundsTwin<Self, M>],
        made: Made<'_, M>,
    ) -> Self::Outcome {
        let faults = Faults::new(Self::PHASES, twins, made);
        let mut state = faults.start(input).unwrap_or_else(|| Self::start(input));
        let is_over = |state: &Self| faults.is_over(state).unwrap_or_else(|| state.is_over());
        while play_round(&faults.phases, is_over, &mut state, &mut faults.player()) {}
        faults.score(&state).unwrap_or_else(|| state.score())
    }
}

type RoundsTwin<S, M> = Twin<S, M, <S as Rules>::Input, <S as Rules>::Event, <S as Rules>::Outcome>;

/// Says whether there was a round to play.
pub(crate) fn play_round<S, E>(
    phases: &[Phase<S, E>],
    is_over: impl Fn(&S) -> bool,
    state: &mut S,
    player: &mut impl Player<S, E>,
) -> bool {
    let asked_at = phases
        .iter()
        .position(|phase| matches!(phase, Phase::IsOver));
    let (opening, rest) = phases.split_at(asked_at.unwrap_or(0));
    play_list(opening, state, player);
    let goes_on = !is_over(state);
    if goes_on {
        play_list(rest, state, player);
    }
    goes_on
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Log;

    #[derive(Clone)]
    struct Number(u32);

    impl Rules for Number {
        type Input = u32;
        type Event = ();
        type Outcome = u32;

        const PHASES: &[Phase<Self, ()>] = crate::phases![
            while is_even {
                halve
            },
            is_over?,
            if is_large {
                lower
            },
            raise
        ];

        fn start(&number: &u32) -> Self {
            Self(number)
        }

        fn is_over(&self) -> bool {
            self.0 == 1
        }

        fn score(&self) -> u32 {
            self.0
        }
    }

    fn is_even(number: &Number) -> bool {
        number.0.is_multiple_of(2)
    }

    fn is_large(number: &Number) -> bool {
        number.0 > 5
    }

    fn halve(number: &mut Number, _: &mut Log<()>) {
        number.0 /= 2;
    }

    fn lower(number: &mut Number, _: &mut Log<()>) {
        number.0 -= 2;
    }

    fn raise(number: &mut Number, _: &mut Log<()>) {
        number.0 += 1;
    }

    #[test]
    fn phases_repeat_are_skipped_and_come_before_the_stopping_rule() {
        let mut seen = Vec::new();
        Number::watch(&7, |played| {
            seen.push((played.round, played.phase, played.state.0))
        });
        let expected = [
            (1, "lower", 5),
            (1, "raise", 6),
            (2, "halve", 3),
            (2, "raise", 4),
            (3, "halve", 2),
            (3, "halve", 1),
        ];
        assert_eq!(seen, expected);
    }
}
