//! The replay of a [`Play`]. It holds a window of steps, and plays again for the next window, so
//! that no game is too long for memory.

use std::ops::Range;

use serde::Serialize;

use super::recorder::{Recorder, Step};
use crate::cli::Play;
use crate::cli::replay::{ClueResult, Frame, Key, Replay};

const CELLS_IN_A_WINDOW: usize = 1_000_000;

/// The state of a game between two steps. Its serialised form is the step's `state` in JSON.
pub trait Scene: Clone + Serialize + 'static {
    /// What each style means in this problem.
    fn legend() -> &'static [Key];
    /// Adds its panels and its followed grids to `frame`.
    fn draw<'a>(&'a self, frame: Frame<'a>) -> Frame<'a>;
}

/// The replay of what `play` tells, which must be at least step 0 and the same each time.
pub fn recorded<'a, S, T: Scene>(play: impl Fn(&mut Play<'_, S, T>) + 'a) -> Box<dyn Replay + 'a> {
    let record = move |wanted, wants_rules| {
        let mut recorder = Recorder::new(wanted, wants_rules);
        play(&mut Play::recording(&mut recorder));
        recorder
    };
    let start = record(0..1, false);
    let last = start.notes.steps_ended.strict_sub(1);
    Box::new(Recorded {
        record: Box::new(record),
        last,
        first_kept: 0,
        kept: start.kept,
    })
}

struct Recorded<'a, T> {
    record: Box<dyn Fn(Range<usize>, bool) -> Recorder<T> + 'a>,
    last: usize,
    first_kept: usize,
    kept: Vec<(T, Step)>,
}

impl<T: Scene> Replay for Recorded<'_, T> {
    fn legend(&self) -> &'static [Key] {
        T::legend()
    }

    fn last_step(&self) -> usize {
        self.last
    }

    fn frame(&mut self, step: usize) -> Frame<'_> {
        if step >= self.first_kept + self.kept.len() {
            let window = 1 + CELLS_IN_A_WINDOW / frame(&self.kept[0]).cell_count().max(1);
            (self.first_kept, self.kept) = (step, (self.record)(step..step + window, false).kept);
        }
        frame(&self.kept[step - self.first_kept])
    }
}

fn frame<T: Scene>((state, step): &(T, Step)) -> Frame<'_> {
    annotated(state.draw(Frame::new(&step.title, move || state)), step)
}

fn annotated<'a>(mut frame: Frame<'a>, step: &'a Step) -> Frame<'a> {
    frame.captions.splice(0..0, step.captions.iter().cloned());
    if !frame.panels.is_empty() {
        let mut panel = frame.panels.remove(0);
        let plain = panel.cell;
        panel.cell = Box::new(move |pos| {
            let mut cell = plain(pos);
            cell.style = step.marks.get(&pos).copied().unwrap_or(cell.style);
            cell
        });
        frame.panels.insert(0, panel);
    }
    frame
}

/// The rules that `play` notes.
pub fn recorded_clues<S, T: Scene>(play: impl Fn(&mut Play<'_, S, T>)) -> Vec<ClueResult> {
    let mut recorder = Recorder::new(0..0, true);
    play(&mut Play::recording(&mut recorder));
    recorder
        .notes
        .rules
        .into_iter()
        .flatten()
        .map(|words| ClueResult { words, fires: true })
        .collect()
}
