//! A file's syntax tree, in the terms that all languages share. Comments are left out.

use std::iter::successors;
use std::ops::Range;

use super::grammar::{Grammar, Role};

/// Of a file that is edited or traced. Solutions have a tenth of this, and the edits grow faster than the file.
pub(crate) const MOST_SOURCE_KB: usize = 64;
/// What walks a tree may then recurse, and a node's ancestors are few.
const MOST_DEPTH: usize = 200;

pub(crate) struct Syntax {
    pub(crate) text: String,
    /// In the order in which they start.
    nodes: Vec<Stored>,
}

struct Stored {
    role: Role,
    kind: String,
    field: String,
    range: Range<usize>,
    line: usize,
    parent: Option<usize>,
    children: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    syntax: &'a Syntax,
    pub(crate) id: usize,
}

impl Syntax {
    /// `None` if it is too large, is nested too deeply, or its language has no parser.
    pub(crate) fn of(grammar: &Grammar, text: &str) -> Option<Self> {
        let Grammar::Parsed(grammar) = grammar else {
            return None;
        };
        if text.len() > MOST_SOURCE_KB << 10 {
            return None;
        }
        let (tree, role_of) = (grammar.parse(text), grammar.role_reader());
        let (mut cursor, mut nodes) = (tree.walk(), Vec::<Stored>::new());
        // For each level above the cursor, the node that takes its children.
        let mut parents: Vec<usize> = Vec::new();
        loop {
            let (node, parent) = (cursor.node(), parents.last().copied());
            let (role, id) = (role_of(node), nodes.len());
            let is_kept = !matches!(role, Role::Comment | Role::Wrapper) && !node.is_missing();
            if is_kept {
                parent.inspect(|&parent| nodes[parent].children.push(id));
                nodes.push(Stored {
                    role,
                    kind: node.kind().into(),
                    field: cursor.field_name().unwrap_or_default().into(),
                    range: node.byte_range(),
                    line: node.start_position().row + 1,
                    parent,
                    children: Vec::new(),
                });
            }
            if !matches!(role, Role::Comment | Role::Text) && cursor.goto_first_child() {
                parents.push(if is_kept { id } else { parent? });
                if parents.len() > MOST_DEPTH {
                    return None;
                }
                continue;
            }
            while !cursor.goto_next_sibling() {
                if !cursor.goto_parent() {
                    let text = text.to_owned();
                    return Some(Self { text, nodes });
                }
                parents.pop();
            }
        }
    }

    pub(crate) fn node(&self, id: usize) -> Node<'_> {
        Node { syntax: self, id }
    }

    pub(crate) fn nodes(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        (0..self.nodes.len()).map(|id| self.node(id))
    }
}

impl<'a> Node<'a> {
    fn stored(self) -> &'a Stored {
        &self.syntax.nodes[self.id]
    }

    pub(crate) fn syntax(self) -> &'a Syntax {
        self.syntax
    }

    pub(crate) fn role(self) -> Role {
        self.stored().role
    }

    pub(crate) fn is(self, role: Role) -> bool {
        self.role() == role
    }

    /// What its own grammar calls it.
    pub(super) fn kind(self) -> &'a str {
        &self.stored().kind
    }

    /// What it is to its parent, such as `condition`, `body` or `left`.
    pub(crate) fn field(self) -> &'a str {
        &self.stored().field
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.stored().range.clone()
    }

    pub(crate) fn text(self) -> &'a str {
        &self.syntax.text[self.range()]
    }

    /// Its first, from 1.
    pub(crate) fn line(self) -> usize {
        self.stored().line
    }

    pub(crate) fn last_line(self) -> usize {
        self.line() + self.text().trim_end().matches('\n').count()
    }

    pub(crate) fn parent(self) -> Option<Self> {
        self.stored().parent.map(|id| self.syntax.node(id))
    }

    pub(crate) fn is_in(self, role: Role) -> bool {
        self.parent().is_some_and(|parent| parent.is(role))
    }

    /// Itself, and then each node around it.
    pub(crate) fn upwards(self) -> impl Iterator<Item = Self> + Clone {
        successors(Some(self), |node| node.parent())
    }

    /// Itself or the nearest node around it that has this role.
    pub(crate) fn enclosing(self, role: Role) -> Option<Self> {
        self.upwards().find(|node| node.is(role))
    }

    fn children(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        let ids = self.stored().children.iter();
        ids.map(move |&id| self.syntax.node(id))
    }

    /// Its children other than signs.
    pub(crate) fn parts(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.children().filter(|child| !child.is(Role::Sign))
    }

    pub(crate) fn signs(self) -> impl Iterator<Item = Self> + Clone {
        self.children().filter(|child| child.is(Role::Sign))
    }

    /// Its first sign, such as an operator.
    pub(crate) fn sign(self) -> &'a str {
        self.signs().next().map_or("", Self::text)
    }

    pub(crate) fn child(self, field: &str) -> Option<Self> {
        self.parts().find(|child| child.field() == field)
    }

    /// Itself, and all that it holds.
    pub(crate) fn downwards(self) -> impl Iterator<Item = Self> + Clone {
        let last = successors(Some(self), |node| node.children().next_back()).last();
        (self.id..=last.unwrap_or(self).id).map(move |id| self.syntax.node(id))
    }

    pub(crate) fn holds(self, other: Self) -> bool {
        other.upwards().any(|node| node.id == self.id)
    }

    /// Without the parentheses around it.
    pub(crate) fn bare(self) -> Self {
        let inner = |node: &Self| {
            node.parts()
                .next_back()
                .filter(|_| node.is(Role::Parentheses))
        };
        successors(Some(self), inner).last().unwrap_or(self)
    }

    /// Of a function.
    pub(crate) fn function_name(self) -> Option<&'a str> {
        let inwards = successors(Some(self), |it| it.child("name").or(it.child("declarator")));
        inwards
            .last()
            .filter(|it| it.is(Role::Name))
            .map(Self::text)
    }

    /// `starts` is how its language's statements start that print.
    pub(crate) fn is_print(self, starts: &[&str]) -> bool {
        self.is(Role::Action) && starts.iter().any(|start| self.text().starts_with(start))
    }

    pub(crate) fn is_loop(self) -> bool {
        matches!(self.role(), Role::While | Role::For | Role::ForEach)
    }

    /// Whether it leaves its block.
    pub(crate) fn is_jump(self) -> bool {
        matches!(self.role(), Role::Return | Role::Break | Role::Continue)
    }

    pub(crate) fn is_statement(self) -> bool {
        match self.role() {
            Role::Declaration | Role::Statement => self.is_in(Role::Block),
            role => matches!(role, Role::If | Role::Action) || self.is_loop() || self.is_jump(),
        }
    }

    /// Itself or the nearest statement or declaration around it.
    pub(crate) fn statement(self) -> Option<Self> {
        self.upwards()
            .find(|node| node.is_statement() || node.is(Role::Declaration))
    }
}
