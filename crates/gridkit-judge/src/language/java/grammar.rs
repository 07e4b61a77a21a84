//! Java's kinds of nodes.

use crate::language::grammar::{Grammar, Parsing, Role};

pub(in crate::language) const GRAMMAR: Grammar = Grammar::Parsed(Parsing {
    parser: || tree_sitter_java::LANGUAGE.into(),
    roles: &[
        (Role::Comment, "line_comment block_comment"),
        (Role::Text, "string_literal character_literal"),
        (
            Role::Class,
            "class_declaration enum_declaration record_declaration interface_declaration",
        ),
        (Role::Function, "method_declaration constructor_declaration"),
        (Role::Parameters, "formal_parameters inferred_parameters"),
        (
            Role::Block,
            "block constructor_body switch_block_statement_group",
        ),
        (Role::If, "if_statement"),
        (Role::While, "while_statement do_statement"),
        (Role::For, "for_statement"),
        (Role::ForEach, "enhanced_for_statement"),
        (Role::Action, "expression_statement"),
        (
            Role::Declaration,
            "local_variable_declaration field_declaration formal_parameter",
        ),
        (Role::Return, "return_statement"),
        (Role::Break, "break_statement"),
        (Role::Continue, "continue_statement"),
        (
            Role::Statement,
            "labeled_statement try_statement try_with_resources_statement throw_statement switch_expression",
        ),
        (
            Role::Directive,
            "import_declaration package_declaration modifiers switch_label",
        ),
        (Role::Declarator, "variable_declarator"),
        (Role::Type, "generic_type array_type type_identifier"),
        (Role::Assignment, "assignment_expression"),
        (Role::Step, "update_expression"),
        (Role::Binary, "binary_expression"),
        (Role::Unary, "unary_expression"),
        (Role::Choice, "ternary_expression"),
        (Role::Call, "method_invocation object_creation_expression"),
        (Role::Arguments, "argument_list"),
        (Role::Index, "array_access"),
        (Role::Member, "field_access"),
        (Role::List, "array_initializer"),
        (Role::Parentheses, "parenthesized_expression"),
        (Role::Size, "dimensions_expr"),
        (Role::Name, "identifier"),
        (Role::Number, "decimal_integer_literal"),
        (Role::Truth, "true false"),
    ],
});
