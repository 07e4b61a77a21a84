//! The driver for a search: it makes every choice on a copy of the state.

use super::goal::Goal;
use super::mistakes::{Faults, Made, Twin};
use super::phase::{Phase, Played, logged, play_list, unwatched};

/// Which boards of a search its replay shows, a step for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    /// All that it visits, in order. It is for small searches.
    EveryBoard,
    /// Those of the first line that has the best score.
    BestLine,
}

/// A search over lines of choices. Implement it on the state of one line.
///
/// ```
/// use gridkit::rules::{Choices, Log, Phase, Shown};
///
/// /// Add 1 or 2, twice. After each, the number is doubled.
/// #[derive(Clone)]
/// struct Sum {
///     number: u32,
///     moves_left: u32,
/// }
///
/// impl Choices for Sum {
///     type Input = u32;
///     type Choice = u32;
///     type Event = ();
///     type Score = u32;
///     type Outcome = Vec<u32>;
///
///     const PHASES: &[Phase<Self, ()>] = gridkit::phases![double];
///     const SHOWN: Shown = Shown::BestLine;
///
///     fn start(&number: &u32) -> Self {
///         Self { number, moves_left: 2 }
///     }
///
///     fn choices(&self) -> Vec<u32> {
///         if self.moves_left > 0 { vec![1, 2] } else { Vec::new() }
///     }
///
///     fn choose(&mut self, added: u32) {
///         self.number += added;
///         self.moves_left -= 1;
///     }
///
///     fn score(&self) -> u32 {
///         self.number
///     }
///
///     fn outcome(scores: Vec<u32>) -> Vec<u32> {
///         scores
///     }
/// }
///
/// fn double(sum: &mut Sum, _: &mut Log<()>) {
///     sum.number *= 2;
/// }
///
/// assert_eq!(Sum::play(&0), [6, 8, 10, 12]);
/// assert_eq!(Sum::best_line(&0), [2, 2]);
/// ```
pub trait Choices: Clone + 'static {
    /// What the search starts from.
    type Input;
    /// One thing that can be done next.
    type Choice: Clone + PartialEq + 'static;
    /// What a phase reports.
    type Event: 'static;
    /// Higher is better. Use `Reverse` for a cost, and `Option` if a line can fail.
    type Score: Ord + 'static;
    /// What the whole search finds.
    type Outcome: 'static;

    /// What follows each choice.
    const PHASES: &[Phase<Self, Self::Event>];
    /// What the replay shows.
    const SHOWN: Shown;
    /// With it, `judge` shows a learner whose answer is worse the best line, by the titles of its steps.
    const GOAL: Option<Goal> = None;

    /// The state before the first choice.
    fn start(input: &Self::Input) -> Self;
    /// What can be done next, in the order to try. With nothing, the line ends.
    fn choices(&self) -> Vec<Self::Choice>;
    /// Notes a choice in the state, for the phases to act on.
    fn choose(&mut self, choice: Self::Choice);
    /// Of a line that has ended.
    fn score(&self) -> Self::Score;
    /// From the score of every line, of which there is at least one, in the order of the search.
    fn outcome(scores: Vec<Self::Score>) -> Self::Outcome;

    /// Tries every line.
    fn play(input: &Self::Input) -> Self::Outcome {
        let mut scores = Vec::new();
        for_each_board(
            &Self::start(input),
            &mut Vec::new(),
            &mut follow,
            &mut |_, state, ends| {
                scores.extend(ends.then(|| state.score()));
            },
        );
        Self::outcome(scores)
    }

    /// Tries every line, and shows each phase to `watcher`.
    fn watch(input: &Self::Input, mut watcher: impl FnMut(Played<'_, Self, Self::Event>)) {
        let mut follow = |round, state: &mut Self| {
            play_list(
                Self::PHASES,
                state,
                &mut |phase, function, state: &mut Self| {
                    let events = &logged(function, state);
                    watcher(Played {
                        round,
                        phase,
                        state,
                        events,
                    });
                },
            );
        };
        for_each_board(
            &Self::start(input),
            &mut Vec::new(),
            &mut follow,
            &mut |_, _, _| {},
        );
    }

    /// The choices of the first line that has the best score.
    fn best_line(input: &Self::Input) -> Vec<Self::Choice> {
        let mut best: Option<(Self::Score, Vec<Self::Choice>)> = None;
        for_each_board(
            &Self::start(input),
            &mut Vec::new(),
            &mut follow,
            &mut |line, state, ends| {
                let score = ends.then(|| state.score());
                if score.as_ref() > best.as_ref().map(|(best_score, _)| best_score) {
                    best = score.map(|score| (score, line.to_vec()));
                }
            },
        );
        best.map(|(_, line)| line).unwrap_or_default()
    }

    /// Tries every line with these twins in place of their pieces.
    #[doc(hidden)]
    fn play_mistaken<M: Copy + PartialEq>(
        input: &Self::Input,
        twins: &[SearchTwin<Self, M>],
        made: Made<'_, M>,
    ) -> Self::Outcome {
        let faults = Faults::new(Self::PHASES, twins, made);
        let mut state = faults.start(input).unwrap_or_else(|| Self::start(input));
        let mut scores = Vec::new();
        search_mistaken(&faults, &mut state, &mut scores);
        Self::outcome(scores)
    }
}

/// Plays the phases that follow a choice.
pub(crate) fn follow<S: Choices>(_round: usize, state: &mut S) {
    play_list(S::PHASES, state, &mut unwatched);
}

/// The state after a `line` of choices.
pub(crate) fn end_of<S: Choices>(mut state: S, line: &[S::Choice]) -> S {
    for (round, choice) in (1..).zip(line) {
        state.choose(choice.clone());
        follow(round, &mut state);
    }
    state
}

/// Shows `visit` this board and all that follow it: its line, its state, and whether the line ends.
pub(crate) fn for_each_board<S: Choices>(
    state: &S,
    line: &mut Vec<S::Choice>,
    follow: &mut impl FnMut(usize, &mut S),
    visit: &mut impl FnMut(&[S::Choice], &S, bool),
) {
    let choices = state.choices();
    visit(line, state, choices.is_empty());
    for choice in choices {
        let mut next = state.clone();
        line.push(choice.clone());
        next.choose(choice);
        follow(line.len(), &mut next);
        for_each_board(&next, line, follow, visit);
        line.pop();
    }
}

type SearchTwin<S, M> = Twin<
    S,
    M,
    <S as Choices>::Input,
    <S as Choices>::Event,
    <S as Choices>::Score,
    <S as Choices>::Choice,
>;

type SearchFaults<'a, S, M> = Faults<
    'a,
    S,
    M,
    <S as Choices>::Input,
    <S as Choices>::Event,
    <S as Choices>::Score,
    <S as Choices>::Choice,
>;

fn search_mistaken<S: Choices, M: Copy + PartialEq>(
    faults: &SearchFaults<'_, S, M>,
    state: &mut S,
    scores: &mut Vec<S::Score>,
) {
    let offered = |state: &S| faults.choices(state).unwrap_or_else(|| state.choices());
    let choices = offered(state);
    if choices.is_empty() {
        scores.push(faults.score(state).unwrap_or_else(|| state.score()));
    }
    let mut is_changed = false;
    for choice in choices {
        // A program looks at its board before each choice, and a faulty way back may have changed it.
        if is_changed && !offered(state).contains(&choice) {
            continue;
        }
        let mut next = state.clone();
        next.choose(choice);
        play_list(&faults.phases, &mut next, &mut faults.player());
        search_mistaken(faults, &mut next, scores);
        is_changed = faults.go_back(state, next).is_some();
    }
}
