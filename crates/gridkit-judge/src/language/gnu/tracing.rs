//! How the variables of C and C++ are shown to the tracer.

use itertools::Itertools;

use super::editing::before_the_code;
use crate::language::around::Around;
use crate::language::grammar::Role;
use crate::language::syntax::Node;
use crate::language::tracing::{Tracing, traced_name};

pub(super) const TRACING: Tracing = Tracing {
    runtime: "gridkit::",
    at_end: |line| {
        [
            format!("{{gridkit::TickAtEnd gridkit_end = {{{line}}};"),
            "}".into(),
        ]
    },
    bind,
};

fn bind(node: Node<'_>) -> Option<Around> {
    let range = node.range();
    match node.kind() {
        "translation_unit" => before_the_code(node, "\n#include \"tracer.hpp\"\n"),
        "field_declaration_list" => {
            let fields = node
                .parts()
                .filter(|it| it.is(Role::Declaration) && !it.text().starts_with("static"));
            let shown = fields
                .flat_map(variables)
                .map(|it| format!("gridkit::show({});", it.text()))
                .join("");
            let method = format!("\npublic: void gridkit_show() const {{{shown}}}");
            node.is_in(Role::Class)
                .then(|| Around::new(range.start..range.end - 1, "", &method))
        }
        // A jump may not pass a binding.
        "declaration" if node.parent()?.kind() == "translation_unit" || is_local(node) => {
            Some(Around::new(range, "", &bindings(node)))
        }
        "compound_statement" if node.is_in(Role::Function) => {
            let parameters = node
                .parent()?
                .child("declarator")?
                .child("parameters")?
                .parts();
            // An array is passed as a pointer to the caller's.
            let copies = parameters.filter(|it| !it.text().contains('['));
            let first = Some(copies.map(bindings).join("")).filter(|it| !it.is_empty())?;
            Some(Around::new(
                range.start + 1..range.end - 1,
                &format!("{first}gridkit::check({});", node.line()),
                "",
            ))
        }
        _ => None,
    }
}

fn is_local(declaration: Node<'_>) -> bool {
    let has_goto = declaration
        .enclosing(Role::Function)
        .is_some_and(|it| it.text().contains("goto "));
    declaration
        .parent()
        .is_some_and(|it| it.kind() == "compound_statement")
        && !has_goto
}

/// Those that it declares, other than functions, pointers and references.
fn variables(declaration: Node<'_>) -> Vec<Node<'_>> {
    let is_passed = |it: &Node<'_>| matches!(it.kind(), "init_declarator" | "array_declarator");
    let name_in = |declarator| {
        let mut inwards =
            std::iter::successors(Some(declarator), |it: &Node<'_>| it.child("declarator"));
        // Inside a function, `vector<int> a(n)` reads as a function's declaration.
        let is_local = declaration.is_in(Role::Block);
        inwards.find(|it| {
            !(is_passed(it)
                || is_local
                    && it.kind() == "function_declarator"
                    && declaration.text().contains('<'))
        })
    };
    let declarators = declaration.parts().filter(|it| it.field() == "declarator");
    declarators
        .filter_map(name_in)
        .filter(|it| it.is(Role::Name))
        .collect()
}

fn bindings(declaration: Node<'_>) -> String {
    let is_plain = declaration
        .child("type")
        .is_none_or(|it| matches!(it.kind(), "primitive_type" | "sized_type_specifier"));
    let is_constant = declaration.text().starts_with("const");
    let is_traced = |name: &Node<'_>| {
        let sizes = name
            .upwards()
            .skip(1)
            .take_while(|it| it.kind() == "array_declarator")
            .collect_vec();
        let is_fixed = sizes
            .iter()
            .filter_map(|it| it.child("size"))
            .flat_map(Node::downwards)
            .all(is_known_to_the_compiler);
        let is_lasting =
            traced_name(*name).starts_with(['/']) || traced_name(*name).starts_with("main/");
        // Any other local is followed only if it can be a grid.
        let depth = sizes.len()
            + declaration.child("type").map_or(0, |it| {
                it.text().matches('<').count() + 2 * usize::from(it.kind() == "type_identifier")
            });
        !is_constant && is_fixed && (!is_plain || !sizes.is_empty()) && (is_lasting || depth >= 2)
    };
    let traced = variables(declaration).into_iter().filter(is_traced);
    traced
        .map(|name| {
            format!(
                "gridkit::Binding gridkit_{}(\"{}\", {});",
                name.id,
                traced_name(name),
                name.text()
            )
        })
        .join("")
}

/// A template cannot take an array whose size is a variable.
fn is_known_to_the_compiler(part: Node<'_>) -> bool {
    let is_its_declaration = |it: &Node<'_>| it.text() == part.text() && it.field() == "declarator";
    let mut declarations = part
        .syntax()
        .nodes()
        .filter(is_its_declaration)
        .filter_map(|it| it.enclosing(Role::Declaration));
    !part.is(Role::Name)
        || declarations
            .all(|it| it.text().contains("const") && it.enclosing(Role::Function).is_none())
}
