//! A number that is off by one or too small, and a bound that is.

use itertools::Itertools;

use super::draft::Draft;
use super::edit::Kind;
use super::layout::as_operand;
use crate::language::{Node, Role};

pub(super) fn propose<'a>(draft: &mut Draft<'a>, node: Node<'a>) {
    if let Some(value) = value_of(node) {
        literal(draft, node, value);
    } else if let Some(cost) = cost_of_shifting(draft, node) {
        shift(draft, node, cost);
    }
    if is_start_of_a_best(draft, node) {
        let infinity = draft.spelling.infinity;
        draft.replace(Kind::Number, 3.5, node, infinity);
        draft.replace(Kind::Number, 4.5, node, "-1");
        draft.replace(Kind::Number, 5.0, node, &format!("-{infinity}"));
    }
    if is_size(node) {
        let larger = match value_of(node) {
            Some(size) => (2 * size + 10).to_string(),
            None => format!("2 * {} + 10", as_operand(node)),
        };
        draft.change(Kind::Number, 5.0, node, &larger, "larger");
    }
}

/// Of a literal, with its sign.
fn value_of(node: Node<'_>) -> Option<i64> {
    let is_signed = |it: Node<'_>| it.is(Role::Unary) && it.sign() == "-";
    let is_literal = match node.role() {
        Role::Number | Role::Unparsed => !node.parent().is_some_and(is_signed),
        _ => is_signed(node),
    };
    let value = node.text().trim_end().parse::<i32>().ok()?;
    is_literal.then_some(value.into())
}

fn is_size(node: Node<'_>) -> bool {
    node.field() == "size"
        || node.is_in(Role::Size)
        || node.is(Role::Unparsed) && value_of(node).is_some()
}

fn literal<'a>(draft: &mut Draft<'a>, node: Node<'a>, value: i64) {
    let is_in_table = node.is_in(Role::List);
    let is_added = node.field() == "right"
        && node
            .parent()
            .is_some_and(|it| it.is(Role::Binary) && ["+", "-"].contains(&it.sign()));
    let blanks = &node.text()[node.text().trim_end().len()..];
    let mut offer = |cost: f64, new: i64, change: &str| {
        // `+ 0` is better written as nothing, which is an edit of the sum.
        if !(is_added && new <= 0) {
            draft.change(
                Kind::Number,
                cost,
                node,
                &format!("{new}{blanks}"),
                &format!("{value} {change}"),
            );
        }
    };
    let cost = if is_in_table { 4.8 } else { 4.0 };
    offer(cost, value + 1, "+ 1");
    offer(cost + 0.1, value - 1, "- 1");
    offer(if is_in_table { 4.0 } else { 6.0 }, -value, "negated");
    offer(6.5, value + 2, "+ 2");
    offer(6.6, value - 2, "- 2");
    offer(6.5, 0, "zeroed");
    // A marker that is also a thing's number.
    offer(6.8, -1, "as -1");
    if value >= 9 {
        offer(5.5, 10 * value, "tenfold");
        offer(6.0, 1_000_000_000, "huge");
    }
    if !is_in_table && !node.is(Role::Unparsed) && !is_size(node) {
        let visible = draft
            .scope
            .visible(node.range().start)
            .into_iter()
            .filter(|it| it.is_number());
        let (globals, locals): (Vec<_>, Vec<_>) = visible.partition(|it| it.is_global());
        let inputs = globals
            .iter()
            .sorted_by_key(|it| it.name.text().len())
            .take(7);
        let names = inputs.chain(locals.iter().take(4)).map(|it| it.name.text());
        for name in names.collect_vec() {
            draft.replace(Kind::Name, if value == 0 { 8.0 } else { 7.2 }, node, name);
        }
    }
}

/// Of adding or taking 1, where that can make sense.
fn cost_of_shifting(draft: &Draft<'_>, node: Node<'_>) -> Option<f64> {
    let is_number = match node.role() {
        Role::Name => draft
            .scope
            .used_by(node)
            .is_some_and(|it| it.is_number() && it.name.id != node.id),
        Role::Binary => ["+", "-", "*", "/", "//", "%"].contains(&node.sign()),
        Role::Call | Role::Index | Role::Member => node.field() != "function",
        _ => false,
    };
    let parent = node.parent().filter(|_| is_number)?;
    let is_first = parent.range().start == node.range().start;
    let is_range = || {
        parent
            .parent()
            .is_some_and(|it| it.text().starts_with("range("))
    };
    let is_in_header = || {
        node.statement()
            .is_some_and(|it| it.is(Role::For) || it.is_in(Role::For) && it.field() != "body")
    };
    let cost = match parent.role() {
        _ if is_size(node) => 4.0,
        Role::Arguments if is_range() => 3.3,
        Role::Slice => 3.5,
        Role::Declarator | Role::Assignment if matches!(node.field(), "value" | "right") => {
            if is_in_header() {
                3.5
            } else {
                5.3
            }
        }
        Role::Binary if ["==", "!="].contains(&parent.sign()) && !is_first => 5.8,
        Role::Binary if ["<", "<=", ">", ">="].contains(&parent.sign()) && !is_first => 5.0,
        Role::Binary if ["*", "/", "//", "%"].contains(&parent.sign()) => 6.3,
        Role::Index if !is_first => 5.8,
        Role::Arguments | Role::List | Role::Return if parent.field() != "left" => 5.8,
        Role::Parentheses if parent.is_in(Role::Binary) => 5.5,
        _ => return None,
    };
    Some(cost + if node.is(Role::Binary) { -0.3 } else { 0.0 })
}

fn shift<'a>(draft: &mut Draft<'a>, node: Node<'a>, cost: f64) {
    let is_sum = node.is(Role::Binary) && ["+", "-"].contains(&node.sign());
    let last_term = node.child("right").filter(|_| is_sum).and_then(value_of);
    let is_factor = node
        .parent()
        .is_some_and(|it| it.is(Role::Binary) && ["*", "/", "//", "%"].contains(&it.sign()));
    for sign in ["+", "-"] {
        let text = match (last_term, node.child("left")) {
            (Some(1), Some(rest)) if sign != node.sign() => rest.text().to_owned(),
            // The literal's own edits have these.
            (Some(_), _) => continue,
            _ if is_factor => format!("({} {sign} 1)", node.text()),
            _ => format!("{} {sign} 1", node.text()),
        };
        let cost = if last_term.is_some() {
            cost.min(3.8)
        } else {
            cost
        };
        draft.change(Kind::Number, cost, node, &text, &format!("{sign} 1"));
    }
}

/// The first value of a variable that is then compared, and set again: a least or a greatest so far.
fn is_start_of_a_best(draft: &Draft<'_>, node: Node<'_>) -> bool {
    let Some(name) = set_by(node) else {
        return false;
    };
    let is_fixed = node
        .downwards()
        .filter_map(|it| draft.scope.used_by(it))
        .all(|it| it.is_global() && it.is_number());
    let is_number = matches!(
        node.role(),
        Role::Number | Role::Unary | Role::Binary | Role::Name
    );
    if !is_fixed || !is_number {
        return false;
    }
    let home = node
        .enclosing(Role::Function)
        .unwrap_or(node.syntax().node(0));
    let uses = home
        .downwards()
        .filter(|it| it.id > node.id && it.text() == name.text());
    let is_compared = |it: Node<'_>| {
        it.parent().is_some_and(|parent| match parent.role() {
            Role::Binary => parent.sign().starts_with(['<', '>']) && !parent.is_in(Role::For),
            Role::List => parent.is_in(Role::Binary),
            Role::Arguments => parent
                .parent()
                .is_some_and(|call| call.text().contains("min(") || call.text().contains("max(")),
            _ => false,
        })
    };
    value_of(node) >= Some(100) || uses.into_iter().any(is_compared)
}

/// The name that gets `node` as its value.
fn set_by(node: Node<'_>) -> Option<Node<'_>> {
    let parent = node.parent()?;
    if parent.is(Role::List) {
        let targets = set_by(parent)?;
        let at = parent.parts().position(|it| it.id == node.id)?;
        return targets.parts().nth(at);
    }
    let is_set =
        matches!(parent.role(), Role::Declarator | Role::Assignment) && parent.sign() == "=";
    (is_set && matches!(node.field(), "value" | "right")).then_some(parent.parts().next()?)
}
