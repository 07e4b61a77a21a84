//! Puts the driver's stand-in in the place of the learner's function, without moving a line.
//!
//! A `const` cannot be replaced once it is set, so the function itself gets another name. The driver
//! then asks the running file what the first name means, however it was declared.

use itertools::Itertools;

use crate::language::source::{Source, Token};

pub(super) fn added(source: &Source, name: &str) -> String {
    let tokens = source.tokens();
    let text_at = |at: Option<usize>| at.and_then(|at| tokens.get(at)).map_or("", |it| it.text);
    let before = |at: usize, distance| text_at(at.checked_sub(distance));
    let after = |at: usize, distance: usize| text_at(Some(at + distance));
    let uses = tokens
        .iter()
        .positions(|it| it.depth == 0 && it.text == name);
    let declared = uses
        .clone()
        .filter(|&at| before(at, 1) == "function" && before(at, 2) != "=");
    let declared = declared.map(|at| tokens[at]).collect_vec();
    let assigned = uses.filter(|&at| {
        before(at, 1) != "." && after(at, 1) == "=" && !["=", ">"].contains(&after(at, 2))
    });
    let (bound, plain): (Vec<_>, Vec<_>) =
        assigned.partition(|&at| ["const", "let", "var", ","].contains(&before(at, 1)));

    let mut text = source.text.clone();
    let mut replace =
        |token: Token<'_>, with: &str| text.replace_range(token.at..token.at + name.len(), with);
    let stand_in = format!("gridkitDriver.standInFor(() => {name}$)");
    let both = format!("{name} = {stand_in}, {name}$");
    let ending = if !declared.is_empty() {
        declared
            .into_iter()
            .rev()
            .for_each(|token| replace(token, &format!("{name}$")));
        format!("function {name}(...given) {{ return {stand_in}(...given); }}")
    } else if let Some(&at) = bound.last() {
        replace(tokens[at], &both);
        String::new()
    } else if let Some(&at) = plain.first() {
        replace(tokens[at], &both);
        format!("var {name}$;")
    } else {
        String::new()
    };
    format!(
        "{text}\n;{ending}\ngridkitDriver.call(typeof {name} === \"function\" ? {name} : null);\n"
    )
}
