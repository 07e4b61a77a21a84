//! Fits code from one place of a file to another.

use itertools::Itertools;

use crate::edits::draft::Draft;
use crate::edits::edit::Splice;
use crate::edits::scope::Variable;
use crate::language::{Node, Role};

/// Of each sort, for one place.
pub(super) const MOST_DONORS: usize = 8;

/// What the `donors` can give to `place`, the best first. One that shares variables with it suits it better.
pub(super) fn best_of<'a>(
    draft: &Draft<'a>,
    donors: impl Iterator<Item = Node<'a>>,
    place: Node<'a>,
    offset: usize,
) -> Vec<(f64, String, Node<'a>)> {
    const MOST_LOOKED_AT: usize = 60;
    let names_in = |node: Node<'a>| {
        node.downwards()
            .filter(|it| it.is(Role::Name))
            .map(Node::text)
    };
    let own = names_in(place).take(20).collect_vec();
    let near = donors.sorted_by_key(|it| it.line().abs_diff(place.line()));
    let offers = near
        .unique_by(|it| it.text())
        .take(MOST_LOOKED_AT)
        .flat_map(|donor| {
            let texts = adapted(draft, donor, offset).into_iter();
            let own = &own;
            texts.map(move |(cost, text)| {
                let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
                let shared = words.unique().filter(|it| own.contains(it)).count();
                (cost + 0.5 * (2 - shared.min(2)) as f64, text, donor)
            })
        });
    let ranked = offers.sorted_by(|a, b| a.0.total_cmp(&b.0));
    ranked
        .unique_by(|it| it.1.clone())
        .take(MOST_DONORS)
        .collect()
}

/// The text of `donor` as it can stand at `offset`, with its cost: as it is, or with a variable or two renamed.
fn adapted(draft: &Draft<'_>, donor: Node<'_>, offset: usize) -> Vec<(f64, String)> {
    let lacking = draft.scope.missing_at(donor, offset);
    if lacking.len() > 2 {
        return Vec::new();
    }
    let visible = if lacking.is_empty() {
        Vec::new()
    } else {
        draft.scope.visible(offset)
    };
    let near = |lacks: &Variable<'_>| {
        visible
            .iter()
            .filter(|it| it.is_like(lacks))
            .take(6)
            .map(|it| it.name.text())
            .collect_vec()
    };
    let renamings: Vec<Vec<&str>> = match lacking[..] {
        [] => vec![Vec::new()],
        [one] => near(one).into_iter().take(2).map(|it| vec![it]).collect(),
        _ => (near(lacking[0]).into_iter().tuple_windows())
            .filter(|&(later, earlier)| crate::edits::similarity::is_pair(earlier, later))
            .map(|(later, earlier)| vec![earlier, later])
            .collect(),
    };
    let renamed = |names: Vec<&str>| {
        let splices = donor.downwards().filter_map(|node| {
            let at = lacking
                .iter()
                .position(|it| it.name.text() == node.text())?;
            draft
                .scope
                .used_by(node)
                .map(|_| draft.layout.replace(node, names[at]))
        });
        let cost = if names.is_empty() { 0.0 } else { 0.8 };
        (
            cost,
            Splice::apply(&splices.collect_vec(), &draft.syntax.text, donor.range()),
        )
    };
    renamings.into_iter().map(renamed).collect()
}

pub(super) fn is_reading(node: Node<'_>) -> bool {
    ["input", "read", "next", "scanf", "cin"]
        .iter()
        .any(|it| node.text().contains(it))
}
