//! Something that is missing: a copy, a reset, a `break`, or what stands elsewhere in the file.

mod adapting;
mod conditions;
mod copies;
mod resets;

use itertools::Itertools;

use super::donors::pairs_in;
use super::draft::Draft;
use super::layout::{Gap, bodies_of, statements_of};
use crate::language::{Node, Role};
use adapting::{best_of, is_reading};
use conditions::{further_tests, guards};
use copies::copies;
pub(super) use resets::first_values;
use resets::resets;

pub(super) fn propose<'a>(draft: &mut Draft<'a>, node: Node<'a>) {
    copies(draft, node);
    if node.field() == "condition" && !node.is_in(Role::For) {
        further_tests(draft, node.bare());
    }
    if !node.is(Role::Function) && !node.is_statement() {
        return;
    }
    for body in bodies_of(node) {
        let inside = statements_of(body);
        let gaps = (inside.first().map(|&it| Gap::before(it)).into_iter())
            .chain(
                inside
                    .iter()
                    .filter(|it| !it.is_jump())
                    .map(|&it| Gap::after(it)),
            )
            .collect_vec();
        for (at, &gap) in gaps.iter().enumerate() {
            let (is_first, is_last) = (at == 0, at + 1 == gaps.len());
            if is_last && !gap.is_before {
                jumps(draft, gap, node.is(Role::If));
            }
            if (is_first || is_last) && !node.is(Role::If) {
                resets(draft, gap, node, if is_first { 4.8 } else { 5.8 });
            } else if is_last && inside.last().is_some_and(|it| it.is_jump()) {
                // A branch that starts the game afresh may forget a part of it.
                let around = node
                    .upwards()
                    .find(|it| it.is_loop() || it.is(Role::Function));
                resets(draft, gap, around.unwrap_or(node), 6.2);
            }
            guards(draft, gap);
            actions(draft, gap);
        }
    }
}

fn jumps(draft: &mut Draft<'_>, gap: Gap<'_>, is_conditional: bool) {
    let end = draft.spelling.end;
    if is_conditional && gap.enclosing_loop().is_some() {
        draft.insert(4.6, gap, &format!("break{end}"));
        draft.insert(5.3, gap, &format!("continue{end}"));
    }
    if is_conditional && gap.can_return_nothing() {
        draft.insert(5.5, gap, &format!("return{end}"));
    }
}

/// A statement that stands elsewhere.
fn actions<'a>(draft: &mut Draft<'a>, gap: Gap<'a>) {
    let (offset, place) = (gap.offset(), gap.neighbour);
    let donors = draft
        .donors
        .actions
        .iter()
        .copied()
        .filter(|&it| !is_reading(it) && !it.is_print(draft.spelling.prints));
    // The branches of one `if` often have the same things to do.
    let choice = place.upwards().skip(1).take(2).find(|it| it.is(Role::If));
    let chain = choice.and_then(|it| {
        it.upwards()
            .take_while(|it| !it.is(Role::Block))
            .filter(|it| it.is(Role::If))
            .last()
    });
    let is_in_another_branch = |donor: Node<'_>| {
        chain.is_some_and(|it| it.holds(donor))
            && donor.parent().map(|it| it.id) != place.parent().map(|it| it.id)
    };
    for (cost, text, donor) in best_of(
        draft,
        donors.filter(|it| it.text() != place.text()),
        place,
        offset,
    ) {
        let usual = if is_in_another_branch(donor) {
            4.8
        } else {
            6.3
        };
        draft.insert(usual + cost, gap, &text);
    }
    if place.is(Role::Action) && !gap.is_before {
        cells_near(draft, gap);
    }
}

/// A cell that a statement has just used is emptied or marked.
fn cells_near<'a>(draft: &mut Draft<'a>, gap: Gap<'a>) {
    let is_cell =
        |it: &Node<'_>| it.is(Role::Index) && !it.is_in(Role::Index) && !pairs_in(*it).is_empty();
    let cells = gap
        .neighbour
        .downwards()
        .filter(is_cell)
        .filter(|it| it.field() != "left");
    for cell in cells.map(Node::text).unique().collect_vec() {
        draft.insert(6.0, gap, &format!("{cell} = 0{}", draft.spelling.end));
    }
}
