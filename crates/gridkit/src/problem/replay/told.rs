//! The replay and the clues of a [`Story`], from what a driver yields.

use itertools::Itertools;

use super::cell::Key;
use super::clue::{ClueResult, Tally};
use super::definition::{PhaseFrame, Replay};
use super::frame::Frame;
use super::steps::{Boards, Record, Rounds, Steps};
use super::story::{Moment, Story, Telling};
use crate::lang::either;
use crate::problem::simulation::rounds::Rules;
use crate::problem::simulation::search::{Choices, end_of};
use crate::protocol::Best;

type Watcher<'a, S, E> = dyn FnMut(Moment<'_, S, E>) + 'a;

/// What `parts!` takes from a game of rounds.
pub trait ToldByRounds: Rules + Story<Self::Event, Self::Outcome> {
    /// Its replay.
    fn replay<'a>(input: &'a Self::Input, outcome: &'a Self::Outcome) -> Box<dyn Replay + 'a> {
        let start = Self::start(input);
        let rounds = start.rounds(outcome);
        Told::boxed(Rounds::new(start, rounds, None), outcome)
    }

    /// Shows `see` each phase of the whole game. Panics if the story miscounts its rounds.
    fn for_each_phase(input: &Self::Input, see: &mut Watcher<'_, Self, Self::Event>) {
        let rounds = Rounds::new(Self::start(input), None, None);
        let told = Self::start(input).rounds(&Self::play(input));
        assert!(
            told.is_none_or(|told| told == rounds.last()),
            "the story counts {told:?} rounds"
        );
        for_each_phase(rounds, see);
    }

    /// Its clues.
    fn clue_results(input: &Self::Input) -> Vec<ClueResult> {
        let mut tally = Tally::new(Self::clues());
        let last = Self::watch(input, |played| tally.see(played.state, played.events));
        tally.finish(&last, &last.score())
    }
}

impl<S: Rules + Story<S::Event, S::Outcome>> ToldByRounds for S {}

/// What `parts!` takes from a search.
pub trait ToldBySearch: Choices + Story<Self::Event, Self::Outcome> {
    /// Its replay.
    fn replay<'a>(input: &'a Self::Input, outcome: &'a Self::Outcome) -> Box<dyn Replay + 'a> {
        Told::boxed(Boards::<Self>::new(input), outcome)
    }

    /// Shows `see` each phase that the replay has.
    fn for_each_phase(input: &Self::Input, see: &mut Watcher<'_, Self, Self::Event>) {
        for_each_phase(Boards::new(input), see);
    }

    /// Its clues.
    fn clue_results(input: &Self::Input) -> Vec<ClueResult> {
        let mut tally = Tally::new(Self::clues());
        Self::watch(input, |played| tally.see(played.state, played.events));
        let best = end_of(Self::start(input), &Self::best_line(input));
        tally.finish(&best, &Self::play(input))
    }
}

impl<S: Choices + Story<S::Event, S::Outcome>> ToldBySearch for S {}

/// The replay of a game that may be too long for its rules to play. `state_after` works out
/// the state after so many rounds, by faster means. The rules still play each
/// round that is shown.
pub fn with_short_cut<'a, S: Rules + Story<S::Event, S::Outcome>>(
    input: &S::Input,
    outcome: &'a S::Outcome,
    state_after: impl Fn(usize) -> S + 'a,
) -> Box<dyn Replay + 'a> {
    let start = S::start(input);
    let rounds = start.rounds(outcome);
    Told::boxed(
        Rounds::new(start, rounds, Some(Box::new(state_after))),
        outcome,
    )
}

fn for_each_phase<S, E>(mut steps: impl Steps<S, E>, see: &mut Watcher<'_, S, E>) {
    for step in 0..=steps.last() {
        phases(&steps.record(step)).for_each(&mut *see);
    }
}

struct Told<'a, S, E, O> {
    steps: Box<dyn Steps<S, E> + 'a>,
    outcome: &'a O,
    current: Option<ToldStep<S, E>>,
}

struct ToldStep<S, E> {
    step: usize,
    record: Record<S, E>,
    /// One for each phase, or one for a step that has none.
    tellings: Vec<Telling>,
}

impl<'a, S: Story<E, O> + Clone + 'static, E: 'static, O> Told<'a, S, E, O> {
    fn boxed(steps: impl Steps<S, E> + 'a, outcome: &'a O) -> Box<dyn Replay + 'a> {
        Box::new(Self {
            steps: Box::new(steps),
            outcome,
            current: None,
        })
    }

    fn go_to(&mut self, step: usize) -> &ToldStep<S, E> {
        let kept = self.current.take().filter(|current| current.step == step);
        let current = kept.unwrap_or_else(|| self.tell(step));
        self.current.insert(current)
    }

    fn tell(&mut self, step: usize) -> ToldStep<S, E> {
        let record = self.steps.record(step);
        let of_phase = |phase| Telling::of(S::MOST_SENTENCES, |telling| S::tell(phase, telling));
        let mut tellings = phases(&record).map(of_phase).collect_vec();
        if tellings.is_empty() {
            tellings.push(Telling::of(S::MOST_SENTENCES, |telling| {
                if step == 0 {
                    record.before.introduce(telling);
                }
            }));
        }
        if let Some(last) = tellings.last_mut().filter(|_| step == self.steps.last()) {
            let ending = self.steps.ending(&record);
            let conclude = |telling: &mut _| S::conclude(whole(&ending), self.outcome, telling);
            last.close_with(Telling::of(S::MOST_SENTENCES, conclude));
        }
        ToldStep {
            step,
            record,
            tellings,
        }
    }
}

impl<S: Story<E, O> + Clone + 'static, E: 'static, O> Replay for Told<'_, S, E, O> {
    fn legend(&self) -> &'static [Key] {
        S::legend()
    }

    fn last_step(&self) -> usize {
        self.steps.last()
    }

    fn frame(&mut self, step: usize) -> Frame<'_> {
        let ToldStep {
            record, tellings, ..
        } = self.go_to(step);
        let title = match step {
            0 => either("the start", "처음 상태").into(),
            _ => S::title(whole(record)),
        };
        let mut frame = frame(&title, whole(record), tellings);
        frame.is_ordered = record.is_ordered;
        frame
    }

    fn phase_names(&self) -> Vec<String> {
        S::PHASE_TITLES
            .iter()
            .map(|phase| name(phase.function))
            .collect()
    }

    fn phases(&mut self, step: usize) -> Vec<PhaseFrame<'_>> {
        let ToldStep {
            record, tellings, ..
        } = self.go_to(step);
        let phase_frame = |(moment, telling): (_, _)| {
            let Moment { phase, .. } = moment;
            let function = phase.unwrap_or_default();
            let titled = S::PHASE_TITLES
                .iter()
                .find(|phase| phase.function == function);
            let [english, korean] = titled.expect("a title for each phase").title;
            PhaseFrame {
                name: name(function),
                frame: frame(either(english, korean), moment, telling),
            }
        };
        phases(record)
            .zip(tellings.chunks(1))
            .map(phase_frame)
            .collect()
    }

    fn best(&mut self) -> Option<Best> {
        let (goal, steps) = self.steps.best()?;
        let title = |step| S::title(whole(&self.steps.record(step)));
        let choices = steps.into_iter().map(title).collect();
        Some(Best { goal, choices })
    }

    fn for_each_move(&self, see: &mut dyn FnMut(usize, usize, [Frame<'_>; 2])) {
        self.steps.for_each_move(&mut |choice, record| {
            let after = whole(record);
            let before = Moment {
                state: after.before,
                events: &[],
                ..after
            };
            let title = S::title(after);
            see(
                record.round,
                choice,
                [before, after].map(|it| frame(&title, it, &[])),
            );
        });
    }
}

/// What a command line calls the phase of this function.
fn name(function: &str) -> String {
    function.replace('_', "-")
}

fn whole<S: Clone, E>(record: &Record<S, E>) -> Moment<'_, S, E> {
    let Record {
        round,
        before,
        events,
        ..
    } = record;
    Moment {
        round: *round,
        phase: None,
        before,
        state: record.state(),
        events,
    }
}

fn phases<S, E>(record: &Record<S, E>) -> impl Iterator<Item = Moment<'_, S, E>> {
    record.phases.iter().scan(&record.before, |before, phase| {
        Some(Moment {
            round: record.round,
            phase: Some(phase.function),
            before: std::mem::replace(before, &phase.state),
            state: &phase.state,
            events: &record.events[phase.events.clone()],
        })
    })
}

/// It has the sentences of all `tellings`. Only the marks of the last are about this board.
fn frame<'a, S: Story<E, O>, E, O>(
    title: &str,
    moment: Moment<'a, S, E>,
    tellings: &'a [Telling],
) -> Frame<'a> {
    let mut frame = S::draw(
        moment,
        Frame::with_state(title, move |out| {
            serde_json::to_writer(out, &S::json(moment))
        }),
    );
    frame
        .captions
        .splice(0..0, tellings.iter().flat_map(Telling::captions).cloned());
    tellings
        .last()
        .into_iter()
        .fold(frame, |frame, telling| telling.mark_cells(frame))
}
