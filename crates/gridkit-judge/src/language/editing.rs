//! What a language tells `--fix`: how edits are spelt, and how many are run for one start.

use super::around::Around;

use super::plan::{BuildContext, Plan};
use super::syntax::Node;

pub(crate) struct Editing {
    pub(crate) spelling: Spelling,
    /// Builds the driver that `experiment/trials.rs` describes, under the standard that the file was built with.
    /// The text of its first file is replaced.
    pub(crate) plan: fn(&BuildContext<'_>, Option<&str>) -> Option<Plan>,
    /// Where a build for each edit would be too slow. Otherwise the driver makes the edits.
    pub(crate) switches: Option<Switches>,
}

pub(crate) struct Spelling {
    /// Blocks have braces, and variables have types.
    pub(crate) has_braces: bool,
    pub(crate) and: &'static str,
    pub(crate) or: &'static str,
    pub(crate) not: &'static str,
    /// What ends a statement.
    pub(crate) end: &'static str,
    pub(crate) empty_statement: &'static str,
    pub(crate) infinity: &'static str,
    /// A statement that runs a statement on a condition.
    pub(crate) guard: fn(condition: &str, statement: &str) -> String,
    /// Groups of the language's own words that are mixed up.
    pub(crate) confused_words: &'static [&'static [&'static str]],
    /// How the statements start that print.
    pub(crate) prints: &'static [&'static str],
    pub(crate) copies: fn(Typed<'_>) -> Vec<String>,
    /// Statements that empty it.
    pub(crate) resets: fn(Typed<'_>) -> Vec<String>,
    /// The condition that it is empty, if it can be.
    pub(crate) is_empty: fn(Typed<'_>) -> Option<String>,
    /// Edits that only this language has, each with its cost and the new text of a node.
    pub(crate) own_edits: for<'a> fn(Node<'a>) -> Vec<(f64, Node<'a>, String)>,
}

/// An expression, and what is known of its value.
#[derive(Clone, Copy)]
pub(crate) struct Typed<'a> {
    pub(crate) text: &'a str,
    /// Without brackets and blanks. It is empty where there are no types.
    pub(crate) type_name: &'a str,
    /// How many indices it takes, as an array.
    pub(crate) depth: usize,
}

/// How one program is made to hold many edits, of which each run turns some on.
pub(crate) struct Switches {
    /// What comes before the runtime's functions: `at(SWITCH)` is the position of a switch, `tick()` counts
    /// a step and is true, and `hit(LINE)` notes a line.
    pub(crate) runtime: &'static str,
    /// What a node needs around it, so that the file builds and runs with switches.
    pub(crate) prepare: fn(Node<'_>) -> Option<Around>,
    /// Whether the compiler has to know the value of this declaration.
    pub(crate) is_constant: fn(Node<'_>) -> bool,
}

impl Spelling {
    /// What Java, C and C++ have in common.
    pub(super) const BRACED: Self = Self {
        has_braces: true,
        and: "&&",
        or: "||",
        not: "!",
        end: ";",
        empty_statement: "{}",
        infinity: "1000000000",
        guard: |condition, statement| format!("if ({condition}) {statement}"),
        confused_words: &[],
        prints: &[],
        copies: |_| Vec::new(),
        resets: |_| Vec::new(),
        is_empty: |_| None,
        own_edits: |_| Vec::new(),
    };
}
