//! What each driver did in one step of a replay. Only that step is kept, so no game is too long.

use std::ops::Range;

use crate::problem::simulation::goal::Goal;
use crate::problem::simulation::phase::{Log, logged, play_list, unwatched};
use crate::problem::simulation::rounds::{Rules, play_round};
use crate::problem::simulation::search::{Choices, Shown, end_of, follow, for_each_board};

/// One round, or the start, which has no phases.
pub(super) struct Record<S, E> {
    pub(super) round: usize,
    pub(super) before: S,
    pub(super) phases: Vec<RecordedPhase<S>>,
    pub(super) events: Vec<E>,
    /// Whether every right program comes by here at this step.
    pub(super) is_ordered: bool,
}

pub(super) struct RecordedPhase<S> {
    pub(super) function: &'static str,
    pub(super) state: S,
    pub(super) events: Range<usize>,
}

impl<S: Clone, E> Record<S, E> {
    fn new(round: usize, before: S) -> Self {
        Self {
            round,
            before,
            phases: Vec::new(),
            events: Vec::new(),
            is_ordered: true,
        }
    }

    pub(super) fn state(&self) -> &S {
        self.phases
            .last()
            .map_or(&self.before, |phase| &phase.state)
    }

    fn play(&mut self, function: &'static str, phase: fn(&mut S, &mut Log<E>), state: &mut S) {
        let first = self.events.len();
        self.events.extend(logged(phase, state));
        let events = first..self.events.len();
        self.phases.push(RecordedPhase {
            function,
            state: state.clone(),
            events,
        });
    }
}

pub(super) type SeeRecord<'a, S, E> = dyn FnMut(usize, &Record<S, E>) + 'a;

pub(super) trait Steps<S, E> {
    fn last(&self) -> usize;
    /// Each is asked for once at most, in rising order.
    fn record(&mut self, step: usize) -> Record<S, E>;

    /// What is played after the `last` step, before the game turns out to be over.
    fn ending(&self, last: &Record<S, E>) -> Record<S, E>;

    /// Of a search: its goal, and the steps of its best line.
    fn best(&self) -> Option<(Goal, Vec<usize>)> {
        None
    }

    /// Of a search: every move that it makes, with its place among the choices, unless each is a step anyway.
    fn for_each_move(&self, _see: &mut SeeRecord<'_, S, E>) {}
}

/// The state after so many rounds.
pub(super) type ShortCut<'a, S> = Box<dyn Fn(usize) -> S + 'a>;

pub(super) struct Rounds<'a, S> {
    state: S,
    played: usize,
    last: usize,
    short_cut: Option<ShortCut<'a, S>>,
}

impl<'a, S: Rules> Rounds<'a, S> {
    /// Without a number of `rounds`, it plays the game to count them.
    pub(super) fn new(start: S, rounds: Option<usize>, short_cut: Option<ShortCut<'a, S>>) -> Self {
        let last = rounds.unwrap_or_else(|| {
            let mut state = start.clone();
            let plays_one =
                |_: &usize| play_round(S::PHASES, S::is_over, &mut state, &mut unwatched);
            (0..).take_while(plays_one).count()
        });
        Self {
            state: start,
            played: 0,
            last,
            short_cut,
        }
    }
}

impl<S: Rules> Steps<S, S::Event> for Rounds<'_, S> {
    fn last(&self) -> usize {
        self.last
    }

    fn record(&mut self, step: usize) -> Record<S, S::Event> {
        let Some(earlier) = step.checked_sub(1) else {
            return Record::new(0, self.state.clone());
        };
        match &self.short_cut {
            Some(state_after) if self.played < earlier => self.state = state_after(earlier),
            _ => {
                for _ in self.played..earlier {
                    play_round(S::PHASES, S::is_over, &mut self.state, &mut unwatched);
                }
            }
        }
        self.played = step;
        recorded_round(step, &mut self.state)
    }

    fn ending(&self, last: &Record<S, S::Event>) -> Record<S, S::Event> {
        recorded_round(last.round, &mut last.state().clone())
    }
}

fn recorded_round<S: Rules>(round: usize, state: &mut S) -> Record<S, S::Event> {
    let mut record = Record::new(round, state.clone());
    let mut player = |function, phase, state: &mut S| record.play(function, phase, state);
    play_round(S::PHASES, S::is_over, state, &mut player);
    record
}

/// The boards of a search, each as the choices that lead to it.
pub(super) struct Boards<S: Choices> {
    start: S,
    lines: Vec<Vec<S::Choice>>,
    best: Vec<S::Choice>,
}

impl<S: Choices> Boards<S> {
    pub(super) fn new(input: &S::Input) -> Self {
        let (start, best, mut lines) = (S::start(input), S::best_line(input), Vec::new());
        match S::SHOWN {
            Shown::EveryBoard => {
                let mut keep = |line: &[S::Choice], _: &S, _| lines.push(line.to_vec());
                for_each_board(&start, &mut Vec::new(), &mut follow, &mut keep);
            }
            Shown::BestLine => {
                lines.extend((0..=best.len()).map(|made| best[..made].to_vec()));
            }
        }
        Self { start, lines, best }
    }
}

impl<S: Choices> Steps<S, S::Event> for Boards<S> {
    fn last(&self) -> usize {
        self.lines.len() - 1
    }

    fn record(&mut self, step: usize) -> Record<S, S::Event> {
        let mut state = self.start.clone();
        let mut record = Record::new(0, state.clone());
        for (round, choice) in (1..).zip(&self.lines[step]) {
            // Right programs may try the choices in any order.
            let is_ordered = record.is_ordered && state.choices().len() == 1;
            record = Record {
                is_ordered,
                ..recorded_move(round, &mut state, choice.clone())
            };
        }
        record
    }

    fn ending(&self, _: &Record<S, S::Event>) -> Record<S, S::Event> {
        let step = self.lines.iter().position(|line| *line == self.best);
        Record::new(step.unwrap_or(0), end_of(self.start.clone(), &self.best))
    }

    fn best(&self) -> Option<(Goal, Vec<usize>)> {
        let is_on_it = |&step: &usize| self.best.starts_with(&self.lines[step]);
        Some((S::GOAL?, (1..self.lines.len()).filter(is_on_it).collect()))
    }

    fn for_each_move(&self, see: &mut SeeRecord<'_, S, S::Event>) {
        if S::SHOWN == Shown::BestLine {
            for_each_move(&self.start, 1, see);
        }
    }
}

fn for_each_move<S: Choices>(state: &S, round: usize, see: &mut SeeRecord<'_, S, S::Event>) {
    for (place, choice) in state.choices().into_iter().enumerate() {
        let mut next = state.clone();
        see(place, &recorded_move(round, &mut next, choice));
        for_each_move(&next, round + 1, see);
    }
}

fn recorded_move<S: Choices>(
    round: usize,
    state: &mut S,
    choice: S::Choice,
) -> Record<S, S::Event> {
    let mut record = Record::new(round, state.clone());
    state.choose(choice);
    let mut player = |function, phase, state: &mut S| record.play(function, phase, state);
    play_list(S::PHASES, state, &mut player);
    record
}
