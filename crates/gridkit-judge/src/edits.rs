//! The small edits that could mend a file, found on its syntax tree and made as spans of its text.
//!
//! Each has a cost, which is higher the rarer the slip that it mends: one more is about a third as likely.
//! No edit brings in a value from an input, so none can test for a particular one.

mod alike;
mod donors;
mod draft;
mod edit;
mod layout;
mod missing;
mod names;
mod numbers;
mod operators;
mod order;
mod prints;
mod scope;
mod similarity;
mod statements;

use itertools::Itertools;

use crate::language::{Role, Spelling, Syntax};
use draft::Draft;

pub(crate) use edit::{Anchor, Edit, Kind, Splice};

/// The cheapest first.
pub(crate) fn propose(syntax: &Syntax, spelling: &'static Spelling) -> Vec<Edit> {
    let mut draft = Draft::new(syntax, spelling);
    let is_code = |node: &crate::language::Node<'_>| {
        !node.is(Role::Sign)
            && node
                .upwards()
                .all(|it| !matches!(it.role(), Role::Directive | Role::Type))
    };
    for node in syntax.nodes().filter(is_code) {
        names::propose(&mut draft, node);
        numbers::propose(&mut draft, node);
        operators::propose(&mut draft, node);
        order::propose(&mut draft, node);
        statements::propose(&mut draft, node);
        missing::propose(&mut draft, node);
        for (cost, place, text) in (spelling.own_edits)(node) {
            draft.replace(Kind::Operator, cost, place, &text);
        }
    }
    prints::propose(&mut draft);
    alike::propose(&mut draft);
    let by_cost = draft
        .edits
        .into_iter()
        .sorted_by(|a, b| a.cost.total_cmp(&b.cost));
    by_cost
        .unique_by(|edit| {
            let spans = edit.splices.iter();
            spans
                .map(|it| (it.range.clone(), it.text.clone()))
                .collect_vec()
        })
        .collect()
}
