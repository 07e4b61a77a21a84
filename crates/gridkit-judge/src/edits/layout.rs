//! Puts statements in and takes them out, with the file's own indentation and line endings.

use std::ops::Range;

use itertools::Itertools;

use super::edit::{Anchor, Splice};
use crate::language::{Node, Role, Spelling, Syntax};

pub(super) struct Layout<'a> {
    text: &'a str,
    spelling: &'static Spelling,
    newline: &'static str,
}

/// Where a statement can be added.
#[derive(Clone, Copy)]
pub(super) struct Gap<'a> {
    pub(super) neighbour: Node<'a>,
    pub(super) is_before: bool,
}

impl<'a> Gap<'a> {
    pub(super) fn before(neighbour: Node<'a>) -> Self {
        Self {
            neighbour,
            is_before: true,
        }
    }

    pub(super) fn after(neighbour: Node<'a>) -> Self {
        Self {
            neighbour,
            is_before: false,
        }
    }

    pub(super) fn offset(self) -> usize {
        let Range { start, end } = self.neighbour.range();
        if self.is_before { start } else { end }
    }

    pub(super) fn can_return_nothing(self) -> bool {
        let function = self.neighbour.enclosing(Role::Function);
        function.is_some_and(|it| it.child("type").is_none_or(|it| it.text() == "void"))
    }

    /// The loop that a `break` there would leave.
    pub(super) fn enclosing_loop(self) -> Option<Node<'a>> {
        let around = self.neighbour.upwards().skip(1);
        around
            .take_while(|it| !it.is(Role::Function))
            .find(|it| it.is_loop())
    }
}

impl<'a> Layout<'a> {
    pub(super) fn of(syntax: &'a Syntax, spelling: &'static Spelling) -> Self {
        let text = &*syntax.text;
        Self {
            text,
            spelling,
            newline: if text.contains("\r\n") { "\r\n" } else { "\n" },
        }
    }

    pub(super) fn replace(&self, node: Node<'_>, text: &str) -> Splice {
        Splice {
            range: node.range(),
            text: text.into(),
            anchor: Anchor::On(node.id),
        }
    }

    /// With its lines, if it has them to itself.
    pub(super) fn remove(&self, statement: Node<'_>) -> Splice {
        let is_one_of_several = statement
            .parent()
            .is_some_and(|it| it.parts().nth(1).is_some());
        let can_go =
            statement.is_in(Role::Block) && (is_one_of_several || self.spelling.has_braces);
        match self.own_lines(statement).filter(|_| can_go) {
            Some(Range { start, end }) => {
                let ending = self.text[end..].find('\n').map_or(0, |at| at + 1);
                Splice {
                    range: start..end + ending,
                    ..self.replace(statement, "")
                }
            }
            None if can_go && self.spelling.has_braces => self.replace(statement, ""),
            None => self.replace(statement, self.spelling.empty_statement),
        }
    }

    /// Its text, as it would stand with no indentation.
    fn lifted(&self, statement: Node<'_>) -> String {
        let indent = self.indent(statement);
        let lines = statement.text().lines();
        lines
            .map(|line| line.strip_prefix(indent).unwrap_or(line))
            .join("\n")
    }

    /// `None` if Python has no line for it there.
    pub(super) fn insert(&self, gap: Gap<'_>, statement: &str) -> Option<Splice> {
        let Gap {
            neighbour,
            is_before,
        } = gap;
        let (newline, indent) = (self.newline, self.indent(neighbour));
        let statement = statement.replace('\n', &format!("{newline}{indent}"));
        let anchor = if is_before {
            Anchor::Before
        } else {
            Anchor::After
        }(neighbour.id);
        let (offset, text) = match self.own_lines(neighbour) {
            _ if !neighbour.is_in(Role::Block) => {
                let mut both = [neighbour.text(), &statement];
                both.rotate_left(usize::from(is_before));
                let braced = format!("{{ {} }}", both.join(" "));
                return self
                    .spelling
                    .has_braces
                    .then(|| self.replace(neighbour, &braced));
            }
            Some(lines) if is_before => (lines.start, format!("{indent}{statement}{newline}")),
            Some(lines) => (lines.end, format!("{newline}{indent}{statement}")),
            None if !self.spelling.has_braces => return None,
            None if is_before => (gap.offset(), format!("{statement} ")),
            None => (gap.offset(), format!(" {statement}")),
        };
        Some(Splice {
            range: offset..offset,
            text,
            anchor,
        })
    }

    /// Takes `statement` out, and puts it in at `gap`.
    pub(super) fn moved(&self, statement: Node<'_>, gap: Gap<'_>) -> [Option<Splice>; 2] {
        let removal = self.remove(statement);
        let mut insertion = self.insert(gap, &self.lifted(statement));
        // In Python, the end of a block is on the line of its last statement.
        let is_on_that_line = |it: &&mut Splice| {
            it.range.start > removal.range.start && it.range.start < removal.range.end
        };
        if let Some(splice) = insertion.as_mut().filter(is_on_that_line) {
            splice.text = format!(
                "{}{}",
                splice.text.trim_start_matches(self.newline),
                self.newline
            );
            splice.range = removal.range.end..removal.range.end;
        }
        [Some(removal), insertion]
    }

    fn line_start(&self, node: Node<'_>) -> usize {
        self.text[..node.range().start]
            .rfind('\n')
            .map_or(0, |at| at + 1)
    }

    fn indent(&self, node: Node<'_>) -> &'a str {
        let line = &self.text[self.line_start(node)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// Without the last line's ending. `None` if they hold other code.
    fn own_lines(&self, node: Node<'_>) -> Option<Range<usize>> {
        let (start, range) = (self.line_start(node), node.range());
        let end = range.start + node.text().trim_end().len();
        let rest = self.text[end..].lines().next().unwrap_or_default();
        let is_comment = ["#", "//"]
            .iter()
            .any(|it| rest.trim_start().starts_with(it));
        (self.text[start..range.start].trim().is_empty() && (is_comment || rest.trim().is_empty()))
            .then_some(start..end + rest.len())
    }
}

/// The statements of a block, or the one that stands in its place.
pub(super) fn statements_of(body: Node<'_>) -> Vec<Node<'_>> {
    match body.role() {
        Role::Block => body.parts().filter(|it| it.is_statement()).collect(),
        _ => Vec::from_iter(body.is_statement().then_some(body)),
    }
}

/// The blocks of an `if` or a loop, with those of its `else`.
pub(super) fn bodies_of(statement: Node<'_>) -> Vec<Node<'_>> {
    let mut bodies = Vec::new();
    for part in statement.parts() {
        match part.field() {
            "body" | "consequence" => bodies.push(part),
            "alternative" if part.is(Role::If) => bodies.extend(bodies_of(part)),
            "alternative" if part.is(Role::Other) => match part.parts().next_back() {
                Some(inner) if inner.is(Role::If) => bodies.extend(bodies_of(inner)),
                inner => bodies.extend(inner),
            },
            "alternative" => bodies.push(part),
            _ => {}
        }
    }
    bodies
}

/// So that it can be an operand of any operator.
pub(super) fn as_operand(node: Node<'_>) -> String {
    match node.role() {
        Role::Binary | Role::Choice | Role::Assignment => format!("({})", node.text()),
        _ => node.text().into(),
    }
}
