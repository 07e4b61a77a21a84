//! A list that is shared where it should be copied.

use crate::edits::draft::Draft;
use crate::edits::edit::Kind;
use crate::language::{Node, Role};

pub(super) fn copies<'a>(draft: &mut Draft<'a>, node: Node<'a>) {
    let is_whole = node.is_in(Role::Arguments)
        || matches!(node.field(), "right" | "value")
            && !node.is_in(Role::Index)
            && !node.is_in(Role::Binary)
            && (draft.spelling.has_braces || !node.is_in(Role::Declarator));
    let (name, indices) = match node.role() {
        Role::Index => (node.parts().next().unwrap_or(node), 1),
        // `a[:]` of a grid shares its rows.
        _ => (node, 0),
    };
    let Some(variable) = draft.scope.used_by(name).filter(|_| is_whole) else {
        return shallow_copies(draft, node);
    };
    let is_sliced = node.text().ends_with("[:]");
    let mut typed = variable.typed();
    if !is_sliced {
        (typed.text, typed.depth) = (node.text(), typed.depth.saturating_sub(indices));
    }
    let cost = if node.is_in(Role::Arguments) {
        5.3
    } else {
        4.3
    };
    for copy in (draft.spelling.copies)(typed) {
        draft.change(Kind::Missing, cost, node, &copy, "copied");
    }
}

/// `a.copy()` or `a.clone()` of a grid shares its rows.
fn shallow_copies<'a>(draft: &mut Draft<'a>, call: Node<'a>) {
    let is_copy = match call.role() {
        Role::Call => ["copy(", "clone(", "copyOf(", "list("]
            .iter()
            .any(|it| call.text().contains(it)),
        _ => call.parts().any(|it| it.is(Role::Declarator)) && call.text().contains("[:] for "),
    };
    let used = call
        .downwards()
        .take_while(|_| is_copy)
        .filter_map(|it| draft.scope.used_by(it));
    let copied = used.max_by_key(|it| it.depth);
    for copy in copied
        .map(|it| (draft.spelling.copies)(it.typed()))
        .unwrap_or_default()
    {
        draft.change(Kind::Missing, 4.0, call, &copy, "copied");
    }
}
