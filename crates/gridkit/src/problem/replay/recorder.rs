//! What a play tells of its steps.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Display;
use std::ops::Range;

use super::frame::{Caption, Style};
use crate::{Pos, tr};

/// Of a busier step, the other sentences are only counted. Events are counted apart.
const MOST_SENTENCES: usize = 60;

/// Counts all steps, and keeps some.
pub(crate) struct Recorder<T> {
    pub(crate) notes: Notes,
    pub(super) kept: Vec<(T, Step)>,
    copy: fn(&T) -> T,
}

/// All that does not depend on the type of the state.
#[derive(Default)]
pub(crate) struct Notes {
    pub(super) steps_ended: usize,
    wanted: Range<usize>,
    under_way: Step,
    /// If they are wanted.
    pub(super) rules: Option<BTreeSet<String>>,
}

#[derive(Default)]
pub(super) struct Step {
    pub(super) title: String,
    pub(super) captions: Vec<Caption>,
    pub(super) marks: HashMap<Pos, Style>,
    /// How many plain sentences and how many events there were.
    told: [usize; 2],
}

impl<T> Recorder<T> {
    pub(super) fn new(wanted: Range<usize>, wants_rules: bool) -> Self
    where
        T: Clone,
    {
        let notes = Notes {
            wanted,
            rules: wants_rules.then(BTreeSet::new),
            ..Notes::default()
        };
        Self {
            notes,
            kept: Vec::new(),
            copy: T::clone,
        }
    }

    pub(crate) fn end_step(&mut self, state: &T, title: &dyn Display) {
        self.kept.extend(
            self.notes
                .end_step(title)
                .map(|step| ((self.copy)(state), step)),
        );
    }

    pub(crate) fn conclude(&mut self, sentence: &dyn Display) {
        let is_kept = self.notes.steps_ended <= self.notes.wanted.end;
        if let Some((_, step)) = self.kept.last_mut().filter(|_| is_kept) {
            step.captions.push(Caption {
                text: sentence.to_string(),
                is_event: true,
            });
        }
    }
}

impl Notes {
    fn wanted_step(&mut self) -> Option<&mut Step> {
        self.wanted
            .contains(&self.steps_ended)
            .then_some(&mut self.under_way)
    }

    pub(crate) fn say(&mut self, sentence: &dyn Display, is_event: bool) {
        if let Some(Step { captions, told, .. }) = self.wanted_step() {
            told[usize::from(is_event)] += 1;
            if told[usize::from(is_event)] <= MOST_SENTENCES {
                captions.push(Caption {
                    text: sentence.to_string(),
                    is_event,
                });
            }
        }
    }

    pub(crate) fn mark(&mut self, pos: Pos, style: Style) {
        if let Some(step) = self.wanted_step() {
            step.marks.insert(pos, style);
        }
    }

    pub(crate) fn rule(&mut self, words: &dyn Display) {
        if let Some(rules) = &mut self.rules {
            rules.insert(words.to_string());
        }
    }

    fn end_step(&mut self, title: &dyn Display) -> Option<Step> {
        let step = self.wanted_step().map(std::mem::take);
        self.steps_ended += 1;
        let mut step = step?;
        step.title = title.to_string();
        let left_out = step.told.iter().sum::<usize>() - step.captions.len();
        if left_out > 0 {
            let text = tr!("Sentences left out: {left_out}." "문장 {left_out}개를 줄였습니다.");
            step.captions.push(Caption {
                text,
                is_event: false,
            });
        }
        Some(step)
    }
}
