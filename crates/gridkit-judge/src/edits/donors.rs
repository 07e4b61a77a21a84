//! What stands in one place of a file, and may be missing from another.

use itertools::Itertools;

use super::layout::{bodies_of, statements_of};
use super::similarity::is_pair;
use crate::language::{Node, Role, Spelling, Syntax};

pub(super) struct Donors<'a> {
    /// Each `if` that does nothing but leave.
    pub(super) guards: Vec<Node<'a>>,
    /// The tests that conditions are made of.
    pub(super) tests: Vec<Node<'a>>,
    /// Assignments and calls.
    pub(super) actions: Vec<Node<'a>>,
    /// A row and a column, side by side.
    pub(super) pairs: Vec<[Node<'a>; 2]>,
    /// Each name after a dot, with what stands before it.
    pub(super) members: Vec<(&'a str, Node<'a>)>,
}

impl<'a> Donors<'a> {
    pub(super) fn of(syntax: &'a Syntax, spelling: &Spelling) -> Self {
        let with = |role| syntax.nodes().filter(move |it| it.is(role));
        let only_leaves = |guard: &Node<'_>| match bodies_of(*guard)[..] {
            [body] => matches!(statements_of(body)[..], [jump] if jump.is_jump()),
            _ => false,
        };
        let conditions = syntax
            .nodes()
            .filter(|it| it.field() == "condition" && !it.is_in(Role::For));
        let members = with(Role::Name).filter_map(|name| Some((owner_of(name)?.text(), name)));
        Self {
            guards: with(Role::If)
                .filter(|it| it.is_in(Role::Block))
                .filter(only_leaves)
                .collect(),
            tests: conditions.flat_map(|it| tests_of(it, spelling)).collect(),
            actions: with(Role::Action)
                .filter(|it| it.line() == it.last_line())
                .collect(),
            pairs: syntax.nodes().flat_map(pairs_in).collect(),
            members: members
                .unique_by(|(owner, name)| (*owner, name.text()))
                .collect(),
        }
    }
}

/// What stands before the dot, if `name` stands after one.
pub(super) fn owner_of(name: Node<'_>) -> Option<Node<'_>> {
    let parent = name.parent()?;
    let owner = parent.parts().next().filter(|it| it.id != name.id)?;
    (parent.is(Role::Member) || parent.is(Role::Call) && name.field() == "name").then_some(owner)
}

/// The whole condition, and each operand of its `and` and `or`.
fn tests_of<'a>(condition: Node<'a>, spelling: &Spelling) -> Vec<Node<'a>> {
    let test = condition.bare();
    let is_joined = test.is(Role::Binary) && [spelling.and, spelling.or].contains(&test.sign());
    match is_joined {
        true => test.parts().flat_map(|it| tests_of(it, spelling)).collect(),
        false => Vec::from_iter((!test.is(Role::Truth)).then_some(test)),
    }
}

/// The two indices of `a[ROW][COLUMN]`.
pub(super) fn indices_of(node: Node<'_>) -> Option<[Node<'_>; 2]> {
    let (row, column) = node
        .parts()
        .collect_tuple()
        .filter(|_| node.is(Role::Index))?;
    let (_, row) = row
        .parts()
        .collect_tuple()
        .filter(|_| row.is(Role::Index))?;
    Some([row, column])
}

/// Among its own indices, arguments or elements.
pub(super) fn pairs_in(node: Node<'_>) -> Vec<[Node<'_>; 2]> {
    let parts = match node.role() {
        Role::Arguments | Role::List => node.parts().collect_vec(),
        _ => indices_of(node).into_iter().flatten().collect(),
    };
    let is_plain = |it: &Node<'_>| matches!(it.role(), Role::Name | Role::Member | Role::Index);
    let pairs = parts.into_iter().tuple_windows().map(|(a, b)| [a, b]);
    pairs
        .filter(|it| it.iter().all(is_plain) && is_pair(it[0].text(), it[1].text()))
        .collect()
}
