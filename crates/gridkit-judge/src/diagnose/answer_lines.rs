//! The lines that make what a program prints, by their names alone.

use itertools::Itertools;

use crate::language::{Node, Role, Syntax};

/// Earlier prints are more likely left over from debugging.
const MOST_PRINTS: usize = 3;

/// Those that compute a variable which is printed. `prints` is how the statements start that print.
pub(crate) fn find(syntax: &Syntax, prints: &[&str]) -> Vec<usize> {
    let printed = print_statements(syntax, prints)
        .take(MOST_PRINTS)
        .flat_map(|it| it.downwards());
    // An index is only the place of what is printed.
    let is_value = |it: &Node<'_>| {
        !it.upwards().any(|it| {
            it.is_in(Role::Index)
                && it
                    .parent()
                    .and_then(|it| it.parts().next())
                    .is_some_and(|first| first.id != it.id)
        })
    };
    let names = printed
        .filter(|it| it.is(Role::Name))
        .filter(is_value)
        .map(Node::text)
        .collect_vec();
    let computes = |change: Node<'_>| {
        let target = change
            .parts()
            .next()?
            .downwards()
            .find(|it| it.is(Role::Name))?;
        let is_computed = match change.role() {
            Role::Step => true,
            Role::Assignment => {
                change.sign() != "="
                    || change
                        .child("right")?
                        .downwards()
                        .any(|it| it.is(Role::Name))
            }
            _ => false,
        };
        (is_computed && names.contains(&target.text())).then(|| change.line())
    };
    syntax
        .nodes()
        .filter(|it| it.is(Role::Action))
        .filter_map(|it| computes(it.parts().next()?))
        .dedup()
        .collect()
}

/// The last first. `prints` is how they start.
pub(super) fn print_statements<'a>(
    syntax: &'a Syntax,
    prints: &[&str],
) -> impl Iterator<Item = Node<'a>> + use<'a> {
    syntax
        .nodes()
        .filter(|it| it.is_print(prints))
        .collect_vec()
        .into_iter()
        .rev()
}

/// The middle line of each of the file's functions that `line` calls.
pub(crate) fn called_from(syntax: &Syntax, line: usize) -> Vec<usize> {
    let calls = syntax
        .nodes()
        .filter(|it| it.line() == line && it.is(Role::Name) && it.is_in(Role::Call));
    let names = calls.map(Node::text).collect_vec();
    let functions = syntax.nodes().filter(|it| {
        it.is(Role::Function) && it.function_name().is_some_and(|it| names.contains(&it))
    });
    functions
        .map(|it| it.line().midpoint(it.last_line()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::by_extension;

    #[test]
    fn only_what_computes_a_printed_value_is_found() {
        let text = "int sum, i, a[9];\nint worth() {\nreturn 1;\n}\nint main() {\nsum = 0;\ni++;\nsum += worth();\na[0]++;\ncout << sum << a[i];\n}";
        let syntax = Syntax::of(by_extension("a.cpp".as_ref()).unwrap().grammar, text).unwrap();
        assert_eq!(find(&syntax, &["cout"]), [8, 9]);
        assert_eq!(
            [8, 9].map(|line| called_from(&syntax, line)),
            [vec![3], vec![]]
        );
    }
}
