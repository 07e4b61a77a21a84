//! A language's parser, and what its kinds of nodes mean in terms that all languages share.

use std::ops::Range;

use tree_sitter::{Node, Parser, Tree};

pub(crate) enum Grammar {
    Parsed(Parsing),
    /// It gives only the comments and strings. A parser's tables are large, and few languages need their tree.
    Lexed(fn(&str) -> Prose),
}

/// Where a text has comments and strings, in order.
pub(super) type Prose = Vec<(Role, Range<usize>)>;

pub(crate) struct Parsing {
    pub(super) parser: fn() -> tree_sitter::Language,
    /// For each role, the kinds that have it, with a space between them.
    pub(super) roles: &'static [(Role, &'static str)],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    Comment,
    /// A string or a character.
    Text,
    /// Code inside a string.
    Interpolation,
    /// Code that the parser leaves as it is: the body of a macro.
    Unparsed,
    /// Its children count as its parent's.
    Wrapper,
    /// A keyword, an operator or a bracket.
    Sign,

    Class,
    Function,
    Parameters,
    Block,
    If,
    While,
    /// With a start, a condition and a step.
    For,
    ForEach,
    /// An expression as a statement.
    Action,
    /// With a type.
    Declaration,
    Return,
    Break,
    Continue,
    /// Any other statement, which is never edited itself.
    Statement,
    /// An import or the like, of which nothing is edited.
    Directive,

    /// One name of a declaration, with its sizes and its value.
    Declarator,
    Type,
    Assignment,
    /// `++` or `--`.
    Step,
    Binary,
    Unary,
    /// `a ? b : c`.
    Choice,
    Call,
    Arguments,
    Index,
    Slice,
    Member,
    /// A tuple, a list or a table.
    List,
    Parentheses,
    /// The length of a new array.
    Size,
    Name,
    Number,
    Truth,
    Other,
}

impl Grammar {
    /// A string with code in it is taken for code.
    pub(super) fn prose(&self, text: &str) -> Prose {
        match self {
            Self::Parsed(parsing) => parsing.prose_within(text, true),
            Self::Lexed(prose) => prose(text),
        }
    }
}

impl Parsing {
    pub(super) fn parse(&self, text: &str) -> Tree {
        let mut parser = Parser::new();
        parser
            .set_language(&(self.parser)())
            .expect("a grammar that suits the parser");
        parser.parse(text, None).expect("no time limit is set")
    }

    /// The role of each kind of node, as a function.
    pub(super) fn role_reader(&self) -> impl Fn(Node<'_>) -> Role {
        let (language, mut by_id) = ((self.parser)(), Vec::new());
        for id in 0..language.node_kind_count() as u16 {
            let kind = language.node_kind_for_id(id).unwrap_or_default();
            let has_it = |kinds: &str| kinds.split_whitespace().any(|it| it == kind);
            let listed = self.roles.iter().find(|(_, kinds)| has_it(kinds));
            by_id.push(listed.map_or(Role::Other, |&(role, _)| role));
        }
        move |node| match by_id.get(usize::from(node.kind_id())) {
            _ if !node.is_named() => Role::Sign,
            role => role.copied().unwrap_or(Role::Other),
        }
    }

    fn prose_within(&self, text: &str, reads_macros: bool) -> Prose {
        let (tree, role_of) = (self.parse(text), self.role_reader());
        let (mut cursor, mut found) = (tree.walk(), Vec::new());
        loop {
            let node = cursor.node();
            let (role, range) = (role_of(node), node.byte_range());
            let has_code = || {
                node.children(&mut node.walk())
                    .any(|child| role_of(child) == Role::Interpolation)
            };
            match role {
                Role::Comment => found.push((role, range)),
                Role::Text if !node.has_error() && !has_code() => found.push((role, range)),
                Role::Unparsed if reads_macros && text[range.clone()].contains(['"', '/']) => {
                    let inner = self.prose_within(&text[range.clone()], false).into_iter();
                    let placed = |it: Range<usize>| range.start + it.start..range.start + it.end;
                    found.extend(inner.map(|(role, it)| (role, placed(it))));
                }
                _ if cursor.goto_first_child() => continue,
                _ => {}
            }
            while !cursor.goto_next_sibling() {
                if !cursor.goto_parent() {
                    return found;
                }
            }
        }
    }
}
