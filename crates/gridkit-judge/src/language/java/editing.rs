//! How Java is edited.

use super::jdk;
use super::start::Start;
use crate::language::around::Around;
use crate::language::editing::{Editing, Spelling, Switches, Typed};
use crate::language::grammar::Role;
use crate::language::plan::{BuildContext, Plan, words};
use crate::language::syntax::Node;

pub(super) const EDITING: Editing = Editing {
    spelling: Spelling {
        confused_words: &[
            &["min", "max"],
            &["MIN_VALUE", "MAX_VALUE"],
            &["poll", "peek", "pollLast"],
            &["pollFirst", "pollLast"],
            &["pop", "peek"],
            &["add", "addFirst"],
            &["addFirst", "addLast"],
            &["offerFirst", "offerLast"],
        ],
        prints: &["System.out.print"],
        copies,
        resets,
        is_empty: |it| is_collection(it).then(|| format!("{}.isEmpty()", it.text)),
        own_edits,
        ..Spelling::BRACED
    },
    plan,
    switches: Some(Switches {
        runtime: "gridkit.Switches.",
        prepare,
        is_constant: |declaration| {
            let is_label = |it: Node<'_>| it.kind() == "switch_label";
            let labels = declaration.syntax().nodes().filter(|&it| is_label(it));
            let mut names = labels.flat_map(Node::parts);
            declaration.text().contains("final ")
                && names.any(|it| it.is(Role::Name) && declaration.text().contains(it.text()))
        },
    }),
};

fn plan(context: &BuildContext<'_>, _: Option<&str>) -> Option<Plan> {
    let Start { files, arguments } = Start::of(context).ok()?;
    let own = [
        ("gridkit/Switches.java", include_str!("Switches.java")),
        ("gridkit/Trials.java", include_str!("Trials.java")),
    ];
    let files = [
        files,
        own.map(|(name, text)| (name.into(), text.into())).into(),
    ]
    .concat();
    let mut compile = jdk::javac(&files[0].0);
    compile.extend(files[1..].iter().map(|(name, _)| name.into()));
    // Joining strings the newer way costs each new class loader milliseconds.
    compile.extend(words![
        "-Xmaxerrs",
        "100000",
        "-nowarn",
        "-proc:none",
        "-XDstringConcat=inline"
    ]);
    let run = words![
        "-XX:TieredStopAtLevel=1",
        "-XX:+UnlockDiagnosticVMOptions",
        "-XX:-BytecodeVerificationRemote",
        "-XX:-DontCompileHugeMethods",
        "-cp",
        context.folder,
        "gridkit.Trials",
        context.folder
    ];
    Some(Plan {
        files,
        build: vec![compile],
        precompiled: jdk::shared_classes(),
        run: [jdk::java(context), run, arguments].concat(),
        ..Plan::default()
    })
}

/// The compiler would refuse all edits for one that may leave a variable unset or a method without a value.
fn prepare(node: Node<'_>) -> Option<Around> {
    let (range, parent) = (node.range(), node.parent()?);
    let declared_type = parent.child("type").map_or("void", Node::text);
    match node.kind() {
        "block" if parent.is(Role::Function) && declared_type != "void" => Some(Around::new(
            range.start + 1..range.end - 1,
            "if (true) {",
            "} throw new Error();",
        )),
        "variable_declarator"
            if parent.kind() == "local_variable_declaration"
                && node.child("value").is_none()
                && !parent.text().starts_with("final") =>
        {
            let value = match declared_type {
                _ if node.text().ends_with(']') => " = null",
                "boolean" => " = false",
                "int" | "long" | "short" | "byte" | "char" | "float" | "double" => " = 0",
                _ => " = null",
            };
            Some(Around::new(range, "", value))
        }
        "method_invocation" if node.text().starts_with("System.exit") => {
            Some(Around::new(range, "gridkit.Switches.", ""))
        }
        _ => None,
    }
}

fn is_collection(it: Typed<'_>) -> bool {
    it.depth == 0 && it.type_name.contains('<')
}

fn copies(it: Typed<'_>) -> Vec<String> {
    let Typed {
        text, type_name, ..
    } = it;
    match it.depth {
        0 if type_name.contains("List<") => vec![format!("new java.util.ArrayList<>({text})")],
        1 => vec![format!("{text}.clone()")],
        2 => vec![format!(
            "java.util.Arrays.stream({text}).map({type_name}[]::clone).toArray({type_name}[][]::new)"
        )],
        _ => Vec::new(),
    }
}

fn resets(it: Typed<'_>) -> Vec<String> {
    let Typed {
        text, type_name, ..
    } = it;
    let zero = if type_name == "boolean" { "false" } else { "0" };
    let is_plain = ["int", "long", "boolean"].contains(&type_name);
    Vec::from_iter(match it.depth {
        0 if is_collection(it) => Some(format!("{text}.clear();")),
        0 if is_plain => Some(format!("{text} = {zero};")),
        1 if is_plain => Some(format!("java.util.Arrays.fill({text}, {zero});")),
        2 if is_plain => Some(format!(
            "for ({type_name}[] cells : {text}) java.util.Arrays.fill(cells, {zero});"
        )),
        _ => None,
    })
}

fn own_edits(node: Node<'_>) -> Vec<(f64, Node<'_>, String)> {
    let sides = node.child("left").zip(node.child("right"));
    let is_boxed = |side: Node<'_>| side.is(Role::Call) && side.text().contains(".get(");
    match sides {
        // Boxed numbers above 127 are different objects.
        Some((left, right)) if node.sign() == "==" && is_boxed(left) && is_boxed(right) => {
            vec![(
                5.0,
                node,
                format!("{}.equals({})", left.text(), right.text()),
            )]
        }
        _ => Vec::new(),
    }
}
