//! The description of one step. Cells and state are closures, asked only as they are written, so
//! a frame of the largest grid takes no memory of its own.

use std::fmt::Display;
use std::io::Write;

use itertools::Itertools;
use serde::Serialize;

use super::followed::{Followed, Holds};
use crate::{Compass, Grid, Pos, Rect};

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

/// A grid of cells. The panels of a frame stand side by side.
pub struct Panel<'a> {
    pub(super) title: &'static str,
    pub(super) notes: Option<Notes>,
    pub(super) height: usize,
    pub(super) width: usize,
    pub(super) cell: Box<dyn Fn(Pos) -> Cell + 'a>,
    pub(super) lines: Vec<(Line, Vec<Pos>)>,
}

/// What a line over a panel's cells is. Only a page draws lines, so a sentence must say the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Line {
    /// The way that something went, with an arrowhead at its end.
    Path,
    /// A faint track that is always there, such as a spiral.
    Track,
    /// The edge of a rectangle, given by its first and its last cell.
    Border,
}

#[derive(Clone, Copy)]
pub(super) struct Notes {
    pub(super) title: &'static str,
    pub(super) blank: &'static str,
}

/// What one position shows.
#[derive(Clone, Debug)]
pub struct Cell {
    pub(super) style: Style,
    pub(super) text: String,
    pub(super) note: String,
    pub(super) detail: String,
    pub(super) group: Option<usize>,
    pub(super) facing: Option<Compass>,
    pub(super) label: Option<String>,
    pub(super) leads_to: Option<usize>,
}

/// How a cell is drawn. On a page the styles differ in outline and pattern, not only in colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Nothing is here. A page leaves out its text.
    Empty,
    /// Nothing can be here. A page leaves out its text.
    Wall,
    /// An empty cell that was in the running. A page leaves out its text.
    Candidate,
    /// Something was here.
    Faint,
    /// Something is here.
    Solid,
    /// What this step is about.
    Focus,
    /// Where something failed or collided in this step.
    Alert,
}

impl Style {
    /// What a page calls it.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Wall => "wall",
            Self::Candidate => "candidate",
            Self::Faint => "faint",
            Self::Solid => "solid",
            Self::Focus => "focus",
            Self::Alert => "alert",
        }
    }
}

impl Serialize for Style {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// A line of the legend.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Key {
    /// The style that it explains.
    pub style: Style,
    /// The text of such a cell. `^` stands for one of four directions, and `↑` for one of eight.
    pub sample: &'static str,
    /// What such a cell is.
    pub meaning: &'static str,
    /// Its text on a page, unless that is the sample's first word or number.
    pub label: Option<&'static str>,
    /// Its [group](Cell::group), where cells of its style have several.
    pub group: Option<usize>,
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

impl<'a> Panel<'a> {
    /// A panel that asks `cell` what each position shows.
    pub fn new(
        title: &'static str,
        height: usize,
        width: usize,
        cell: impl Fn(Pos) -> Cell + 'a,
    ) -> Self {
        Self {
            title,
            notes: None,
            height,
            width,
            cell: Box::new(cell),
            lines: Vec::new(),
        }
    }

    /// A panel of the size of `grid`, that asks `cell` what each value shows.
    pub fn of<T>(
        title: &'static str,
        grid: &'a Grid<T>,
        cell: impl Fn(Pos, &'a T) -> Cell + 'a,
    ) -> Self {
        Self::new(title, grid.height(), grid.width(), move |pos| {
            cell(pos, &grid[pos])
        })
    }

    /// Says what the cells' [notes](Cell::note) are. Text shows them as a second grid, with `blank`
    /// for a cell that has none.
    #[must_use]
    pub fn notes(self, title: &'static str, blank: &'static str) -> Self {
        Self {
            notes: Some(Notes { title, blank }),
            ..self
        }
    }

    /// Draws a `line` through the middles of these `cells`, which need not be neighbours.
    #[must_use]
    pub fn line(mut self, line: Line, cells: impl IntoIterator<Item = Pos>) -> Self {
        self.lines.push((line, cells.into_iter().collect()));
        self
    }

    /// Draws the end of a straight move on a grid whose edges are joined: from where it started, or from
    /// where it last came in.
    #[must_use]
    pub fn arrival(self, from: Pos, to: Pos, dir: Compass) -> Self {
        let grid = Grid::new(self.height, self.width, ());
        match grid.ray(to, dir.turned(4)).find_or_last(|&pos| pos == from) {
            Some(start) if from != to => self.line(Line::Path, [start, to]),
            _ => self,
        }
    }

    /// Draws the [border](Line::Border) of a rectangle that has at least one cell.
    #[must_use]
    pub fn border(
        self,
        Rect {
            top_left,
            height,
            width,
        }: Rect,
    ) -> Self {
        let last = Pos::new(top_left.row + height - 1, top_left.col + width - 1);
        self.line(Line::Border, [top_left, last])
    }

    pub(super) fn row(&self, row: usize) -> impl Iterator<Item = Cell> {
        (0..self.width).map(move |col| (self.cell)(Pos::new(row, col)))
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(|row| self.row(row))
    }
}

impl Cell {
    /// A cell that shows `text`, a few characters of ASCII.
    pub fn new(style: Style, text: impl Display) -> Self {
        let (note, detail) = Default::default();
        Self {
            style,
            text: text.to_string(),
            note,
            detail,
            group: None,
            facing: None,
            label: None,
            leads_to: None,
        }
    }

    /// Adds a second, smaller value. See [`Panel::notes`].
    #[must_use]
    pub fn note(self, note: impl Display) -> Self {
        Self {
            note: note.to_string(),
            ..self
        }
    }

    /// What a page says on hover, in place of the legend's line.
    #[must_use]
    pub fn detail(self, detail: impl Display) -> Self {
        Self {
            detail: detail.to_string(),
            ..self
        }
    }

    /// Gives it the colour that all cells of `group` share.
    #[must_use]
    pub fn group(self, group: usize) -> Self {
        Self {
            group: Some(group),
            ..self
        }
    }

    /// What a page shows in place of its text, in any style.
    #[must_use]
    pub fn label(self, label: impl Display) -> Self {
        Self {
            label: Some(label.to_string()),
            ..self
        }
    }

    /// Picking it on a page goes to `step`. Cells that lead to one step are marked together.
    #[must_use]
    pub fn leads_to(self, step: usize) -> Self {
        Self {
            leads_to: Some(step),
            ..self
        }
    }

    /// Adds an arrow, for a [`Dir`](crate::Dir) or a [`Compass`].
    #[must_use]
    pub fn heading(self, dir: impl Into<Compass>) -> Self {
        Self {
            facing: Some(dir.into()),
            ..self
        }
    }
}

/// A legend in the current [language](crate::lang), from a list of a [`Style`]'s variant, a sample,
/// and its meaning in English and in Korean. After the sample, `as "7+"` gives its [`Key::label`], and
/// `in 2` its [`Key::group`].
#[macro_export]
macro_rules! legend {
    (@optional) => { None };
    (@optional $value:expr) => { Some($value) };
    (@keys $($style:ident $sample:literal [$($label:literal)?] [$($group:tt)?] $meaning:literal)+) => {
        &[$($crate::cli::replay::Key {
            style: $crate::cli::replay::Style::$style,
            sample: $sample,
            meaning: $meaning,
            label: $crate::legend!(@optional $($label)?),
            group: $crate::legend!(@optional $($group)?),
        }),+]
    };
    ($($style:ident $sample:literal $(as $label:literal)? $(in $group:tt)? $english:literal $korean:literal,)+) => {
        $crate::lang::either(
            $crate::legend!(@keys $($style $sample [$($label)?] [$($group)?] $english)+),
            $crate::legend!(@keys $($style $sample [$($label)?] [$($group)?] $korean)+),
        )
    };
}
