//! The variables of a file, what they hold, and where each can be used.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use itertools::Itertools;

use crate::language::{Node, Role, Syntax, Typed};

pub(super) struct Scope<'a> {
    /// In the order of their declarations.
    variables: Vec<Variable<'a>>,
    by_name: HashMap<&'a str, Vec<usize>>,
    /// The name of each function, and how many parameters it has.
    pub(super) functions: Vec<(&'a str, usize)>,
}

#[derive(Clone)]
pub(super) struct Variable<'a> {
    /// Where it is declared or first set.
    pub(super) name: Node<'a>,
    type_name: String,
    pub(super) depth: usize,
    reach: Range<usize>,
}

impl<'a> Scope<'a> {
    pub(super) fn of(syntax: &'a Syntax, has_types: bool) -> Self {
        let names = syntax.nodes().filter(|it| it.is(Role::Name));
        let variables = match has_types {
            true => names.filter_map(declared).collect_vec(),
            false => assigned(syntax),
        };
        let by_name = variables.iter().enumerate();
        let by_name = by_name
            .map(|(at, it)| (it.name.text(), at))
            .into_group_map();
        let functions = syntax
            .nodes()
            .filter(|it| it.is(Role::Function))
            .filter_map(|function| {
                let head = function.child("declarator").unwrap_or(function);

                Some((
                    function.function_name()?,
                    head.child("parameters")?.parts().count(),
                ))
            });
        Self {
            functions: functions.collect(),
            variables,
            by_name,
        }
    }

    /// The nearest declaration first.
    pub(super) fn visible(&self, offset: usize) -> Vec<&Variable<'a>> {
        let reached = self
            .variables
            .iter()
            .filter(|it| it.reach.contains(&offset));
        reached
            .sorted_by_key(|it| it.distance(offset))
            .unique_by(|it| it.name.text())
            .collect()
    }

    pub(super) fn find(&self, name: &str, offset: usize) -> Option<&Variable<'a>> {
        let named = self
            .by_name
            .get(name)?
            .iter()
            .map(|&at| &self.variables[at]);
        named
            .filter(|it| it.reach.contains(&offset))
            .min_by_key(|it| it.distance(offset))
    }

    /// The variable that `node` is a use of.
    pub(super) fn used_by(&self, node: Node<'_>) -> Option<&Variable<'a>> {
        let is_label = matches!(
            node.field(),
            "attribute" | "field" | "name" | "declarator" | "function"
        );
        self.find(node.text(), node.range().start)
            .filter(|_| node.is(Role::Name) && !is_label)
    }

    /// The variables in `node` that cannot be used at `offset`, or would mean a thing of another type.
    pub(super) fn missing_at(&self, node: Node<'_>, offset: usize) -> Vec<&Variable<'a>> {
        let used = node.downwards().filter_map(|it| self.used_by(it));
        let from_outside = used.filter(|it| it.type_name.is_empty() || !node.holds(it.name));
        from_outside
            .filter(|it| {
                !self
                    .find(it.name.text(), offset)
                    .is_some_and(|other| other.is_like(it) && !other.is_spent_at(offset))
            })
            .unique_by(|it| it.name.text())
            .collect()
    }
}

impl Variable<'_> {
    pub(super) fn typed(&self) -> Typed<'_> {
        Typed {
            text: self.name.text(),
            type_name: &self.type_name,
            depth: self.depth,
        }
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        let is_unknown = self.type_name.starts_with("auto") || other.type_name.starts_with("auto");
        (is_unknown || self.type_name == other.type_name) && self.depth == other.depth
    }

    pub(super) fn is_number(&self) -> bool {
        self.depth == 0 && ["", "int", "long", "longlong", "ll", "auto"].contains(&&*self.type_name)
    }

    pub(super) fn is_global(&self) -> bool {
        self.name.enclosing(Role::Function).is_none()
    }

    /// Python keeps a loop's variable after the loop, where it is seldom meant.
    fn is_spent_at(&self, offset: usize) -> bool {
        self.name
            .parent()
            .is_some_and(|it| it.is(Role::ForEach) && offset > it.range().end)
    }

    fn distance(&self, offset: usize) -> (usize, usize) {
        let start = self.name.range().start;
        (
            usize::from(start > offset) + 2 * usize::from(self.is_global()),
            start.abs_diff(offset),
        )
    }
}

/// The declaration or the loop that gives `name` its type.
pub(super) fn declaration_of(name: Node<'_>) -> Option<Node<'_>> {
    let declares = |node: &Node<'_>| matches!(node.field(), "declarator" | "name" | "");
    let chain = name.upwards().take_while(declares);
    let top = chain
        .take_while(|it| it.id == name.id || it.is(Role::Declarator))
        .last()?;
    let is_macro = |it: Node<'_>| it.parts().any(|part| part.is(Role::Unparsed));
    top.parent()
        .filter(|&it| matches!(it.role(), Role::Declaration | Role::ForEach) || is_macro(it))
}

fn declared(name: Node<'_>) -> Option<Variable<'_>> {
    let declaration = declaration_of(name)?;
    let written = declaration.child("type").map_or("int", Node::text);
    let own = name
        .upwards()
        .take_while(|it| it.id != declaration.id)
        .last()?;
    let head = own.text().split('=').next().unwrap_or_default();
    let depth =
        written.matches('[').count() + head.trim_start_matches(['[', '&']).matches('[').count();
    let home = match declaration.parent()? {
        _ if declaration.is(Role::ForEach) => declaration,
        list if list.is(Role::Parameters) => list
            .upwards()
            .find(|it| it.child("body").is_some() || it.is(Role::Declaration))
            .unwrap_or(list),
        parent => parent,
    };
    // Java's other classes reach such a field too, and it need not be declared before its use.
    let is_field = name.enclosing(Role::Function).is_none() && home.is_in(Role::Class);
    let start = if is_field { home } else { own }.range();
    Some(Variable {
        name,
        type_name: written.replace(['[', ']', ' '], ""),
        depth,
        reach: if is_field { start.start } else { start.end }..home.range().end,
    })
}

/// Without types, a name is a variable from where it is set, and how it is used tells what it holds.
fn assigned(syntax: &Syntax) -> Vec<Variable<'_>> {
    let names = syntax.nodes().filter(|it| it.is(Role::Name)).collect_vec();
    let mut depths = HashMap::<&str, usize>::new();
    for &name in &names {
        let is_indexed = |it: &Node<'_>| it.field() == "value" && it.is_in(Role::Index);
        let has_methods = name.field() == "object";
        let depth = name
            .upwards()
            .take_while(is_indexed)
            .count()
            .max(has_methods.into());
        let deepest = depths.entry(name.text()).or_default();
        *deepest = depth.max(*deepest);
    }
    let function_of = |name: Node<'_>| name.enclosing(Role::Function).map(|it| it.id);
    let shared: HashSet<_> = (names.iter().filter(|it| it.is_in(Role::Directive)))
        .map(|&it| (function_of(it), it.text()))
        .collect();
    let set = names.iter().filter_map(|&name| {
        let target = name.upwards().find(|it| !it.is_in(Role::List))?;
        let setter = target.parent()?;
        let is_set = target.field() == "left" && !setter.is(Role::Binary)
            || setter.is(Role::Parameters)
            || setter.is_in(Role::Parameters) && matches!(name.field(), "name" | "");
        let function = name.enclosing(Role::Function);
        let reach = match function.filter(|_| !shared.contains(&(function_of(name), name.text()))) {
            _ if !is_set => return None,
            // A comprehension's or a lambda's own.
            _ if setter.is(Role::Declarator)
                || setter.is(Role::Parameters) && !setter.is_in(Role::Function) =>
            {
                setter.parent()?.range()
            }
            Some(function) => name.range().start..function.range().end + 1,
            None => match setter.upwards().find(|it| it.is_loop()) {
                Some(outer) if function.is_none() => outer.range().start..syntax.text.len() + 1,
                _ => 0..syntax.text.len() + 1,
            },
        };
        Some(Variable {
            name,
            type_name: String::new(),
            depth: depths[name.text()],
            reach,
        })
    });
    set.collect()
}
