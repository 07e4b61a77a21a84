//! Slips in reaching a cell: a bound with one side, a test that is too wide, and an index that its neighbours do not have.

use itertools::Itertools;

use super::draft::Draft;
use super::edit::Kind;
use crate::language::{Node, Role};

/// Inputs number their kinds of cell with one digit.
const LAST_KIND: u8 = 9;
const NEAR_LINES: usize = 2;

pub(super) fn propose<'a>(draft: &mut Draft<'a>, node: Node<'a>) {
    let Some((left, right)) = node.parts().collect_tuple() else {
        return;
    };
    match node.role() {
        Role::Binary if left.is(Role::Name) && !right.is(Role::Number) => {
            lower_bound(draft, node, left)
        }
        Role::Binary if left.is(Role::Index) && right.text() == "0" => one_kind(draft, node, left),
        Role::Index => neighbours_index(draft, left, right),
        _ => {}
    }
}

fn lower_bound<'a>(draft: &mut Draft<'a>, test: Node<'a>, index: Node<'a>) {
    let (name, own) = (index.text(), test.text());
    let Some(condition) = test.upwards().find(|it| it.field() == "condition") else {
        return;
    };
    let uses = condition
        .downwards()
        .filter(|it| it.text() == name && it.is_in(Role::Binary));
    if condition.is_in(Role::For) || uses.count() > 1 {
        return;
    }
    let both = match test.sign() {
        "<" | "<=" => format!("{name} >= 0 {} {own}", draft.spelling.and),
        ">" | ">=" => format!("({name} < 0 {} {own})", draft.spelling.or),
        _ => return,
    };
    draft.change(Kind::Missing, 5.5, test, &both, "lower bound");
}

fn one_kind<'a>(draft: &mut Draft<'a>, test: Node<'a>, cell: Node<'a>) {
    let sign = match test.sign() {
        ">" | "!=" => "==",
        "==" => "!=",
        _ => return,
    };
    for kind in 1..=LAST_KIND {
        let change = format!("{sign} {kind}");
        draft.change(
            Kind::Operator,
            7.0,
            test,
            &format!("{} {change}", cell.text()),
            &change,
        );
    }
}

/// One that is only a name is a similar name.
fn neighbours_index<'a>(draft: &mut Draft<'a>, array: Node<'a>, index: Node<'a>) {
    let Some(block) = array.enclosing(Role::Block) else {
        return;
    };
    let near = (block.downwards())
        .filter(|it| it.is(Role::Index) && it.line().abs_diff(array.line()) <= NEAR_LINES);
    for (_, other) in
        near.filter_map(|it| it.parts().collect_tuple())
            .filter(|(other, its): &(Node<'_>, _)| {
                other.text() == array.text() && !matches!(its.role(), Role::Name | Role::Number)
            })
    {
        if draft
            .scope
            .missing_at(other, index.range().start)
            .is_empty()
        {
            draft.replace(Kind::Name, 6.0, index, other.text());
        }
    }
}
