//! The wrong one of two similar names.

use itertools::Itertools;

use super::donors::{owner_of, pairs_in};
use super::draft::Draft;
use super::edit::Kind;
use super::similarity;
use crate::language::{Node, Role};

/// For one use of a name.
const MOST_OTHERS: usize = 10;

pub(super) fn propose<'a>(draft: &mut Draft<'a>, node: Node<'a>) {
    other_pairs(draft, node);
    if !node.is(Role::Name) {
        return;
    }
    let groups = draft.spelling.confused_words.iter();
    let confused = groups.filter(|group| group.contains(&node.text()));
    let mut others = confused
        .flat_map(|group| group.iter().copied())
        .map(|it| (4.0, it))
        .collect_vec();
    others.extend(variables(draft, node));
    others.extend(members(draft, node));
    others.extend(functions(draft, node));
    others.retain(|(_, name)| *name != node.text());
    others.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (cost, name) in others.into_iter().take(MOST_OTHERS) {
        draft.replace(Kind::Name, cost, node, name);
    }
}

fn variables<'a>(draft: &Draft<'a>, node: Node<'a>) -> Vec<(f64, &'a str)> {
    let Some(own) = draft
        .scope
        .used_by(node)
        .filter(|it| it.name.id != node.id || !draft.spelling.has_braces)
    else {
        return Vec::new();
    };
    let is_indexed = node.is_in(Role::Index)
        && node
            .parent()
            .is_some_and(|it| it.range().start == node.range().start);
    // Without types, how a name is used elsewhere is only a guess at what it holds.
    let is_open = !draft.spelling.has_braces && !is_indexed;
    let visible = draft
        .scope
        .visible(node.range().start)
        .into_iter()
        .enumerate();
    let others = visible.filter_map(|(nearer, other)| {
        let mut cost = similarity::cost(node.text(), other.name.text());
        if other.name.line() == own.name.line() {
            cost = cost.min(4.8);
        }
        let is_like = other.is_like(own);
        let is_near_enough =
            !draft.spelling.has_braces && cost < 5.0 && (is_open || other.depth > 0);
        let unlike = if is_like { 0.0 } else { 1.0 };
        (is_like || is_near_enough).then(|| {
            (
                cost + unlike + 0.04 * nearer.min(20) as f64,
                other.name.text(),
            )
        })
    });
    others.collect()
}

/// Only of a variable: a module's other names may do anything.
fn members<'a>(draft: &Draft<'a>, node: Node<'a>) -> Vec<(f64, &'a str)> {
    let has_variable = |owner: &Node<'_>| {
        owner.text() == "this"
            || owner
                .downwards()
                .any(|it| draft.scope.used_by(it).is_some())
    };
    let Some(owner) = owner_of(node).filter(has_variable) else {
        return Vec::new();
    };
    let is_called = |name: Node<'_>| {
        name.field() == "name" || name.parent().is_some_and(|it| it.field() == "function")
    };
    let same_sort = draft
        .donors
        .members
        .iter()
        .filter(|(_, name)| !is_called(*name) && !is_called(node));
    let others = same_sort.filter_map(|&(its_owner, name)| {
        let cost = similarity::cost(node.text(), name.text());
        match its_owner == owner.text() {
            true => Some((cost.min(5.5), name.text())),
            false => (cost < 5.0).then_some((cost + 0.5, name.text())),
        }
    });
    others
        .sorted_by(|a, b| a.0.total_cmp(&b.0))
        .unique_by(|it| it.1)
        .collect()
}

fn functions<'a>(draft: &Draft<'a>, node: Node<'a>) -> Vec<(f64, &'a str)> {
    let known = &draft.scope.functions;
    let is_called = node.is_in(Role::Call) && matches!(node.field(), "function" | "name");
    let own = known
        .iter()
        .find(|(name, _)| is_called && *name == node.text());
    let alike = known
        .iter()
        .filter(|(_, count)| own.is_some_and(|own| own.1 == *count));
    alike
        .map(|&(name, _)| (similarity::cost(node.text(), name) + 1.0, name))
        .collect()
}

/// One position for another, such as the source for the target.
fn other_pairs<'a>(draft: &mut Draft<'a>, node: Node<'a>) {
    const MOST_PAIRS: usize = 5;
    for own in pairs_in(node) {
        let offset = node.range().start;
        let others = (draft.donors.pairs.iter())
            .sorted_by_key(|pair| pair[0].line().abs_diff(node.line()))
            .map(|pair| (pair, pair.map(Node::text)))
            .filter(|(_, texts)| texts[0] != own[0].text() && texts[1] != own[1].text())
            .unique_by(|(_, texts)| *texts)
            .filter(|(pair, _)| {
                pair.iter()
                    .all(|&it| draft.scope.missing_at(it, offset).is_empty())
            });
        for (nearer, (_, texts)) in others
            .take(MOST_PAIRS)
            .map(|(it, texts)| (*it, texts))
            .collect_vec()
            .into_iter()
            .enumerate()
        {
            if draft.replace_all(
                Kind::Name,
                3.8 + 0.5 * nearer as f64,
                own.into_iter().zip(texts),
            ) {
                draft.note_slip(node, &format!("{} to {}", own[0].text(), texts[0]));
            }
        }
    }
}
