//! Python's kinds of nodes.

use crate::language::grammar::{Grammar, Parsing, Role};

pub(super) const GRAMMAR: Grammar = Grammar::Parsed(Parsing {
    parser: || tree_sitter_python::LANGUAGE.into(),
    roles: &[
        (Role::Comment, "comment"),
        (Role::Text, "string"),
        (Role::Interpolation, "interpolation"),
        (Role::Class, "class_definition"),
        (Role::Function, "function_definition"),
        (Role::Parameters, "parameters lambda_parameters"),
        (Role::Block, "block module"),
        (Role::If, "if_statement elif_clause"),
        (Role::While, "while_statement"),
        (Role::ForEach, "for_statement"),
        (Role::Action, "expression_statement delete_statement"),
        (Role::Return, "return_statement"),
        (Role::Break, "break_statement"),
        (Role::Continue, "continue_statement"),
        (
            Role::Statement,
            "pass_statement try_statement with_statement match_statement assert_statement raise_statement",
        ),
        (
            Role::Directive,
            "import_statement import_from_statement global_statement nonlocal_statement",
        ),
        (Role::Declarator, "for_in_clause"),
        (Role::Type, "type"),
        (Role::Assignment, "assignment augmented_assignment"),
        (
            Role::Binary,
            "binary_operator boolean_operator comparison_operator",
        ),
        (Role::Unary, "unary_operator not_operator"),
        (Role::Choice, "conditional_expression"),
        (Role::Call, "call"),
        (Role::Arguments, "argument_list"),
        (Role::Index, "subscript"),
        (Role::Slice, "slice"),
        (Role::Member, "attribute"),
        (
            Role::List,
            "tuple list expression_list pattern_list tuple_pattern list_pattern",
        ),
        (Role::Parentheses, "parenthesized_expression"),
        (Role::Name, "identifier"),
        (Role::Number, "integer"),
        (Role::Truth, "true false"),
    ],
});
