//! A statement too many, or one that stands in the wrong place.

use itertools::Itertools;

use super::draft::Draft;
use super::edit::Kind;
use super::layout::{Gap, bodies_of, statements_of};
use crate::language::{Node, Role};

/// A longer statement is neither moved nor deleted.
const MOST_LINES: usize = 16;
/// Past so many of its neighbours.
const FURTHEST_MOVE: usize = 6;

pub(super) fn propose<'a>(draft: &mut Draft<'a>, node: Node<'a>) {
    let lines = node.last_line() - node.line();
    let is_else_if = node.field() == "alternative" || node.is_in(Role::Other);
    let is_own = !matches!(node.role(), Role::Declaration | Role::Statement) && !is_else_if;
    if !node.is_statement() || !is_own || lines >= MOST_LINES {
        return;
    }
    let bulk = 0.15 * lines as f64;
    draft.add(
        Kind::Extra,
        4.8 + 2.0 * bulk,
        [Some(draft.layout.remove(node))],
    );
    draft.note_slip(node, "deleted");
    if node.is(Role::If) && draft.spelling.has_braces {
        as_else_if(draft, node);
    }
    if !node.is_in(Role::Block) {
        return;
    }

    let leaves_a_loop = !node.is_loop()
        && node
            .downwards()
            .any(|it| matches!(it.role(), Role::Break | Role::Continue));
    for (cost, gap) in destinations(node) {
        let is_in_reach =
            !draft.spelling.has_braces || draft.scope.missing_at(node, gap.offset()).is_empty();
        if is_in_reach && (!leaves_a_loop || gap.enclosing_loop().is_some()) {
            let splices = draft.layout.moved(node, gap);
            draft.add(Kind::Order, cost + bulk, splices);
        }
    }
}

/// With the cost of going there.
fn destinations(statement: Node<'_>) -> Vec<(f64, Gap<'_>)> {
    let siblings = statement.parent().map(statements_of).unwrap_or_default();
    let at = siblings
        .iter()
        .position(|it| it.id == statement.id)
        .unwrap_or(0);
    let (earlier, later) = (&siblings[..at], &siblings[at + 1..]);
    let passing = |passed: usize| 4.5 + 0.45 * passed as f64;
    let up = earlier.iter().rev().map(|&it| Gap::before(it));
    let down = later
        .iter()
        .take_while(|it| !it.is_jump())
        .map(|&it| Gap::after(it));
    let mut gaps = (up.take(FURTHEST_MOVE).enumerate())
        .chain(down.take(FURTHEST_MOVE).enumerate())
        .map(|(passed, gap)| (passing(passed), gap))
        .collect_vec();

    // Too deep. In a nest of loops, one level of the rules is two of the code.
    let around = statement
        .upwards()
        .skip(1)
        .take_while(|it| !it.is(Role::Function));
    let around = around.filter(|it| it.is_statement() && it.is_in(Role::Block));
    for (level, outer) in around.take(2).enumerate() {
        let cost = |passed: usize| passing(passed.min(3)) + 0.8 * level as f64;
        gaps.push((cost(earlier.len()), Gap::before(outer)));
        gaps.push((cost(later.len()), Gap::after(outer)));
    }
    // Too shallow.
    for (passed, &next) in later.iter().take(3).enumerate() {
        gaps.extend(ends_inside(next, true, passing(passed) + 0.2));
    }
    for (passed, &previous) in earlier.iter().rev().take(2).enumerate() {
        gaps.extend(ends_inside(previous, false, passing(passed) + 0.2));
    }
    gaps
}

/// The start or the end of each body of `outer`, and of the bodies that stand there.
fn ends_inside(outer: Node<'_>, at_start: bool, cost: f64) -> Vec<(f64, Gap<'_>)> {
    let mut gaps = Vec::new();
    for inside in bodies_of(outer).into_iter().map(statements_of) {
        let end = if at_start {
            inside.first()
        } else {
            inside.last()
        };
        if let Some(&neighbour) = end.filter(|_| cost < 6.5) {
            let is_before = at_start || neighbour.is_jump();
            gaps.push((
                cost,
                Gap {
                    neighbour,
                    is_before,
                },
            ));
            gaps.extend(ends_inside(neighbour, at_start, cost + 0.6));
        }
    }
    gaps
}

/// `if` for `else if`, and the other way round.
fn as_else_if<'a>(draft: &mut Draft<'a>, first: Node<'a>) {
    let siblings = first.parent().map(statements_of).unwrap_or_default();
    let next = siblings
        .into_iter()
        .skip_while(|it| it.id != first.id)
        .nth(1);
    let text = &draft.syntax.text;
    match (first.child("alternative"), next) {
        (None, Some(next)) if next.is(Role::If) => {
            let between = &text[first.range().end..next.range().start];
            let mut both = draft.layout.replace(
                first,
                &format!("{}{between}else {}", first.text(), next.text()),
            );
            let mut gone = draft.layout.replace(next, "");
            (both.range.end, gone.range.start) = (next.range().start, next.range().start);
            draft.add(Kind::Operator, 5.0, [Some(both), Some(gone)]);
        }
        (Some(other), _) if first.is_in(Role::Block) => {
            let mut signs = first.signs().chain(other.signs().take(1));
            if let Some(word) = signs.find(|it| it.text() == "else") {
                let rest = &text[word.range().end..];
                let mut splice = draft.layout.replace(word, "");
                splice.range.end += rest.len() - rest.trim_start_matches(' ').len();
                draft.add(Kind::Operator, 5.5, [Some(splice)]);
            }
        }
        _ => {}
    }
}
