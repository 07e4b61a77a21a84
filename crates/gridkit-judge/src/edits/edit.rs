//! One edit, as spans of the text, so that all else stays byte for byte.

use std::ops::Range;

use gridkit::lang::either;
use itertools::Itertools;

#[derive(Clone, Debug)]
pub(crate) struct Edit {
    pub(crate) kind: Kind,
    pub(crate) cost: f64,
    /// In order, and apart from each other.
    pub(crate) splices: Vec<Splice>,
}

#[derive(Clone, Debug)]
pub(crate) struct Splice {
    pub(crate) range: Range<usize>,
    pub(crate) text: String,
    pub(crate) anchor: Anchor,
}

/// The node that a splice belongs to, by its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Anchor {
    /// It changes the node. It may take the rest of the node's lines with it.
    On(usize),
    /// It adds a statement next to this one, in their block.
    Before(usize),
    After(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Kind {
    Name,
    Number,
    Operator,
    Order,
    Missing,
    Extra,
    Print,
}

impl Edit {
    /// `None` if its splices overlap.
    pub(super) fn new(kind: Kind, cost: f64, mut splices: Vec<Splice>) -> Option<Self> {
        splices.sort_by_key(|it| (it.range.start, it.range.end));
        let mut neighbours = splices.iter().tuple_windows();
        let is_apart = neighbours.all(|(a, b)| a.range.end <= b.range.start);
        (is_apart && !splices.is_empty()).then_some(Self {
            kind,
            cost,
            splices,
        })
    }

    pub(crate) fn applied_to(&self, text: &str) -> String {
        Splice::apply(&self.splices, text, 0..text.len())
    }
}

impl Splice {
    /// This `part` of `text`, with the `splices`, which are cut to fit it.
    pub(crate) fn apply<'a>(
        splices: impl IntoIterator<Item = &'a Self>,
        text: &str,
        part: Range<usize>,
    ) -> String {
        let (mut edited, mut next) = (String::new(), part.start);
        for Self {
            range, text: new, ..
        } in splices
        {
            edited += &text[next..range.start.clamp(next, part.end)];
            edited += new;
            next = range.end.clamp(next, part.end);
        }
        edited + &text[next..part.end]
    }
}

impl Anchor {
    pub(crate) fn node(self) -> usize {
        let (Self::On(id) | Self::Before(id) | Self::After(id)) = self;
        id
    }
}

impl Kind {
    pub(crate) fn words(self) -> &'static str {
        match self {
            Self::Name => either("names", "이름"),
            Self::Number => either("numbers and bounds", "수와 범위"),
            Self::Operator => either("operators", "연산자"),
            Self::Order => either("order and depth", "순서와 위치"),
            Self::Missing => either("something missing", "빠진 코드"),
            Self::Extra => either("something too many", "필요 없는 코드"),
            Self::Print => either("prints", "출력문"),
        }
    }
}
