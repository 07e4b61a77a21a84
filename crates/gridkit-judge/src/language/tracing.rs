//! Writes a copy of a compiled language's file that reports to a tracer around every statement. A debugger
//! would need a round trip between two processes for each. `plan.rs` describes the trace.

use super::around::Around;
use super::grammar::Role;
use super::syntax::{Node, Syntax};

pub(crate) struct Tracing {
    /// What comes before the tracer's `tick(LINE)`, `check(LINE)` and `total(LINE, NAME, VALUE)`.
    pub(super) runtime: &'static str,
    /// What goes around a loop's body, so that its end ticks under this number however it is left.
    pub(super) at_end: fn(i64) -> [String; 2],
    /// What a node needs around it, so that the tracer knows of its variables.
    pub(super) bind: fn(Node<'_>) -> Option<Around>,
}

impl Tracing {
    pub(crate) fn copy_of(&self, syntax: &Syntax) -> String {
        let mut all = Vec::new();
        for node in syntax.nodes().filter(|&it| !is_run_by_the_compiler(it)) {
            if let Some(outer) = node
                .parent()
                .filter(|it| it.is_loop() && node.field() == "body")
            {
                // The end of a loop's body is no statement, so it counts under the negative of the loop's line.
                let [before, after] = (self.at_end)(-(outer.line() as i64));
                all.push(Around::new(node.range(), &before, &after));
            }
            if node.is_statement() && !node.is_in(Role::Statement) {
                all.push(self.reporting(node));
            }
            all.extend((self.bind)(node));
        }
        Around::applied_to(all, &syntax.text)
    }

    fn reporting(&self, statement: Node<'_>) -> Around {
        let (runtime, line) = (self.runtime, statement.line());
        let (open, close) = if statement.is_in(Role::Block) {
            ("", "")
        } else {
            ("{", "}")
        };
        let check = if may_change_a_grid(statement) {
            format!("{runtime}check({line});")
        } else {
            String::new()
        };
        let total = added_to(statement).map_or(String::new(), |name| {
            format!(
                "{runtime}total({line},\"{}\",{});",
                name_in_use(name),
                name.text()
            )
        });
        Around::new(
            statement.range(),
            &format!("{open}{runtime}tick({line});"),
            &format!("{check}{total}{close}"),
        )
    }
}

fn is_run_by_the_compiler(node: Node<'_>) -> bool {
    node.enclosing(Role::Function)
        .is_some_and(|it| it.text().starts_with("constexpr"))
}

/// Looking at every variable takes far longer than a statement does.
fn may_change_a_grid(statement: Node<'_>) -> bool {
    let is_copy = |it: Node<'_>| {
        it.is(Role::Name) && matches!(it.field(), "right" | "value") && !it.is_in(Role::Binary)
    };
    let changes = |it: Node<'_>| match it.role() {
        Role::Call => true,
        Role::Index | Role::Member => statement.is(Role::Action),
        _ => is_copy(it) || it.kind() == "array_creation_expression",
    };
    matches!(statement.role(), Role::Action | Role::Declaration)
        && statement.downwards().any(changes)
}

/// The `a` of `a += b`, `a = a + b` or `a++`.
fn added_to(statement: Node<'_>) -> Option<Node<'_>> {
    let change = statement
        .parts()
        .next()
        .filter(|_| statement.is(Role::Action))?;
    let name = change.parts().next().filter(|it| it.is(Role::Name))?;
    let is_own_sum = |sum: Node<'_>| {
        sum.sign() == "+" && sum.child("left").is_some_and(|it| it.text() == name.text())
    };
    let adds = match change.sign() {
        "=" => change.child("right").is_some_and(is_own_sum),
        sign => ["+=", "++"].contains(&sign),
    };
    adds.then_some(name)
}

/// What the trace calls the variable that `name` stands for.
fn name_in_use(name: Node<'_>) -> String {
    let mut own = name
        .enclosing(Role::Function)
        .into_iter()
        .flat_map(Node::downwards);
    let declared =
        own.find(|it| matches!(it.field(), "name" | "declarator") && it.text() == name.text());
    declared.map_or(format!("/{}", name.text()), traced_name)
}

/// What the trace calls the variable that `name` declares.
pub(super) fn traced_name(name: Node<'_>) -> String {
    let function = name.enclosing(Role::Function).and_then(Node::function_name);
    format!("{}/{}", function.unwrap_or_default(), name.text())
}
