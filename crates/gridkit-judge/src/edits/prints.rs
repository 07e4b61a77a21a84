//! Prints that were left in from debugging.

use itertools::Itertools;

use super::draft::Draft;
use super::edit::Kind;
use crate::language::Node;

/// With more, the answer is taken to be printed by one of the last.
const MOST_PRINTS: usize = 12;

pub(super) fn propose(draft: &mut Draft<'_>) {
    let prints = draft
        .syntax
        .nodes()
        .filter(|it| it.is_print(draft.spelling.prints))
        .collect_vec();
    let kept_sets =
        (1..=3).flat_map(|count| prints.iter().rev().take(MOST_PRINTS).combinations(count));
    for kept in kept_sets.take(200).collect_vec() {
        let others = prints
            .iter()
            .filter(|print| kept.iter().all(|it| it.id != print.id))
            .collect_vec();
        // Python needs a statement in each block.
        let is_last_of_its_block = |print: Node<'_>| {
            let mut siblings = print.parent().into_iter().flat_map(Node::parts);
            siblings.all(|it| it.id <= print.id && others.iter().any(|other| other.id == it.id))
        };
        let splices = others.iter().map(|&&print| {
            match draft.spelling.has_braces || !is_last_of_its_block(print) {
                true => Some(draft.layout.remove(print)),
                false => Some(draft.layout.replace(print, draft.spelling.empty_statement)),
            }
        });
        let splices = splices.collect_vec();
        draft.add(Kind::Print, 3.0 + 0.1 * others.len() as f64, splices);
    }
}
