//! A guard, or one more test in a condition.

use itertools::Itertools;

use super::adapting::{MOST_DONORS, best_of};
use crate::edits::draft::Draft;
use crate::edits::edit::Kind;
use crate::edits::layout::{Gap, as_operand};
use crate::language::{Node, Role};

pub(super) fn guards<'a>(draft: &mut Draft<'a>, gap: Gap<'a>) {
    let (spelling, offset, place) = (draft.spelling, gap.offset(), gap.neighbour);
    let is_in_loop = gap.enclosing_loop().is_some();
    let leaving = |condition: &str, word: &str| {
        (spelling.guard)(condition, &format!("{word}{}", spelling.end))
    };
    let mut guards = Vec::new();
    let conditions = draft
        .donors
        .guards
        .iter()
        .filter_map(|it| it.child("condition"))
        .map(Node::bare);
    for (cost, condition, donor) in best_of(draft, conditions, place, offset) {
        let jump = donor
            .statement()
            .into_iter()
            .flat_map(Node::downwards)
            .find(|it| it.is_jump());
        let own = jump.map_or("", Node::text).trim_end_matches(';');
        let can_leave = match own {
            "return" => gap.can_return_nothing(),
            "break" | "continue" => is_in_loop,
            _ => place
                .enclosing(Role::Function)
                .is_some_and(|it| it.child("type").is_none_or(|it| it.text() != "void")),
        };
        guards.extend(can_leave.then(|| (5.3 + cost, leaving(&condition, own))));
        let others = if is_in_loop {
            &["continue", "break"][..]
        } else if gap.can_return_nothing() {
            &["return"][..]
        } else {
            &[]
        };
        guards.extend(
            others
                .iter()
                .map(|word| (6.3 + cost, leaving(&condition, word))),
        );
    }
    if is_in_loop {
        let same = same_places(draft, offset, place.last_line()).into_iter();
        guards.extend(same.map(|(cost, same)| (cost, leaving(&same, "continue"))));
    }
    // The game may be over after any phase.
    if gap
        .enclosing_loop()
        .is_some_and(|it| Gap::before(it).enclosing_loop().is_none())
    {
        let visible = draft.scope.visible(offset).into_iter();
        let empty = visible.filter_map(|it| {
            (spelling.is_empty)(it.typed())
                .filter(|_| it.depth < 2 || !spelling.has_braces || it.is_global())
        });
        guards.extend(
            empty
                .take(MOST_DONORS)
                .map(|it| (6.3, leaving(&it, "break"))),
        );
    }
    for (cost, guard) in guards {
        draft.insert(cost, gap, &guard);
    }
}

pub(super) fn further_tests<'a>(draft: &mut Draft<'a>, condition: Node<'a>) {
    let (and, or, offset) = (
        draft.spelling.and,
        draft.spelling.or,
        condition.range().start,
    );
    let donors = draft
        .donors
        .tests
        .iter()
        .copied()
        .filter(|&it| !condition.holds(it));
    let mut tests = Vec::new();
    for (cost, text, donor) in best_of(draft, donors, condition, offset) {
        tests.extend([
            (5.8 + cost, opposite(draft, donor, &text)),
            (5.9 + cost, text),
        ]);
    }
    for (cost, same) in same_places(draft, offset, condition.line()) {
        tests.extend([
            (cost + 1.0, format!("{}({same})", draft.spelling.not)),
            (cost + 1.2, format!("({same})")),
        ]);
    }
    let operand = if condition.sign() == or {
        as_operand(condition)
    } else {
        condition.text().into()
    };
    for (cost, test) in tests
        .into_iter()
        .filter(|(_, test)| !condition.text().contains(test))
    {
        let (is_forever, change) = (condition.is(Role::Truth), format!("also {test}"));
        let both = if is_forever {
            test.clone()
        } else {
            format!("{operand} {and} {test}")
        };
        draft.change(Kind::Missing, cost, condition, &both, &change);
        // A test of the bounds has to come first.
        if !is_forever {
            draft.change(
                Kind::Missing,
                cost + 1.2,
                condition,
                &format!("{test} {and} {operand}"),
                &format!("first {test}"),
            );
            draft.change(
                Kind::Missing,
                cost + 0.4,
                condition,
                &format!("{} {or} {test}", condition.text()),
                &format!("or {test}"),
            );
        }
    }
}

fn opposite(draft: &Draft<'_>, test: Node<'_>, text: &str) -> String {
    const OPPOSITES: [(&str, &str); 3] = [("==", "!="), ("<", ">="), (">", "<=")];
    let mut both_ways = OPPOSITES.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
    let is_simple = test.is(Role::Binary)
        && test.signs().count() == 1
        && text.matches(test.sign()).count() == 1;
    match (
        both_ways.find(|(sign, _)| is_simple && *sign == test.sign()),
        text.strip_prefix(draft.spelling.not),
    ) {
        (Some((old, new)), _) => text.replace(old, new),
        (_, Some(plain)) if test.is(Role::Unary) => plain.into(),
        _ if test.is(Role::Binary) => format!("{}({text})", draft.spelling.not),
        _ => format!("{}{text}", draft.spelling.not),
    }
}

/// Conditions that the position which was declared last is another one.
fn same_places(draft: &Draft<'_>, offset: usize, line: usize) -> Vec<(f64, String)> {
    let usable = (draft
        .donors
        .pairs
        .iter()
        .sorted_by_key(|pair| pair[0].line().abs_diff(line)))
    .unique_by(|pair| pair.map(Node::text))
    .filter(|pair| {
        pair.iter()
            .all(|&it| draft.scope.missing_at(it, offset).is_empty())
    })
    .take(MOST_DONORS)
    .collect_vec();
    let declared = |pair: &[Node<'_>; 2]| {
        draft
            .scope
            .find(pair[1].text(), offset)
            .map(|it| it.name.line())
    };
    let is_fresh =
        |pair: &[Node<'_>; 2]| declared(pair).is_some_and(|at| at <= line && line - at <= 6);
    let Some(newest) = usable
        .iter()
        .filter(|pair| is_fresh(pair))
        .max_by_key(|pair| declared(pair))
    else {
        return Vec::new();
    };
    let others = usable
        .iter()
        .filter(|pair| pair[0].text() != newest[0].text() && pair[1].text() != newest[1].text());
    let [row, column] = newest.map(Node::text);
    let same = |other: &&[Node<'_>; 2]| {
        format!(
            "{row} == {} {} {column} == {}",
            other[0].text(),
            draft.spelling.and,
            other[1].text()
        )
    };
    others
        .map(same)
        .zip(0..)
        .map(|(same, nearer)| (5.3 + 0.15 * f64::from(nearer), same))
        .collect()
}
