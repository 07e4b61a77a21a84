//! The edits so far, and what every kind of edit needs to know of the file.

use super::donors::Donors;
use super::edit::{Edit, Kind, Splice};
use super::layout::{Gap, Layout};
use super::scope::Scope;
use crate::language::{Node, Spelling, Syntax};

pub(super) struct Draft<'a> {
    pub(super) syntax: &'a Syntax,
    pub(super) spelling: &'static Spelling,
    pub(super) layout: Layout<'a>,
    pub(super) scope: Scope<'a>,
    pub(super) donors: Donors<'a>,
    pub(super) edits: Vec<Edit>,
    /// The edits that mend a slip which may have been made more than once.
    pub(super) slips: Vec<Slip<'a>>,
}

pub(super) struct Slip<'a> {
    /// An index of the edits.
    pub(super) edit: usize,
    pub(super) node: Node<'a>,
    /// The same for edits that do the same, such as `n to m` or `+ 1`.
    pub(super) change: String,
}

impl<'a> Draft<'a> {
    pub(super) fn new(syntax: &'a Syntax, spelling: &'static Spelling) -> Self {
        Self {
            syntax,
            spelling,
            layout: Layout::of(syntax, spelling),
            scope: Scope::of(syntax, spelling.has_braces),
            donors: Donors::of(syntax, spelling),
            edits: Vec::new(),
            slips: Vec::new(),
        }
    }

    /// Unless one of the `splices` cannot be made.
    pub(super) fn add(
        &mut self,
        kind: Kind,
        cost: f64,
        splices: impl IntoIterator<Item = Option<Splice>>,
    ) {
        let all = splices.into_iter().collect::<Option<_>>();
        self.edits
            .extend(all.and_then(|all| Edit::new(kind, cost, all)));
    }

    pub(super) fn insert(&mut self, cost: f64, gap: Gap<'_>, statement: &str) {
        self.add(Kind::Missing, cost, [self.layout.insert(gap, statement)]);
    }

    pub(super) fn replace(&mut self, kind: Kind, cost: f64, node: Node<'a>, text: &str) {
        let change = format!("{} to {text}", node.text());
        self.change(kind, cost, node, text, &change);
    }

    /// Replaces `node`, as one instance of a `change` whose text differs from place to place.
    pub(super) fn change(
        &mut self,
        kind: Kind,
        cost: f64,
        node: Node<'a>,
        text: &str,
        change: &str,
    ) {
        if text != node.text() {
            self.add(kind, cost, [Some(self.layout.replace(node, text))]);
            self.note_slip(node, change);
        }
    }

    /// Of the last edit.
    pub(super) fn note_slip(&mut self, node: Node<'a>, change: &str) {
        self.slips.push(Slip {
            edit: self.edits.len() - 1,
            node,
            change: change.into(),
        });
    }

    /// Gives each node a new text, in one edit.
    pub(super) fn replace_all<T: AsRef<str>>(
        &mut self,
        kind: Kind,
        cost: f64,
        texts: impl IntoIterator<Item = (Node<'a>, T)>,
    ) -> bool {
        let changed = texts
            .into_iter()
            .filter(|(node, text)| node.text() != text.as_ref());
        let splices = changed.map(|(node, text)| Some(self.layout.replace(node, text.as_ref())));
        let (splices, before) = (splices.collect::<Vec<_>>(), self.edits.len());
        self.add(kind, cost, splices);
        self.edits.len() > before
    }
}
