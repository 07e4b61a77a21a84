//! The kinds of nodes of C++, whose parser reads C too.

use crate::language::grammar::{Grammar, Parsing, Role};

pub(in crate::language) const GRAMMAR: Grammar = Grammar::Parsed(Parsing {
    parser: || tree_sitter_cpp::LANGUAGE.into(),
    roles: &[
        (Role::Comment, "comment"),
        (Role::Text, "string_literal raw_string_literal char_literal"),
        (Role::Unparsed, "preproc_arg"),
        (Role::Wrapper, "subscript_argument_list"),
        (Role::Class, "struct_specifier class_specifier"),
        (Role::Function, "function_definition"),
        (Role::Parameters, "parameter_list"),
        (Role::Block, "compound_statement case_statement"),
        (Role::If, "if_statement"),
        (Role::While, "while_statement do_statement"),
        (Role::For, "for_statement"),
        (Role::ForEach, "for_range_loop"),
        (Role::Action, "expression_statement"),
        (
            Role::Declaration,
            "declaration field_declaration parameter_declaration optional_parameter_declaration",
        ),
        (Role::Return, "return_statement"),
        (Role::Break, "break_statement"),
        (Role::Continue, "continue_statement"),
        (
            Role::Statement,
            "switch_statement labeled_statement goto_statement try_statement throw_statement",
        ),
        (
            Role::Directive,
            "preproc_include using_declaration alias_declaration type_definition preproc_function_def",
        ),
        (
            Role::Declarator,
            "init_declarator array_declarator pointer_declarator reference_declarator \
             function_declarator structured_binding_declarator",
        ),
        (Role::Type, "template_type type_descriptor"),
        (Role::Assignment, "assignment_expression"),
        (Role::Step, "update_expression"),
        (Role::Binary, "binary_expression"),
        (Role::Unary, "unary_expression"),
        (Role::Choice, "conditional_expression"),
        (Role::Call, "call_expression"),
        (Role::Arguments, "argument_list"),
        (Role::Index, "subscript_expression"),
        (Role::Member, "field_expression"),
        (Role::List, "initializer_list"),
        (
            Role::Parentheses,
            "parenthesized_expression condition_clause",
        ),
        (Role::Name, "identifier field_identifier"),
        (Role::Number, "number_literal"),
        (Role::Truth, "true false"),
    ],
});
