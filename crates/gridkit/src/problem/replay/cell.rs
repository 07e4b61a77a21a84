//! What one position of a panel shows, and the legend that explains it.

use std::fmt::Display;

use serde::Serialize;

use crate::Compass;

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

    /// Adds a second, smaller value. See [`Panel::notes`](super::panel::Panel::notes).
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
