//! The nodes of the PowerShell grammar.

use crate::syntax::lower::grammar::{Patch, Role, Syntax, Tree, names};

names! {
    enum Kind {
        Token, Error;
        Body = "program" | "statement_list",
        Braces = "statement_block" | "script_block" | "script_block_body",
        Ignored = "command_argument_sep" | "empty_statement",

        Class = "class_statement",
        Do = "do_statement",
        Enum = "enum_statement",
        For = "for_statement",
        ForEach = "foreach_statement",
        Function = "function_statement",
        If = "if_statement",
        Jump = "flow_control_statement",
        Pipeline = "pipeline" | "assignment_value",
        Switch = "switch_statement",
        Trap = "trap_statement",
        Try = "try_statement",
        While = "while_statement",

        Attribute = "attribute",
        Catch = "catch_clause",
        Else = "else_clause",
        ElseIf = "elseif_clause",
        Finally = "finally_clause",
        ForCondition = "for_condition",
        ForInitializer = "for_initializer",
        ForIterator = "for_iterator",
        Label = "label",
        Method = "class_method_definition",
        Modifier = "class_attribute",
        BaseCall = "class_method_base_ctor",
        Name = "simple_name" | "function_name",
        Parameter = "script_parameter" | "class_method_parameter",
        Parameters = "param_block" | "function_parameter_declaration" | "class_method_parameter_list",
        Property = "class_property_definition",
        SwitchClause = "switch_clause",
        TypeName = "type_spec",
        // Lists that only group their parts.
        Group = "elseif_clauses" | "catch_clauses" | "switch_body" | "switch_clauses" | "parameter_list"
            | "attribute_list" | "attribute_arguments" | "argument_expression_list" | "hash_literal_body"
            | "command_elements",
        // Nodes around one expression.
        Wrapper = "unary_expression" | "argument_expression" | "left_assignment_expression" | "while_condition"
            | "switch_condition" | "switch_filename" | "switch_clause_condition" | "key_expression" | "member_name"
            | "script_parameter_default" | "attribute_argument" | "string_literal",

        Arguments = "argument_list",
        Array = "array_literal_expression",
        ArrayOutput = "array_expression",
        Assignment = "assignment_expression",
        Binary = "logical_expression" | "logical_argument_expression" | "bitwise_expression"
            | "bitwise_argument_expression" | "comparison_expression" | "comparison_argument_expression"
            | "additive_expression" | "additive_argument_expression" | "multiplicative_expression"
            | "multiplicative_argument_expression" | "format_expression" | "format_argument_expression"
            | "range_expression" | "range_argument_expression" | "null_coalesce_expression"
            | "null_coalesce_argument_expression",
        Call = "invocation_expression",
        CallOnEach = "invocation_foreach_expression" | "invocation_where_expression",
        Cast = "cast_expression",
        Chain = "pipeline_chain",
        Command = "command",
        Entry = "hash_entry",
        Increment = "pre_increment_expression" | "pre_decrement_expression" | "post_increment_expression"
            | "post_decrement_expression",
        Index = "element_access",
        Map = "hash_literal_expression",
        Member = "member_access",
        Number = "integer_literal" | "real_literal",
        Output = "sub_expression",
        Parentheses = "parenthesized_expression",
        ScriptBlock = "script_block_expression",
        String = "expandable_string_literal",
        Ternary = "ternary_expression" | "ternary_argument_expression",
        Type = "type_literal",
        Unary = "expression_with_unary_operator",
        Variable = "variable",
    }
}

impl Syntax for Kind {
    const TOKEN: Self = Kind::Token;
    const ERROR: Self = Kind::Error;
    const NAME: Self = Kind::Name;
    const OTHER: Self = Kind::Other;

    fn role(self) -> Role {
        use Kind::*;
        match self {
            Body => Role::Body,
            Ignored => Role::Ignored,
            Class | Do | Enum | For | ForEach | Function | If | Jump | Pipeline | Switch | Trap | Try | While => {
                Role::Statement
            }
            _ => Role::Plain,
        }
    }

    /// The outline has made them all.
    fn repairs(_: &Tree<'_, Self>) -> Vec<Patch> {
        Vec::new()
    }

    fn stand_ins(_: &str, _: bool) -> &'static [&'static str] {
        &["", "try{"]
    }
}
