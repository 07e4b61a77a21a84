//! Which of Python's two batch drivers a file gets.

use std::ffi::OsString;

use itertools::Itertools;

use super::conduct::{imported_modules, statements};
use crate::language::conduct::calls;
use crate::language::plan::{BuildContext, Variant, words};
use crate::language::source::{Source, Token};

/// They keep no state that a case could leave to the next, other than in their names.
const STATELESS_MODULES: &[&str] = &[
    "__future__",
    "array",
    "bisect",
    "collections",
    "copy",
    "dataclasses",
    "enum",
    "functools",
    "heapq",
    "itertools",
    "math",
    "operator",
    "pprint",
    "queue",
    "string",
    "sys",
    "time",
    "typing",
];
/// What may be taken from `sys`. The driver renews the streams and the limit.
const STATELESS_OF_SYS: &[&str] = &[
    "stdin",
    "stdout",
    "stderr",
    "exit",
    "maxsize",
    "float_info",
    "setrecursionlimit",
    "getrecursionlimit",
];
/// With one of these, the text does not tell what the file reaches, or how it ends.
const OPAQUE_WORDS: [&str; 12] = [
    "eval",
    "exec",
    "getattr",
    "setattr",
    "vars",
    "globals",
    "locals",
    "__import__",
    "__builtins__",
    "__dict__",
    "__del__",
    "register",
];

/// `script` is what an ordinary run gives the interpreter.
pub(super) fn variant(context: &BuildContext<'_>, script: &[OsString]) -> Option<Variant> {
    let (name, text, arguments) = if can_share_a_process(context.source) {
        let modules = imported_modules(context.source)
            .iter()
            .map(|it| it.text)
            .unique()
            .join(",");
        (
            "gridkit/batch_in_process.py",
            include_str!("batch_in_process.py"),
            words![modules, context.path("solution.py")],
        )
    } else if cfg!(unix) {
        ("gridkit/batch.py", include_str!("batch.py"), Vec::new())
    } else {
        // Windows cannot fork.
        return None;
    };
    Some(Variant {
        files: vec![
            (name.into(), text.into()),
            (
                "gridkit/batch_list.py".into(),
                include_str!("batch_list.py").into(),
            ),
        ],
        run: [
            words![context.tool, context.path(name)],
            arguments,
            script.to_vec(),
        ]
        .concat(),
        ..Variant::default()
    })
}

fn can_share_a_process(source: &Source) -> bool {
    let tokens = source.tokens();
    let reading_opens =
        calls(&tokens).filter(|call| call.name.text == "open" && call.only_reads(1));
    imported_modules(source)
        .iter()
        .all(|module| STATELESS_MODULES.contains(&module.text))
        && !source.has_any(&OPAQUE_WORDS)
        && reading_opens.count() == tokens.iter().filter(|it| it.text == "open").count()
        && statements(source, &tokens)
            .into_iter()
            .all(takes_only_the_stateless_of_sys)
}

fn takes_only_the_stateless_of_sys(statement: &[Token<'_>]) -> bool {
    let words = statement.iter().map(|token| token.text).collect_vec();
    match words[..] {
        ["from", "sys", "import", ref names @ ..] => names.split(|it| *it == ",").all(|item| {
            item.first()
                .is_some_and(|name| STATELESS_OF_SYS.contains(name))
        }),
        ["import", ..] => !words.windows(2).any(|pair| pair == ["sys", "as"]),
        _ => words.iter().positions(|it| *it == "sys").all(
            |at| matches!(words[at + 1..], [".", name, ..] if STATELESS_OF_SYS.contains(&name)),
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_file_that_can_leave_nothing_behind_shares_a_process() {
        let can = |text| can_share_a_process(&Source::of("a.py", text));
        assert!(can(
            "import sys, heapq as h\nfrom sys import stdin as s, maxsize\nsys.setrecursionlimit(9)\nopen(0).read()"
        ));
        for text in [
            "import random",
            "import sys as s",
            "from sys import *",
            "from sys import stdin, modules",
            "import sys\nsys.path.append(1)",
            "import sys\ns = sys",
            "open(1, 'w')",
            "o = open",
            "class A:\n    def __del__(self): pass",
        ] {
            assert!(!can(text), "{text}");
        }
    }
}
