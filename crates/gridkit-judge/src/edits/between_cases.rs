//! Statements that give a variable its first value again, at the start of each of the exam's cases.

use itertools::Itertools;

use super::draft::Draft;
use super::edit::{Edit, Kind};
use super::layout::Gap;
use super::missing::first_values;
use crate::language::{Node, Role, Spelling, Syntax};

pub(crate) struct Reset {
    pub(crate) variable: String,
    /// Where the variable is declared, or first set.
    pub(crate) line: usize,
    pub(crate) edit: Edit,
}

/// Which loop goes over the cases is not known, so each outermost one of the main code gets them all.
pub(crate) fn resets_between_cases(syntax: &Syntax, spelling: &'static Spelling) -> Vec<Reset> {
    let draft = Draft::new(syntax, spelling);
    let is_outermost =
        |it: &Node<'_>| it.is_loop() && it.upwards().filter(|it| it.is_loop()).count() == 1;
    let is_in_main = |it: &Node<'_>| {
        it.enclosing(Role::Function)
            .is_none_or(|it| it.function_name() == Some("main"))
    };
    let mut resets = Vec::new();
    for outer in syntax.nodes().filter(is_outermost).filter(is_in_main) {
        let Some(body) = outer.child("body") else {
            continue;
        };
        let first = if body.is(Role::Block) {
            body.parts().next()
        } else {
            Some(body)
        };
        let Some(gap) = first.map(Gap::before) else {
            continue;
        };
        let heading = outer
            .downwards()
            .filter(|it| !body.holds(*it))
            .map(Node::text)
            .collect_vec();
        let visible = draft.scope.visible(gap.offset());
        for variable in visible
            .into_iter()
            .filter(|it| !outer.holds(it.name) && !heading.contains(&it.name.text()))
        {
            let statements = [
                first_values(&draft, variable, gap),
                (spelling.resets)(variable.typed()),
            ]
            .concat();
            let edits = statements.iter().unique().filter_map(|it| {
                Edit::new(Kind::Missing, 0.0, vec![draft.layout.insert(gap, it)?])
            });
            resets.extend(edits.map(|edit| Reset {
                variable: variable.name.text().into(),
                line: variable.name.line(),
                edit,
            }));
        }
    }
    resets
}

/// All of them in one edit. `None` if they cannot be made together.
pub(crate) fn together(resets: &[&Reset]) -> Option<Edit> {
    Edit::new(
        Kind::Missing,
        0.0,
        resets
            .iter()
            .flat_map(|it| it.edit.splices.clone())
            .collect(),
    )
}
