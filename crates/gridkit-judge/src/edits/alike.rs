//! The same slip in several places, as in a loop over rows and one over columns.

use itertools::Itertools;

use super::draft::{Draft, Slip};
use super::edit::{Edit, Kind};
use crate::language::{Node, Role};

const MOST_PLACES: usize = 8;
/// A slip that is unlikely once is not tried twice.
const MOST_COST: f64 = 7.0;

/// What makes two places alike.
type Likeness = for<'a> fn(Node<'a>) -> Option<String>;

/// Each with what it adds to the cost.
const LIKENESSES: [(f64, Likeness); 9] = [
    (0.7, |node| {
        Some(format!("{} {}", node.statement()?.id, operand_after(node)?))
    }),
    (1.1, |node| {
        Some(format!("{} {}", function(node), operand_after(node)?))
    }),
    (0.8, |node| Some(node.statement()?.id.to_string())),
    (1.0, |node| Some(context(node)?.text().replace(' ', ""))),
    (1.2, |node| {
        Some(format!("{} {}", block(node)?, shape(node)?))
    }),
    (1.5, |node| {
        Some(format!("{} {}", function(node), shape(node)?))
    }),
    (2.0, shape),
    (2.0, |node| {
        Some(format!("{} {:?}", block(node)?, node.parent()?.role()))
    }),
    (2.2, |node| {
        node.is(Role::Name).then(|| function(node).to_string())
    }),
];

pub(super) fn propose(draft: &mut Draft<'_>) {
    let slips = draft
        .slips
        .iter()
        .filter(|it| draft.edits[it.edit].cost <= MOST_COST)
        .collect_vec();
    let mut joined = Vec::new();
    let mut join = |group: &[&Slip<'_>], extra: f64| {
        let edits = group.iter().map(|it| &draft.edits[it.edit]);
        let cost = edits.clone().map(|it| it.cost).sum::<f64>() / group.len() as f64;
        let splices = edits.flat_map(|it| it.splices.clone()).collect();
        joined.extend(Edit::new(
            draft.edits[group[0].edit].kind,
            cost + extra,
            splices,
        ));
    };
    for (extra, likeness) in LIKENESSES {
        for group in groups(&slips, likeness) {
            if group.len() <= MOST_PLACES {
                join(&group, extra);
            }
            let neighbours = group
                .windows(2)
                .filter(|pair| extra < 1.5 || pair[1].node.line() <= pair[0].node.line() + 5);
            neighbours.for_each(|pair| join(pair, extra + 0.5));
        }
    }
    // A marker or a size stands all over the file, in places that look nothing alike.
    let is_special = |node: Node<'_>| {
        node.text()
            .parse::<i32>()
            .is_ok_and(|it| !(0..=4).contains(&it))
            .then(String::new)
    };
    for group in groups(&slips, is_special) {
        let is_free = |it: &&Slip<'_>| {
            !it.node.is_in(Role::List) && draft.edits[it.edit].kind == Kind::Number
        };
        let group = group.into_iter().filter(is_free).collect_vec();
        if (2..=2 * MOST_PLACES).contains(&group.len()) {
            join(&group, -0.5);
        }
    }
    draft.edits.extend(joined);
}

/// Those of several slips, in the order of the file.
fn groups<'s, 'a>(
    slips: &[&'s Slip<'a>],
    likeness: impl Fn(Node<'a>) -> Option<String>,
) -> Vec<Vec<&'s Slip<'a>>> {
    let keyed = slips
        .iter()
        .filter_map(|&slip| Some(((&slip.change, likeness(slip.node)?), slip)));
    let groups = keyed
        .into_group_map()
        .into_values()
        .filter(|group| group.len() > 1);
    groups.sorted_by_key(|group| group[0].edit).collect()
}

/// The expression that a sign or a word is part of.
fn context(node: Node<'_>) -> Option<Node<'_>> {
    let is_leaf = matches!(
        node.role(),
        Role::Sign | Role::Name | Role::Number | Role::Truth
    );
    if is_leaf { node.parent() } else { Some(node) }
}

fn operand_after(sign: Node<'_>) -> Option<&str> {
    let mut operands = sign.parent().filter(|_| sign.is(Role::Sign))?.parts();
    operands.find(|it| it.id > sign.id).map(Node::text)
}

/// Where it stands, whatever the names are.
fn shape(node: Node<'_>) -> Option<String> {
    let context = context(node)?;
    let parts = context
        .parts()
        .take(MOST_PLACES)
        .map(|it| it.role())
        .collect_vec();
    Some(format!(
        "{} {} {parts:?} {:?}",
        node.field(),
        context.sign(),
        context.parent()?.role()
    ))
}

fn block(node: Node<'_>) -> Option<usize> {
    // A loop that is all of another's body belongs with it.
    let mut blocks = node.upwards().filter(|it| it.is(Role::Block));
    blocks
        .find(|it| it.parts().nth(1).is_some())
        .map(|it| it.id)
}

fn function(node: Node<'_>) -> usize {
    node.enclosing(Role::Function).map_or(0, |it| it.id)
}
