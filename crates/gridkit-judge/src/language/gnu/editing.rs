//! How C and C++ are edited.

use std::ffi::OsString;

use itertools::Itertools;

use crate::language::around::Around;
use crate::language::editing::{Spelling, Switches, Typed};
use crate::language::grammar::Role;
use crate::language::plan::{BINARY, BuildContext, Plan, Precompiled, words};
use crate::language::syntax::Node;
use crate::run::THIS_PROGRAM;

pub(in crate::language) const SPELLING: Spelling = Spelling {
    confused_words: &[
        &["min", "max"],
        &["INT_MIN", "INT_MAX"],
        &["first", "second"],
        &["front", "back"],
        &["push_back", "push_front"],
        &["pop_back", "pop_front"],
    ],
    prints: &["cout", "std::cout", "printf", "puts"],
    resets,
    is_empty: |it| is_container(it).then(|| format!("{}.empty()", it.text)),
    own_edits,
    ..Spelling::BRACED
};

pub(in crate::language) const SWITCHES: Switches = Switches {
    runtime: "gridkit_",
    prepare: |node| before_the_code(node, DECLARATIONS),
    is_constant,
};

/// A file may well define `int` as something else.
const DECLARATIONS: &str = "\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n\
    signed gridkit_at(signed), gridkit_tick(void); void gridkit_hit(signed);\n\
    #ifdef __cplusplus\n}\n#endif\n";

/// From the ordinary plan of that `standard`. Optimising would take far longer than it saves.
pub(in crate::language) fn plan(
    context: &BuildContext<'_>,
    plans: Vec<Plan>,
    standard: Option<&str>,
) -> Option<Plan> {
    let mut plan = plans.into_iter().find(|plan| plan.standard == standard)?;
    plan.precompiled = plan.precompiled.map(unoptimised);
    unoptimise(&mut plan.build[0]);
    plan.build[0].push("switches.c".into());
    let version = crate::language::printed(context.tool, &["--version"])?.stdout;
    if version.contains("clang") {
        plan.build[0].extend(words!["-ferror-limit=0", "-fbracket-depth=2000"]);
    }
    plan.files
        .push(("switches.c".into(), include_str!("switches.c").into()));
    plan.run = words![*THIS_PROGRAM, "batch", "--switched", context.path(BINARY)];
    Some(plan)
}

pub(in crate::language) fn unoptimised(mut header: Precompiled) -> Precompiled {
    unoptimise(&mut header.build);
    header
}

fn unoptimise(command: &mut [OsString]) {
    let levels = command.iter_mut().filter(|word| *word == "-O2");
    levels.for_each(|word| *word = "-O0".into());
}

/// If `node` is the whole file. A precompiled header has to come first.
pub(super) fn before_the_code(node: Node<'_>, text: &str) -> Option<Around> {
    let is_file = node.parent().is_none();
    let mut code = node.parts().skip_while(|it| it.kind() == "preproc_include");
    let first = is_file.then(|| code.next())??;
    Some(Around::new(first.range().start..node.range().end, text, ""))
}

fn is_constant(declaration: Node<'_>) -> bool {
    let is_const = declaration.parts().any(|it| it.text().starts_with("const"));
    let declares = |name: Node<'_>| {
        let mut declarators = declaration.parts().filter_map(|it| it.child("declarator"));
        declarators.any(|it| it.text() == name.text())
    };
    let is_compiled_in = |name: Node<'_>| {
        name.upwards().any(|it| {
            it.field() == "size"
                || it.is(Role::Type)
                || it.field() == "value" && it.is_in(Role::Block)
        })
    };
    let mut names = declaration.syntax().nodes().filter(|it| it.is(Role::Name));
    declaration.text().contains("constexpr")
        || is_const && names.any(|it| declares(it) && is_compiled_in(it))
}

fn is_container(it: Typed<'_>) -> bool {
    it.depth == 0 && it.type_name.contains('<') && !it.type_name.starts_with("pair")
}

fn resets(it: Typed<'_>) -> Vec<String> {
    let Typed {
        text, type_name, ..
    } = it;
    Vec::from_iter(match it.depth {
        0 if type_name.contains("queue<") || type_name.contains("stack<") => {
            Some(format!("{text} = {{}};"))
        }
        0 if is_container(it) => Some(format!("{text}.clear();")),
        0 if type_name == "bool" => Some(format!("{text} = false;")),
        0 if ["int", "long", "longlong"].contains(&type_name) => Some(format!("{text} = 0;")),
        // `memset` needs a header that the file may lack.
        1 => Some(format!("for (auto& cell : {text}) cell = {{}};")),
        2 => Some(format!(
            "for (auto& cells : {text}) for (auto& cell : cells) cell = {{}};"
        )),
        3 => Some(format!(
            "for (auto& layer : {text}) for (auto& cells : layer) for (auto& cell : cells) cell = {{}};"
        )),
        _ => None,
    })
}

fn own_edits(node: Node<'_>) -> Vec<(f64, Node<'_>, String)> {
    let (Some(declared_type), Some(declarator)) = (node.child("type"), node.child("declarator"))
    else {
        return Vec::new();
    };
    let has_return = || node.downwards().any(|it| it.is(Role::Return));
    let is_plain = declared_type.kind() == "primitive_type";
    match declarator.kind() {
        // An optimised build crashes at the end of a function that owes a value.
        "function_declarator" if node.is(Role::Function) => {
            let owes = declared_type.text() != "void" && !declarator.text().starts_with("main");
            Vec::from_iter((owes && !has_return()).then(|| (1.0, declared_type, "void".into())))
        }
        "identifier" if node.is_in(Role::Parameters) || node.is(Role::ForEach) => {
            let cost = if is_plain { 7.0 } else { 4.5 };
            vec![(cost, declarator, format!("&{}", declarator.text()))]
        }
        "reference_declarator" => {
            let name = declarator.parts().map(Node::text).join("");
            vec![(5.5, declarator, format!(" {name}"))]
        }
        "init_declarator" if !is_plain => {
            let is_element = declarator
                .child("value")
                .is_some_and(|it| it.is(Role::Index));
            let name = declarator.child("declarator").filter(|_| is_element);
            Vec::from_iter(name.map(|it| match it.text().strip_prefix('&') {
                Some(plain) => (5.5, it, format!(" {}", plain.trim())),
                None => (5.5, it, format!("&{}", it.text())),
            }))
        }
        _ => Vec::new(),
    }
}
