//! How Java's variables are shown to the tracer.

use itertools::Itertools;

use crate::language::around::Around;
use crate::language::grammar::Role;
use crate::language::syntax::Node;
use crate::language::tracing::{Tracing, traced_name};

pub(super) const TRACING: Tracing = Tracing {
    runtime: "gridkit.Tracer.",
    at_end: |line| {
        [
            "try {".into(),
            format!("}} finally {{gridkit.Tracer.tick({line});}}"),
        ]
    },
    bind,
};

/// A variable is bound to each new object that it is given.
fn bind(node: Node<'_>) -> Option<Around> {
    let range = node.range();
    let after = match node.kind() {
        "local_variable_declaration" if node.is_in(Role::Block) => bindings(node),
        "field_declaration" if node.parent()?.kind() == "class_body" => {
            let is_static = node.text().split('=').next()?.contains("static ");
            let bindings = Some(bindings(node)).filter(|it| !it.is_empty())?;
            format!(
                "{}{{{bindings}gridkit.Tracer.check({});}}",
                if is_static { "static " } else { "" },
                node.line()
            )
        }
        "expression_statement" if node.is_statement() && !node.is_in(Role::Statement) => {
            assigned(node.parts().next()?)?
        }
        // What the judge hands to a method has no other name in the file.
        "block" if node.is_in(Role::Function) && node.parent()?.text().starts_with("public") => {
            let parameters = node
                .parent()?
                .child("parameters")?
                .parts()
                .filter(|it| it.text().contains("[][]"));
            let bindings = parameters
                .filter_map(|it| it.child("name"))
                .map(|it| binding(&traced_name(it), it.text()))
                .join("");
            return Some(Around::new(range.start + 1..range.end - 1, &bindings, ""));
        }
        _ => return None,
    };
    Some(Around::new(range, "", &after))
}

fn binding(name: &str, value: &str) -> String {
    format!("gridkit.Tracer.bind(\"{name}\", {value});")
}

fn may_hold_many(declaration: Node<'_>) -> bool {
    let head = declaration.text().split('=').next().unwrap_or_default();
    head.contains(['[', '<'])
        || declaration
            .child("type")
            .is_some_and(|it| it.text() == "var")
}

fn bindings(declaration: Node<'_>) -> String {
    let set = declaration
        .parts()
        .filter(|it| it.child("value").is_some() && may_hold_many(declaration));
    set.filter_map(|it| it.child("name"))
        .map(|it| binding(&traced_name(it), it.text()))
        .join("")
}

fn assigned(assignment: Node<'_>) -> Option<String> {
    let target = assignment
        .child("left")
        .filter(|_| assignment.is(Role::Assignment))?;
    let name = target.text().trim_start_matches("this.");
    let is_plain = target
        .downwards()
        .all(|it| !matches!(it.role(), Role::Index | Role::Call));
    let last_part = name.rsplit('.').next()?;
    let declared = assignment
        .syntax()
        .nodes()
        .filter(|it| it.field() == "name" && it.text() == last_part);
    let containers =
        declared.filter(|it| it.enclosing(Role::Declaration).is_some_and(may_hold_many));
    let is_in_reach = |it: &Node<'_>| {
        it.enclosing(Role::Function)
            .is_none_or(|function| function.holds(assignment) && name == target.text())
    };
    let nearest = containers
        .filter(is_in_reach)
        .max_by_key(|it| it.enclosing(Role::Function).is_some())?;
    let traced = if name == last_part {
        traced_name(nearest)
    } else {
        format!("/{}", name.replace(char::is_whitespace, ""))
    };
    is_plain.then(|| binding(&traced, target.text()))
}
