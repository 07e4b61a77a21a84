//! Two things in each other's place, within an expression, a table or the heads of two loops.

use itertools::Itertools;

use super::donors::indices_of;
use super::draft::Draft;
use super::edit::Kind;
use super::layout::statements_of;
use super::similarity;
use crate::language::{Node, Role};

/// In a longer list, only neighbours are swapped.
const MOST_FREELY_SWAPPED: usize = 9;

pub(super) fn propose<'a>(draft: &mut Draft<'a>, node: Node<'a>) {
    let parts = node.parts().collect_vec();
    match (node.role(), &parts[..]) {
        (Role::Index, _) => indices_of(node)
            .into_iter()
            .for_each(|[a, b]| swap(draft, 4.2, node, &[[a, b]], "indices")),
        (Role::Binary, &[a, b]) if node.sign() == "-" => {
            swap(draft, 4.5, node, &[[a, b]], "operands")
        }
        (Role::Assignment, &[a, b]) if node.sign() == "=" && a.role() == b.role() => {
            swap(draft, 6.5, node, &[[a, b]], "sides");
        }
        (Role::Choice, &[a, b, c]) => {
            let results = if draft.spelling.has_braces {
                [b, c]
            } else {
                [a, c]
            };
            swap(draft, 5.5, node, &[results], "results");
        }
        // A string may be the name of a file, or the mode that opens it.
        (Role::List | Role::Arguments, _) if parts.iter().all(|it| !it.is(Role::Text)) => {
            entries(draft, node, &parts)
        }
        _ => {}
    }
    if node.is_loop() {
        loop_heads(draft, node);
    }
    if node.is_statement() {
        two_names(draft, node);
    }
}

fn swap<'a>(
    draft: &mut Draft<'a>,
    cost: f64,
    node: Node<'a>,
    pairs: &[[Node<'a>; 2]],
    change: &str,
) {
    let texts = pairs.iter().flat_map(|&pair| corresponding(pair));
    let texts = texts.flat_map(|[a, b]| [(a, b.text()), (b, a.text())]);
    if draft.replace_all(Kind::Order, cost, texts) {
        draft.note_slip(node, &format!("swapped {change}"));
    }
}

/// Two rows of a table are swapped entry by entry, which keeps each entry an expression.
fn corresponding([a, b]: [Node<'_>; 2]) -> Vec<[Node<'_>; 2]> {
    match a.is(Role::List) && b.is(Role::List) && a.parts().count() == b.parts().count() {
        true => a
            .parts()
            .zip(b.parts())
            .flat_map(|(a, b)| corresponding([a, b]))
            .collect(),
        false => vec![[a, b]],
    }
}

fn entries<'a>(draft: &mut Draft<'a>, list: Node<'a>, parts: &[Node<'a>]) {
    let reach = if parts.len() <= MOST_FREELY_SWAPPED {
        parts.len()
    } else {
        2
    };
    let twin = twin_table(list).map(|it| it.parts().collect_vec());
    for (a, b) in
        (0..parts.len()).flat_map(|a| (a + 1..parts.len().min(a + reach)).map(move |b| (a, b)))
    {
        let is_pair = similarity::is_pair(parts[a].text(), parts[b].text());
        let [of_a, of_b] = [a, b].map(|at| draft.scope.used_by(parts[at]));
        if draft.spelling.has_braces && of_a.zip(of_b).is_some_and(|(a, b)| !a.is_like(b)) {
            continue;
        }
        let cost = if is_pair {
            4.0
        } else {
            4.7 + 0.3 * (b - a).min(3) as f64
        };
        swap(
            draft,
            cost,
            list,
            &[[parts[a], parts[b]]],
            &format!("{a} {b}"),
        );
        if let Some(twin) = &twin {
            swap(
                draft,
                4.0,
                list,
                &[[parts[a], parts[b]], [twin[a], twin[b]]],
                "directions",
            );
        }
    }
    // The same directions in any other order, which two swaps may not reach.
    if parts.len() == 4 && parts.iter().all(|it| is_fixed(*it)) {
        for order in (0..4).permutations(4) {
            let tables = [Some(parts), twin.as_deref()].into_iter().flatten();
            let moved = tables.flat_map(|table| {
                order
                    .iter()
                    .enumerate()
                    .map(|(to, &from)| [table[to], table[from]])
            });
            let texts = moved
                .flat_map(corresponding)
                .map(|[to, from]| (to, from.text()));
            draft.replace_all(Kind::Order, 5.5, texts.collect_vec());
        }
    }
    // The rows' table for the columns'.
    if let Some(twin) = twin {
        let pairs = parts.iter().zip(twin).map(|(&a, b)| [a, b]).collect_vec();
        swap(draft, 5.0, list, &pairs, "tables");
    }
}

fn is_fixed(entry: Node<'_>) -> bool {
    entry.downwards().all(|it| {
        matches!(
            it.role(),
            Role::List | Role::Number | Role::Unary | Role::Sign
        )
    })
}

/// The columns' half of a table of directions: the next table, if it is as long.
fn twin_table(list: Node<'_>) -> Option<Node<'_>> {
    let last = list.downwards().last()?.id;
    let mut later =
        (list.syntax().nodes().skip(last + 1)).take_while(|it| it.line() <= list.last_line() + 2);
    let is_flat = |table: Node<'_>| is_fixed(table) && table.parts().all(|it| !it.is(Role::List));
    let count = list.parts().count();
    (count > 2 && is_flat(list))
        .then(|| later.find(|it| it.is(Role::List)))?
        .filter(|&it| is_flat(it) && it.parts().count() == count)
}

/// Rows before columns, where it should be columns before rows.
fn loop_heads<'a>(draft: &mut Draft<'a>, outer: Node<'a>) {
    let inner = outer.child("body").map(statements_of).unwrap_or_default();
    let head = |it: Node<'a>| {
        it.parts()
            .filter(|part| part.field() != "body")
            .collect_vec()
    };
    if let [inner] = inner[..]
        && inner.role() == outer.role()
        && head(inner).iter().all(|&it| {
            draft
                .scope
                .missing_at(it, outer.range().start)
                .iter()
                .all(|it| inner.holds(it.name))
        })
        && head(inner)
            .iter()
            .map(|it| it.field())
            .eq(head(outer).iter().map(|it| it.field()))
    {
        let pairs = head(outer).into_iter().zip(head(inner));
        draft.replace_all(
            Kind::Order,
            4.5,
            pairs.flat_map(|(a, b)| [(a, b.text()), (b, a.text())]),
        );
    }
}

/// Each use of one for the other, all through a statement or its head.
fn two_names<'a>(draft: &mut Draft<'a>, statement: Node<'a>) {
    let is_own = |it: &Node<'_>| it.statement().is_some_and(|it| it.id == statement.id);
    let names = statement
        .downwards()
        .filter(|it| it.is(Role::Name))
        .filter(is_own);
    let uses = names
        .filter(|&it| draft.scope.used_by(it).is_some())
        .take(40)
        .collect_vec();
    for (a, b) in uses
        .iter()
        .map(|it| it.text())
        .unique()
        .collect_vec()
        .into_iter()
        .tuple_combinations()
    {
        let cost = similarity::cost(a, b);
        let [of_a, of_b] = [a, b].map(|name| draft.scope.find(name, statement.range().end - 1));
        let are_alike =
            !draft.spelling.has_braces || of_a.zip(of_b).is_some_and(|(a, b)| a.is_like(b));
        if cost < 5.0 && are_alike {
            let both = uses.iter().filter(|it| [a, b].contains(&it.text()));
            let texts = both.map(|&it| (it, if it.text() == a { b } else { a }));
            if draft.replace_all(Kind::Order, cost + 1.3, texts) {
                draft.note_slip(statement, &format!("swapped {a} {b}"));
            }
        }
    }
}
