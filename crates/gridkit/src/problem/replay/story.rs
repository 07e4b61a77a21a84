//! How a problem turns events into sentences, and a state into a picture.

use std::collections::HashMap;
use std::fmt::Display;

use serde::Serialize;

use super::cell::{Key, Style};
use super::clue::Clue;
use super::frame::{Caption, Frame};
use crate::{Pos, tr};

/// The words and the pictures of a game whose events are `E` and whose outcome is `O`. Implement it on
/// the state of the [rules](crate::rules).
pub trait Story<E, O>: Sized {
    /// A title for each phase.
    const PHASE_TITLES: &[PhaseTitle];
    /// Of a busier phase, the other sentences are only counted. Stressed ones are counted apart.
    const MOST_SENTENCES: usize = 60;

    /// What each style means. [`legend!`](crate::legend) writes it.
    fn legend() -> &'static [Key];
    /// The heading of a whole round.
    fn title(round: Moment<'_, Self, E>) -> String;
    /// The sentences of the start.
    fn introduce(&self, telling: &mut Telling);
    /// The sentences of one phase.
    fn tell(phase: Moment<'_, Self, E>, telling: &mut Telling);
    /// How the game ends. The events are those of phases that come before the stopping rule. For a
    /// search, the state is the last of its best line, and the round is the step that showed that.
    fn conclude(end: Moment<'_, Self, E>, outcome: &O, telling: &mut Telling);
    /// Adds the panels and the followed grids to the `frame` of the start, a phase or a whole round.
    fn draw<'a>(moment: Moment<'a, Self, E>, frame: Frame<'a>) -> Frame<'a>;
    /// The `state` in JSON of the start, a phase or a whole round.
    fn json(moment: Moment<'_, Self, E>) -> impl Serialize;

    /// How many rounds a game has, if that can be told from its start and its `outcome`. Otherwise the
    /// rules play it all before the first step is shown.
    fn rounds(&self, outcome: &O) -> Option<usize> {
        let _ = outcome;
        None
    }

    /// The situations that `judge` can name when they are common to the failing cases.
    fn clues() -> Vec<Clue<Self, E, O>> {
        Vec::new()
    }
}

/// What a phase is called.
#[derive(Clone, Copy, Debug)]
pub struct PhaseTitle {
    /// The name of its function.
    pub function: &'static str,
    /// In English and in Korean.
    pub title: [&'static str; 2],
}

/// A list of [`PhaseTitle`]s, from each phase's function and its title in English and perhaps in Korean.
#[macro_export]
macro_rules! phase_titles {
    ($($function:ident $english:literal $($korean:literal)?,)+) => {
        &[$($crate::cli::replay::PhaseTitle {
            function: stringify!($function),
            title: [$english, [$($korean,)? $english][0]],
        }),+]
    };
}

/// The start, a phase or a whole round, on the state `S` with the events `E`.
pub struct Moment<'a, S, E> {
    /// From 1, and 0 for the start. In a search, it is the number of choices made on this line.
    pub round: usize,
    /// The name of the phase's function, if it is a phase.
    pub phase: Option<&'static str>,
    /// The state that it found.
    pub before: &'a S,
    /// The state that it left.
    pub state: &'a S,
    /// What happened in it.
    pub events: &'a [E],
}

impl<S, E> Clone for Moment<'_, S, E> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S, E> Copy for Moment<'_, S, E> {}

/// The sentences of one phase, and the cells that they single out.
pub struct Telling {
    captions: Vec<Caption>,
    marks: HashMap<Pos, Style>,
    most: usize,
    plain_count: usize,
    stressed_count: usize,
}

impl Telling {
    /// Adds a sentence. A page links it with each [`Pos`] that it displays.
    pub fn say(&mut self, sentence: impl Display) {
        self.plain_count += 1;
        if self.plain_count <= self.most {
            self.captions.push(Caption::new(sentence, false));
        }
    }

    /// Adds a sentence about something rare. It stands out, and a page can jump to it.
    pub fn stress(&mut self, sentence: impl Display) {
        self.stressed_count += 1;
        if self.stressed_count <= self.most {
            self.captions.push(Caption::new(sentence, true));
        }
    }

    /// Draws a cell of the first panel in another style.
    pub fn mark(&mut self, pos: Pos, style: Style) {
        self.marks.insert(pos, style);
    }

    /// What `tell` tells, with at most `most` sentences of each sort.
    pub(super) fn of(most: usize, tell: impl FnOnce(&mut Self)) -> Self {
        let (captions, marks) = Default::default();
        let mut telling = Self {
            captions,
            marks,
            most,
            plain_count: 0,
            stressed_count: 0,
        };
        tell(&mut telling);
        let left_out = telling.plain_count + telling.stressed_count - telling.captions.len();
        if left_out > 0 {
            let text = tr!("Sentences left out: {left_out}." "설명 {left_out}개는 생략했습니다.");
            telling.captions.push(Caption::new(text, false));
        }
        telling
    }

    pub(super) fn close_with(&mut self, ending: Self) {
        self.captions
            .extend(ending.captions.into_iter().map(|caption| Caption {
                is_closing: true,
                ..caption
            }));
        self.marks.extend(ending.marks);
    }

    pub(super) fn captions(&self) -> &[Caption] {
        &self.captions
    }

    pub(super) fn mark_cells<'a>(&'a self, mut frame: Frame<'a>) -> Frame<'a> {
        if !frame.panels.is_empty() {
            let mut panel = frame.panels.remove(0);
            let unmarked = panel.cell;
            panel.cell = Box::new(move |pos| {
                let mut cell = unmarked(pos);
                cell.style = self.marks.get(&pos).copied().unwrap_or(cell.style);
                cell
            });
            frame.panels.insert(0, panel);
        }
        frame
    }
}
