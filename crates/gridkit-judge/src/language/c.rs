//! C.

use itertools::Itertools;

use super::definition::{Allowance, Language, Toolchain, Traces};
use super::editing::{Editing, Spelling};
use super::plan::{BuildContext, NoPlan, Plan, words};
use super::source::Source;
use super::{gnu, tool};
use crate::catalogue::Function;

pub(super) const C: Language = Language {
    name: "C",
    flags: &["c"],
    extensions: &["c"],
    grammar: &gnu::GRAMMAR,
    toolchain: Toolchain {
        find: || tool::first_working(&["gcc", "clang"]),
        version_flag: "--version",
        shortfall: |_| None,
        commands: "`gcc` / `clang`",
        product: gnu::PRODUCT,
        windows: gnu::ON_WINDOWS,
        macos: gnu::ON_MACOS,
        linux: "sudo apt install gcc",
    },
    allowance: Allowance::NONE,
    signature,
    plans,
    conduct: gnu::CONDUCT,
    has_arrays_on_the_stack: true,
    probe: "#include <stdio.h>\nint main(void) { return puts(\"42\") < 0; }",
    warnings: gnu::warnings,
    ran_out_of_memory: |_| false,
    traces: Traces::USUAL,
    print_board: [
        r#"fputs("@step\n", stderr);"#,
        r#"for (int i = 0; i < n * n; i++) fprintf(stderr, "%d%c", board[i / n][i % n], (i + 1) % n ? 32 : 10);"#,
    ],
    editing: Some(&Editing {
        spelling: Spelling {
            resets: |_| Vec::new(),
            ..gnu::editing::SPELLING
        },
        plan: |context, standard| gnu::editing::plan(context, plans(context).ok()?, standard),
        switches: Some(gnu::editing::SWITCHES),
    }),
    faster: None,
};

/// Those that BOJ offers. What C99 takes, C11 takes too.
const STANDARDS: [(&str, &str); 3] = [("C11", "gnu11"), ("C23", "gnu2x"), ("C90", "gnu90")];

/// A file that has a `main`, and not this function, is a whole program.
fn signature(source: &Source, Function { name, grids }: &Function) -> Option<String> {
    let tokens = source.tokens();
    let commas_of = |name: &str| {
        let declared = tokens
            .iter()
            .positions(|it| it.depth == 0 && it.text == name)
            .collect_vec();
        let lists = declared
            .into_iter()
            .map(|at| tokens.iter().skip(at + 2).take_while(|it| it.depth > 0));
        lists
            .map(|list| list.filter(|it| it.text == ",").count())
            .collect_vec()
    };
    let is_function = commas_of(name)
        .iter()
        .any(|commas| commas + 1 == 3 * grids.len())
        || commas_of("main").is_empty();
    let mut parameters = grids
        .iter()
        .map(|it| format!("int** {it}, size_t {it}_rows, size_t {it}_cols"));
    is_function.then(|| format!("int {name}({})", parameters.join(", ")))
}

fn plans(context: &BuildContext<'_>) -> Result<Vec<Plan>, NoPlan> {
    let mut files = vec![context.copy("solution.c")];
    let mut flags = words!["-lm"];
    if let Some(Function { name, grids }) = context.function {
        if !context
            .source
            .tokens()
            .iter()
            .any(|it| it.depth == 0 && it.text == name)
        {
            return Err(NoPlan::Function);
        }
        files.push(("driver.c".into(), include_str!("c/driver.c").into()));
        flags.push(gnu::call_flag(
            name,
            grids.len(),
            "GRID.cells,GRID.rows,GRID.cols",
        ));
    }
    Ok(gnu::plans(context, &STANDARDS, &files, &flags))
}
