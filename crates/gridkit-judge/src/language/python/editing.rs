//! How Python is edited.

use crate::language::editing::{Editing, Spelling, Typed};
use crate::language::grammar::Role;
use crate::language::plan::{BuildContext, Plan, words};
use crate::language::syntax::Node;

pub(super) const EDITING: Editing = Editing {
    spelling: Spelling {
        has_braces: false,
        and: "and",
        or: "or",
        not: "not ",
        end: "",
        empty_statement: "pass",
        infinity: "10 ** 9",
        guard: |condition, statement| format!("if {condition}: {statement}"),
        confused_words: &[
            &["min", "max"],
            &["any", "all"],
            &["pop", "popleft"],
            &["append", "appendleft", "extend"],
            &["copy", "deepcopy"],
            &["len", "sum"],
        ],
        prints: &["print(", "pprint", "sys.stdout.write("],
        copies,
        resets,
        is_empty: |it| (it.depth > 0).then(|| format!("not {}", it.text)),
        own_edits,
    },
    plan,
    switches: None,
};

fn plan(context: &BuildContext<'_>, _: Option<&str>) -> Option<Plan> {
    let mut run = words![
        context.tool,
        context.path("trials.py"),
        context.path("solution.py")
    ];
    run.extend(context.function.map(|it| it.name.clone().into()));
    Some(Plan {
        files: vec![
            context.copy("solution.py"),
            ("trials.py".into(), include_str!("trials.py").into()),
        ],
        run,
        ..Plan::default()
    })
}

fn copies(Typed { text, depth, .. }: Typed<'_>) -> Vec<String> {
    let each = |copy: &str, name: &str, list: &str| format!("[{copy} for {name} in {list}]");
    let all = [
        format!("{text}[:]"),
        each("row[:]", "row", text),
        each(&each("cell[:]", "cell", "row"), "row", text),
    ];
    all.into_iter().take(depth).rev().collect()
}

fn resets(Typed { text, depth, .. }: Typed<'_>) -> Vec<String> {
    Vec::from_iter((depth > 0).then(|| format!("{text}.clear()")))
}

fn own_edits(node: Node<'_>) -> Vec<(f64, Node<'_>, String)> {
    let (text, keyword) = (node.text(), node.signs().next().unwrap_or(node));
    let is_sort = |call: Node<'_>| {
        let name = call.child("function").map_or("", Node::text);
        name == "sorted" || name.ends_with(".sort")
    };
    match node.kind() {
        "elif_clause" => vec![(5.0, keyword, "if".into())],
        "if_statement" if follows_an_open_if(node) => vec![(5.0, keyword, "elif".into())],
        "tuple" if node.is_in(Role::ForEach) && node.field() == "right" => {
            vec![(3.0, node, format!("range{text}"))]
        }
        "call" if node.is_in(Role::ForEach) && text.starts_with("range(") => {
            vec![(6.0, node, format!("reversed({text})"))]
        }
        // What a loop removes from is best walked as a copy.
        "identifier" if node.is_in(Role::ForEach) && node.field() == "right" => {
            vec![(5.5, node, format!("list({text})"))]
        }
        "argument_list" if node.parent().is_some_and(is_sort) && !text.contains("reverse") => {
            let inside = text[1..text.len() - 1].trim_end_matches([',', ' ']);
            let comma = if inside.is_empty() { "" } else { ", " };
            vec![(4.5, node, format!("({inside}{comma}reverse=True)"))]
        }
        "argument_list" if is_lone_tuple_of_a_deque(node) => {
            vec![(4.0, node, format!("([{}])", &text[1..text.len() - 1]))]
        }
        "binary_operator" => Vec::from_iter(unshared_rows(node).map(|new| (3.5, node, new))),
        _ => Vec::new(),
    }
}

fn follows_an_open_if(node: Node<'_>) -> bool {
    let siblings = node.parent().into_iter().flat_map(Node::parts);
    let before = siblings.take_while(|it| it.id != node.id).last();
    before.is_some_and(|it| it.is(Role::If) && it.parts().all(|it| it.kind() != "else_clause"))
}

fn is_lone_tuple_of_a_deque(arguments: Node<'_>) -> bool {
    let call = arguments.parent().map_or("", Node::text);
    call.starts_with("deque(") && arguments.parts().map(Node::kind).eq(["tuple"])
}

/// `[ROW] * N` holds one row N times.
fn unshared_rows(product: Node<'_>) -> Option<String> {
    let (list, count) = (product.child("left")?, product.child("right")?);
    let row = list.parts().next().filter(|_| list.is(Role::List))?;
    (product.sign() == "*" && row.text().starts_with('['))
        .then(|| format!("[{} for _ in range({})]", row.text(), count.bare().text()))
}
