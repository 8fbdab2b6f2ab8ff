//! PowerShell's own nodes. The value of each expression statement, but an assignment, joins the output.
//!
//! A variable's name is `$` and lower case, a type's is in brackets, and a method's is in lower case. Properties and
//! commands keep their spelling.

use std::sync::Arc;

use super::{Block, Expr, Function, Name};
use crate::base::Span;

/// The parameter that takes the arguments which no other takes.
pub const ARGUMENTS: &str = "$args";
/// The object at hand in a pipeline, a `switch` or a `catch`.
pub const ITEM: &str = "$_";
/// What is piped to a function.
pub const INPUT: &str = "$input";

#[derive(Debug)]
pub enum Node {
    /// `> file` is a last command `Out-File`.
    Pipeline { input: Option<Expr>, commands: Vec<Command> },
    /// `$( )`, `@( )`, or a statement that is assigned.
    Output { body: Block, is_array: bool },
    /// What no shared node means, such as `-replace` or `[char]`, without a prefix for the letter case.
    Operation { operator: Name, operands: Vec<Expr> },
    /// The clauses of a `switch`, or a `process` block, which run once for each [`ITEM`].
    Each { items: Expr, body: Block, is_switch: bool },
    /// The `param` block of a script, as a function whose body checks and converts the parameters.
    Parameters(Arc<Function>),
}

#[derive(Debug)]
pub struct Command {
    pub name: Expr,
    /// `. name` runs in the caller's scope.
    pub is_dotted: bool,
    pub arguments: Vec<Argument<Expr>>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Argument<T> {
    Value(T),
    /// `-Name` or `-Name:value`, without the dash. Whether the next argument is its value depends on the command.
    Parameter(Name, Option<T>),
    /// `@name`.
    Splat(T),
}
