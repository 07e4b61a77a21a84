//! The description of one step. Cells and state are closures, asked only as they are written, so
//! a frame of the largest grid takes no memory of its own.

use std::fmt::Display;
use std::io::Write;

use serde::Serialize;

use super::followed::{Followed, Holds};
use super::panel::Panel;
use crate::{Compass, Pos};

/// One step of a replay: some grids, and the sentences that explain them.
///
/// ```
/// use gridkit::cli::replay::{Cell, Frame, Panel, Style};
///
/// let lamps = Panel::new("lamps", 1, 3, |pos| match pos.col {
///     0 => Cell::new(Style::Focus, 1).detail("switched on just now"),
///     _ => Cell::new(Style::Empty, 0),
/// });
/// let mut frame = Frame::new("lamp 1", || [true, false, false]).panel(lamps);
/// frame.event("Lamp 1 comes on.");
/// ```
pub struct Frame<'a> {
    pub(super) title: String,
    pub(super) panels: Vec<Panel<'a>>,
    pub(super) captions: Vec<Caption>,
    pub(super) write_state: WriteState<'a>,
    pub(super) followed: Vec<Followed<'a>>,
    pub(super) score: Option<u64>,
    /// Every right program comes to it after the same steps.
    pub(super) is_ordered: bool,
}

type WriteState<'a> = Box<dyn Fn(&mut dyn Write) -> serde_json::Result<()> + 'a>;

#[derive(Clone)]
pub(super) struct Caption {
    pub(super) text: String,
    pub(super) is_event: bool,
    /// It tells how the whole game ends.
    pub(super) is_closing: bool,
}

impl Caption {
    pub(super) fn new(text: impl Display, is_event: bool) -> Self {
        Self {
            text: text.to_string(),
            is_event,
            is_closing: false,
        }
    }
}

impl<'a> Frame<'a> {
    /// A frame with nothing in it yet. What `state` returns is the step's `state` in JSON.
    pub fn new<S: Serialize>(title: impl Display, state: impl Fn() -> S + 'a) -> Self {
        Self::with_state(title, move |out| serde_json::to_writer(out, &state()))
    }

    pub(super) fn with_state(
        title: impl Display,
        write_state: impl Fn(&mut dyn Write) -> serde_json::Result<()> + 'a,
    ) -> Self {
        Self {
            title: title.to_string(),
            panels: Vec::new(),
            captions: Vec::new(),
            followed: Vec::new(),
            score: None,
            is_ordered: true,
            write_state: Box::new(write_state),
        }
    }

    /// Adds a panel on the right.
    #[must_use]
    pub fn panel(mut self, panel: Panel<'a>) -> Self {
        self.panels.push(panel);
        self
    }

    /// Declares a grid that `judge` looks for in a learner's program, to find its first wrong step.
    /// It has the size of the first panel. Every frame declares the same ones, the main one first,
    /// or from some step on none, if right programs part ways there.
    #[must_use]
    pub fn follow<V: Into<Option<u32>>>(
        mut self,
        holds: Holds,
        value: impl Fn(Pos) -> V + 'a,
    ) -> Self {
        let value = Box::new(move |pos| value(pos).into().map(i64::from));
        self.followed.push(Followed { holds, value });
        self
    }

    /// Like [`follow`](Self::follow), for values that may be negative.
    #[must_use]
    pub fn follow_signed(mut self, holds: Holds, value: impl Fn(Pos) -> i64 + 'a) -> Self {
        self.followed.push(Followed {
            holds,
            value: Box::new(move |pos| Some(value(pos))),
        });
        self
    }

    /// Declares the way that each thing of the main grid faces, or `None` where right programs differ. A learner
    /// may number the directions in any way, and keep them on the cells, with the things or by their numbers.
    #[must_use]
    pub fn follow_facings<D: Into<Compass>>(self, facing: impl Fn(Pos) -> Option<D> + 'a) -> Self {
        self.follow(Holds::Facings, move |at| {
            facing(at).map(|it| it.into() as u32 + 1)
        })
    }

    /// Declares the total so far, where the answer is a sum that grows from step to step.
    #[must_use]
    pub fn follow_score(self, score: u64) -> Self {
        Self {
            score: Some(score),
            ..self
        }
    }

    /// Adds a sentence. A page links it with each cell whose [`Pos`] it displays.
    pub fn say(&mut self, text: impl Display) {
        self.captions.push(Caption::new(text, false));
    }

    /// Adds a sentence that stands out, and makes this a step that a page can jump to.
    pub fn event(&mut self, text: impl Display) {
        self.captions.push(Caption::new(text, true));
    }

    pub(crate) fn cell_count(&self) -> usize {
        self.panels
            .iter()
            .map(|panel| panel.height * panel.width)
            .sum()
    }

    pub(super) fn is_event(&self) -> bool {
        self.captions.iter().any(|caption| caption.is_event)
    }
}
