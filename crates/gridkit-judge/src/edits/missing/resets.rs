//! A variable that keeps its value from the round before.

use itertools::Itertools;

use super::adapting::{MOST_DONORS, is_reading};
use crate::edits::draft::Draft;
use crate::edits::layout::Gap;
use crate::edits::scope::Variable;
use crate::language::{Node, Role};

/// Of what `outer` uses and does not declare, or of a global, in a loop that calls functions.
pub(super) fn resets<'a>(draft: &mut Draft<'a>, gap: Gap<'a>, outer: Node<'a>, cost: f64) {
    let calls_own = outer.downwards().any(|it| {
        it.is_in(Role::Call)
            && draft
                .scope
                .functions
                .iter()
                .any(|(name, _)| *name == it.text())
    });
    let used = outer
        .downwards()
        .filter_map(|it| draft.scope.used_by(it))
        .map(|it| it.name.text())
        .counts();
    let mut statements = Vec::new();
    for variable in draft.scope.visible(gap.offset()) {
        let is_used = used.contains_key(variable.name.text());
        let is_older = !outer.holds(variable.name) && !variable.name.is_in(Role::ForEach);
        if is_older && (is_used || calls_own && variable.is_global()) {
            let cost = cost + if is_used { 0.0 } else { 0.7 };
            let again = first_values(draft, variable, gap)
                .into_iter()
                .map(|it| (cost, it));
            let emptied = (draft.spelling.resets)(variable.typed()).into_iter();
            statements.extend(again.chain(emptied.map(|it| (cost + 0.3, it))));
        }
    }
    for (cost, statement) in statements.into_iter().take(4 * MOST_DONORS) {
        draft.insert(cost, gap, &statement);
    }
}

/// Statements that give it a value again which it is given when it is new.
pub(in crate::edits) fn first_values(
    draft: &Draft<'_>,
    variable: &Variable<'_>,
    gap: Gap<'_>,
) -> Vec<String> {
    let name = variable.name.text();
    let declared = variable.name.parent().filter(|it| it.is(Role::Declarator));
    let assigned = draft.donors.actions.iter().flat_map(|it| it.parts());
    let setters = declared
        .into_iter()
        .chain(assigned)
        .filter(|it| it.sign() == "=");
    let values = setters.filter_map(|setter| {
        let (target, value) = (setter.parts().next()?, setter.parts().next_back()?);
        let is_table = value.is(Role::List) && draft.spelling.has_braces;
        let is_new = !is_table
            && !value.is(Role::Index)
            && value
                .downwards()
                .all(|it| !it.is(Role::Call) || !is_reading(it));
        let can_stand = || {
            draft
                .scope
                .missing_at(value, gap.offset())
                .iter()
                .all(|it| value.holds(it.name))
        };
        (target.text() == name && is_new && can_stand()).then(|| value.text())
    });
    // Python takes a name that a function sets for the function's own.
    let is_foreign = !draft.spelling.has_braces
        && variable.is_global()
        && gap.neighbour.enclosing(Role::Function).is_some();
    let whole = if is_foreign && variable.depth > 0 {
        "[:]"
    } else {
        ""
    };
    values
        .unique()
        .take(2)
        .map(|value| format!("{name}{whole} = {value}{}", draft.spelling.end))
        .collect()
}
