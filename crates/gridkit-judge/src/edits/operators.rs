//! The wrong operator, sign or keyword, and an operand too many.

use itertools::Itertools;

use super::draft::Draft;
use super::edit::Kind;
use super::layout::{Gap, as_operand, bodies_of};
use crate::language::{Node, Role};

/// For each operator, those that may have been meant, with their costs.
const MEANT: [(&str, &[(&str, f64)]); 24] = [
    (
        "<",
        &[
            ("<=", 3.0),
            (">", 4.0),
            (">=", 5.5),
            ("!=", 6.5),
            ("==", 6.8),
        ],
    ),
    ("<=", &[("<", 3.0), (">=", 4.2), (">", 5.5), ("==", 5.8)]),
    (
        ">",
        &[
            (">=", 3.0),
            ("<", 4.0),
            ("<=", 5.5),
            ("!=", 5.5),
            ("==", 6.8),
        ],
    ),
    (">=", &[(">", 3.0), ("<=", 4.2), ("<", 5.5), ("==", 5.8)]),
    (
        "==",
        &[
            ("!=", 4.5),
            ("<=", 4.3),
            (">=", 4.3),
            (">", 6.0),
            ("<", 6.0),
        ],
    ),
    ("!=", &[("==", 4.5), (">", 4.3), ("<", 5.5), (">=", 6.5)]),
    ("in", &[("not in", 5.0)]),
    ("not in", &[("in", 5.0)]),
    ("&&", &[("||", 3.8)]),
    ("||", &[("&&", 3.8)]),
    ("and", &[("or", 3.8)]),
    ("or", &[("and", 3.8)]),
    ("+", &[("-", 4.3), ("*", 6.5)]),
    ("-", &[("+", 4.3)]),
    ("*", &[("+", 6.0)]),
    ("/", &[("%", 5.5), ("//", 5.0)]),
    ("//", &[("%", 5.5)]),
    ("%", &[("/", 6.0), ("//", 6.0)]),
    ("=", &[("+=", 4.3), ("-=", 5.5)]),
    ("+=", &[("=", 3.8), ("-=", 4.8)]),
    ("-=", &[("=", 5.0), ("+=", 4.8)]),
    ("*=", &[("+=", 6.0)]),
    ("++", &[("--", 6.0)]),
    ("--", &[("++", 6.0)]),
];

pub(super) fn propose<'a>(draft: &mut Draft<'a>, node: Node<'a>) {
    let spelling = draft.spelling;
    if matches!(node.role(), Role::Binary | Role::Assignment | Role::Step) && !is_stream(node) {
        other_operators(draft, node);
    }
    match node.role() {
        Role::Binary => fewer_operands(draft, node),
        Role::Unary if !node.parts().all(|it| it.is(Role::Number)) => {
            let operand = node.parts().map(Node::text).join("");
            let change = if node.sign() == "-" {
                "negated"
            } else {
                "denied"
            };
            draft.change(Kind::Operator, 4.0, node, &operand, change);
        }
        Role::Truth => {
            let words = ["true", "false", "True", "False"];
            let at = words.iter().position(|it| *it == node.text()).unwrap_or(0);
            draft.replace(Kind::Operator, 4.8, node, words[at ^ 1]);
        }
        Role::Break | Role::Continue | Role::Return if node.parts().next().is_none() => {
            for (cost, word) in [(4.3, "break"), (4.3, "continue"), (5.5, "return")] {
                let gap = Gap::before(node);
                let can_stand = if word == "return" {
                    gap.can_return_nothing()
                } else {
                    gap.enclosing_loop().is_some()
                };
                if can_stand {
                    draft.replace(
                        Kind::Operator,
                        cost,
                        node,
                        &format!("{word}{}", spelling.end),
                    );
                }
            }
        }
        Role::If | Role::While if bodies_of(node).len() == 1 => {
            let keyword = node.signs().next().unwrap_or(node);
            match keyword.text() {
                "if" => draft.replace(Kind::Operator, 5.5, keyword, "while"),
                "while" => draft.replace(Kind::Operator, 6.0, keyword, "if"),
                _ => {}
            }
        }
        Role::Call => without_the_call(draft, node),
        Role::Step | Role::Assignment if node.is_in(Role::Action) => amounts_for_one(draft, node),
        _ => {}
    }
    if is_sort_key(node) && !node.is(Role::Unary) {
        let cost = if node.enclosing(Role::Arguments).is_some() {
            4.0
        } else {
            5.5
        };
        draft.change(
            Kind::Operator,
            cost,
            node,
            &format!("-{}", as_operand(node)),
            "negated",
        );
    }
    let is_plain = matches!(
        node.role(),
        Role::Name | Role::Call | Role::Index | Role::Member
    );
    if is_plain && is_test(draft, node) {
        let denied = format!("{}{}", spelling.not, node.text());
        draft.change(Kind::Operator, 5.5, node, &denied, "denied");
    }
}

fn is_stream(node: Node<'_>) -> bool {
    ["<<", ">>"].contains(&node.sign())
}

fn other_operators<'a>(draft: &mut Draft<'a>, node: Node<'a>) {
    let is_in_header = node.is_in(Role::For) && !node.is(Role::Binary);
    let is_unpacking = node.parts().next().is_some_and(|it| it.is(Role::List));
    let is_number = |it: Node<'_>| {
        !matches!(
            it.role(),
            Role::Truth | Role::List | Role::Text | Role::Other
        ) && !it.text().starts_with("new ")
    };
    let is_target = |it: Node<'_>| draft.scope.used_by(it).is_none_or(|it| it.is_number());
    let cannot_add =
        draft.spelling.has_braces && !(node.parts().all(is_number) && node.parts().all(is_target));
    if node.is(Role::Assignment) && (is_in_header || is_unpacking || cannot_add) {
        return;
    }
    for sign in node.signs() {
        let meant = MEANT
            .iter()
            .filter(|(old, _)| *old == sign.text())
            .flat_map(|(_, meant)| *meant);
        // Where `//` starts a comment, `/` divides whole numbers.
        let has_braces = draft.spelling.has_braces;
        for &(new, cost) in meant.filter(|(new, _)| *new != if has_braces { "//" } else { "/" }) {
            let is_idle = node.is_in(Role::For) && cost > 3.0;
            draft.replace(
                Kind::Operator,
                cost + if is_idle { 3.0 } else { 0.0 },
                sign,
                new,
            );
        }
    }
}

fn fewer_operands<'a>(draft: &mut Draft<'a>, node: Node<'a>) {
    let Some((left, right)) = node.parts().collect_tuple() else {
        return;
    };
    let costs = match node.sign() {
        "&&" | "||" | "and" | "or" => [5.2, 5.2],
        "+" | "-" | "%" => [5.8, 7.0],
        "*" | "/" | "//" => [6.3, 7.0],
        _ => return,
    };
    draft.change(Kind::Extra, costs[0], node, left.text(), "left alone");
    draft.change(Kind::Extra, costs[1], node, right.text(), "right alone");
    // `a + b % n` for `(a + b) % n`.
    if let Some((middle, last)) = right
        .parts()
        .collect_tuple()
        .filter(|_| right.is(Role::Binary))
    {
        let [left, middle, last] = [left, middle, last].map(Node::text);
        let grouped = format!("({left} {} {middle}) {} {last}", node.sign(), right.sign());
        draft.change(Kind::Operator, 5.5, node, &grouped, "grouped");
    }
}

/// Cells are counted, where what the condition has found on them should be.
fn amounts_for_one<'a>(draft: &mut Draft<'a>, change: Node<'a>) {
    let adds_one = change.sign() == "++"
        || change.sign() == "+=" && change.child("right").is_some_and(|it| it.text() == "1");
    let condition = change
        .enclosing(Role::If)
        .and_then(|it| it.child("condition"));
    let Some((target, condition)) = change.parts().next().zip(condition).filter(|_| adds_one)
    else {
        return;
    };
    let is_amount = |it: &Node<'_>| {
        matches!(it.role(), Role::Index | Role::Call)
            && !it.is_in(Role::Index)
            && !it.is_in(Role::Member)
    };
    for amount in condition.downwards().filter(is_amount) {
        draft.replace(
            Kind::Operator,
            5.2,
            change,
            &format!("{} += {}", target.text(), amount.text()),
        );
    }
}

/// `abs(x)` or `max(x, 0)`, where `x` was meant.
fn without_the_call<'a>(draft: &mut Draft<'a>, call: Node<'a>) {
    let name = call.text().split('(').next().unwrap_or_default();
    let arguments = call
        .child("arguments")
        .filter(|_| ["abs", "min", "max"].iter().any(|it| name.ends_with(it)));
    for argument in arguments.into_iter().flat_map(Node::parts) {
        draft.replace(Kind::Extra, 7.0, call, &as_operand(argument));
    }
}

/// An element of a tuple that may be sorted or compared.
fn is_sort_key(node: Node<'_>) -> bool {
    let is_value = matches!(
        node.role(),
        Role::Name | Role::Index | Role::Member | Role::Binary | Role::Parentheses | Role::Call
    );
    let is_in_tuple = node.is_in(Role::List)
        && node
            .upwards()
            .all(|it| it.field() != "left" || it.is_in(Role::Binary));
    is_value && (is_in_tuple || node.field() == "body")
}

fn is_test(draft: &Draft<'_>, node: Node<'_>) -> bool {
    let outer = node
        .upwards()
        .find(|it| !it.is_in(Role::Parentheses))
        .unwrap_or(node);
    let joins = |it: Node<'_>| {
        it.is(Role::Binary) && [draft.spelling.and, draft.spelling.or].contains(&it.sign())
    };
    outer.field() == "condition" || outer.parent().is_some_and(joins)
}
