//! The text form of PowerShell's nodes.

use std::fmt::{self, Display, Formatter};

use super::{braces, flag, join, optional};
use crate::syntax::ir::Expr;
use crate::syntax::ir::powershell::{Argument, Command, Node};

impl Display for Node {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Node::Pipeline { input: Some(input), commands } => write!(f, "({input} | {})", join(commands, " | ")),
            Node::Pipeline { input: None, commands } => write!(f, "({})", join(commands, " | ")),
            Node::Output { body, is_array } => write!(f, "{}output {}", flag(*is_array, "all "), braces(body)),
            Node::Operation { operator, operands } => write!(f, "({operator} {})", join(operands, ", ")),
            Node::Each { items, body, is_switch } => {
                write!(f, "{} {items} {}", if *is_switch { "switch" } else { "process" }, braces(body))
            }
            Node::Parameters(script) => write!(f, "param({}) {}", join(&script.params, ", "), braces(&script.body)),
        }
    }
}

impl Display for Command {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", if self.is_dotted { "dot" } else { "run" }, self.name)?;
        self.arguments.iter().try_for_each(|argument| write!(f, " {argument}"))
    }
}

impl Display for Argument<Expr> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Argument::Value(value) => value.fmt(f),
            Argument::Parameter(name, value) => write!(f, "-{name}{}", optional(":", value.as_ref())),
            Argument::Splat(value) => write!(f, "@{value}"),
        }
    }
}
